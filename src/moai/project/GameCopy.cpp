#include "moai/project/GameCopy.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <iomanip>
#include <iterator>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/ZipArchive.h"

namespace tuff {
namespace {

constexpr size_t kSketchSize = 48;
// These bound the time that a sketch adds to a game's start.
constexpr size_t kMostScriptsSketched = 32;
constexpr size_t kMostFoldersSketched = 16;
constexpr size_t kMostBytesSketched = size_t{8} << 10U;
// The share of their text that two copies must have in common.
constexpr double kEnoughWithTheSameName = 0.5;
constexpr double kEnoughWithAnotherName = 0.8;

void AddToSketch(const Location& script, GameCopy::Sketch& sketch) {
  const Result<InputFilePtr> file = script.OpenRead();
  if (!file) return;
  std::string text(kMostBytesSketched, ' ');
  text.resize((*file)->Read(text.data(), text.size()));
  text += ' ';

  // FNV-1a, for each of the three runs that the current word is a part of.
  constexpr uint32_t kOffsetBasis = 2166136261;
  constexpr uint32_t kPrime = 16777619;
  std::array<uint32_t, 3> runs{kOffsetBasis, kOffsetBasis, kOffsetBasis};
  bool isInWord = false;
  for (const unsigned char byte : text) {
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      for (uint32_t& run : runs) run = (run ^ byte) * kPrime;
      isInWord = true;
    } else if (std::exchange(isInWord, false)) {
      if (sketch.size() < kSketchSize || runs[0] < sketch.back()) {
        const auto place = std::ranges::lower_bound(sketch, runs[0]);
        if (place == sketch.end() || *place != runs[0]) sketch.insert(place, runs[0]);
        sketch.resize(std::min(sketch.size(), kSketchSize));
      }
      runs = {runs[1], runs[2], kOffsetBasis};
    }
  }
}

GameCopy::Sketch SketchScripts(const FileTree& tree, const std::string& root) {
  GameCopy::Sketch sketch;
  std::vector<std::string> folders{root};
  size_t scripts = 0;
  for (size_t next = 0; next < std::min(folders.size(), kMostFoldersSketched); ++next) {
    for (const FolderEntry& entry : tree.List(tree.Locate(folders[next]))) {
      // A pack has no tests.
      if (entry.name.starts_with('.') || entry.name == "tests") continue;
      std::string path = JoinPath(folders[next], entry.name);
      if (entry.kind == FileKind::Folder) {
        folders.push_back(std::move(path));
      } else if (entry.name.ends_with(".lua")) {
        AddToSketch(tree.Locate(path), sketch);
        if (++scripts == kMostScriptsSketched) return sketch;
      }
    }
  }
  return sketch;
}

// Estimates the Jaccard index of two texts.
double ShareInCommon(const GameCopy::Sketch& first, const GameCopy::Sketch& second) {
  GameCopy::Sketch lowest;
  std::set_union(first.begin(), first.end(), second.begin(), second.end(),
                 std::back_inserter(lowest));
  if (lowest.empty()) return 0;
  lowest.resize(std::min(lowest.size(), kSketchSize));
  const auto common = std::ranges::count_if(lowest, [&](uint32_t hash) {
    return std::ranges::binary_search(first, hash) && std::ranges::binary_search(second, hash);
  });
  return static_cast<double>(common) / static_cast<double>(lowest.size());
}

std::string_view ExtensionOf(std::string_view name) {
  const size_t dot = name.rfind('.');
  return dot == 0 || dot == std::string_view::npos ? std::string_view() : name.substr(dot);
}

// Editors rename the file that they replace to keep it as a backup, so the extension must not
// change.
bool HasBeenRenamed(const GameCopy& copy) {
  const std::string folder(FolderOf(copy.path));
  const std::vector<FolderEntry> entries = disk::List(folder);
  return std::ranges::any_of(entries, [&](const FolderEntry& entry) {
    return (copy.kind == GameCopy::Kind::Folder ||
            ExtensionOf(entry.name) == ExtensionOf(NameOf(copy.path))) &&
           platform::LastingIdOf(JoinPath(folder, entry.name)) == copy.fileId;
  });
}

}  // namespace

GameCopy GameCopy::Describe(Kind kind, const std::string& path, const std::string& bootScript) {
  const FileTree& tree = FileSystem::Get().GetTree();
  GameCopy copy;
  copy.kind = kind;
  copy.path = disk::KindOf(path) == FileKind::Missing ? path : disk::RealPath(path);
  copy.fileId = platform::LastingIdOf(copy.path);
  copy.folderId = platform::LastingIdOf(std::string(FolderOf(copy.path)));
  if (kind == Kind::Zip) copy.archiveChecksum = tree.Locate(path).archive->GetChecksum();
  AddToSketch(tree.Locate(bootScript), copy.bootScript);
  const bool hasMore = kind != Kind::Script && !copy.bootScript.empty();
  copy.allScripts = hasMore ? SketchScripts(tree, path) : copy.bootScript;
  return copy;
}

GameCopy::Likeness GameCopy::CompareWith(const GameCopy& earlier) const {
  if (!fileId.empty() && fileId == earlier.fileId) return Likeness::SameFile;
  const bool hasSameName = NameOf(path) == NameOf(earlier.path);
  const bool isSimilar = std::min(ShareInCommon(bootScript, earlier.bootScript),
                                  ShareInCommon(allScripts, earlier.allScripts)) >=
                         (hasSameName ? kEnoughWithTheSameName : kEnoughWithAnotherName);
  // Many editors save a script as a new file.
  const bool isEdited = kind == Kind::Script && hasSameName && folderId == earlier.folderId;
  const bool isReplaced = path == earlier.path && (isSimilar || allScripts == earlier.allScripts);
  if ((isEdited || isReplaced) && !HasBeenRenamed(earlier)) return Likeness::SamePlace;
  if (kind == Kind::Zip && archiveChecksum == earlier.archiveChecksum) return Likeness::SameArchive;
  return isSimilar ? Likeness::SimilarScripts : Likeness::None;
}

bool GameCopy::Exists() const {
  return disk::KindOf(path) != FileKind::Missing || HasBeenRenamed(*this);
}

std::ostream& operator<<(std::ostream& out, const GameCopy& copy) {
  out << static_cast<int>(copy.kind) << ' ' << std::quoted(copy.path) << ' '
      << std::quoted(copy.fileId) << ' ' << std::quoted(copy.folderId) << ' '
      << copy.archiveChecksum;
  for (const GameCopy::Sketch* sketch : {&copy.bootScript, &copy.allScripts}) {
    out << ' ' << sketch->size();
    for (const uint32_t hash : *sketch) out << ' ' << hash;
  }
  return out;
}

std::istream& operator>>(std::istream& in, GameCopy& copy) {
  int kind = 0;
  in >> kind >> std::quoted(copy.path) >> std::quoted(copy.fileId) >> std::quoted(copy.folderId) >>
      copy.archiveChecksum;
  copy.kind = static_cast<GameCopy::Kind>(kind);
  for (GameCopy::Sketch* sketch : {&copy.bootScript, &copy.allScripts}) {
    size_t size = 0;
    in >> size;
    sketch->resize(std::min(size, kSketchSize));
    for (uint32_t& hash : *sketch) in >> hash;
    std::sort(sketch->begin(), sketch->end());
  }
  return in;
}

}  // namespace tuff
