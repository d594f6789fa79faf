#include "moai/project/PackContents.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "moai/files/Disk.h"
#include "moai/files/Path.h"
#include "moai/files/Pattern.h"
#include "moai/files/ZipArchive.h"
#include "moai/project/PackIdentity.h"
#include "moai/project/PrivateFiles.h"
#include "moai/project/Standalone.h"
#include "platform/Paths.h"

namespace tuff::pack {
namespace {

namespace fs = std::filesystem;
using platform::FromNative;
using platform::ToNative;

// The patterns of one setting.
class PatternList {
 public:
  PatternList(std::string_view setting, const std::vector<std::string>& texts) : mSetting(setting) {
    for (const std::string& text : texts) mEntries.push_back({text, Pattern(text)});
  }

  // Returns the texts of the patterns that match.
  std::vector<std::string_view> Match(std::string_view path) {
    std::vector<std::string_view> matching;
    for (Entry& entry : mEntries) {
      if (!entry.pattern.MatchesNameOrPath(path)) continue;
      entry.hasMatched = true;
      matching.emplace_back(entry.text);
    }
    return matching;
  }

  bool ReachesInto(std::string_view folder) const {
    return std::ranges::any_of(
        mEntries, [&](const Entry& entry) { return entry.pattern.ReachesInto(folder); });
  }

  void ListIdle(std::vector<std::string>& idle) const {
    for (const Entry& entry : mEntries) {
      if (!entry.hasMatched) idle.push_back(fmt::format(R"({} "{}")", mSetting, entry.text));
    }
  }

 private:
  struct Entry {
    std::string text;
    Pattern pattern;
    bool hasMatched = false;
  };

  std::string_view mSetting;
  std::vector<Entry> mEntries;
};

bool IsHidden(std::string_view path) { return NameOf(path).starts_with('.'); }

std::string ResolveLinks(const fs::path& path) { return disk::RealPath(FromNative(path)); }

// NOLINTBEGIN(misc-no-recursion): bounded by kDeepestSearch
class ContentsChooser {
 public:
  ContentsChooser(const std::string& folder, const ProjectSettings& settings)
      : mRoot(ToNative(disk::RealPath(folder))),
        mExcluded("pack.exclude", settings.leftOutOfPack),
        mIncluded("pack.include", settings.takenIntoPack),
        mHasNativeCode(settings.HasNativeCode()) {}

  Result<Contents> Choose() {
    if (Status walked = Walk("", false); !walked) return walked.GetFailure();
    mExcluded.ListIdle(mContents.idlePatterns);
    mIncluded.ListIdle(mContents.idlePatterns);
    std::sort(mContents.paths.begin(), mContents.paths.end());
    return std::move(mContents);
  }

 private:
  // In a folder that is left out, only what pack.include names is taken.
  Status Walk(const std::string& folder, bool isLeftOut) {
    std::vector<fs::directory_entry> entries(fs::directory_iterator(mRoot / ToNative(folder)), {});
    std::sort(entries.begin(), entries.end());
    mEntriesSeen += entries.size();
    if (mAncestors.size() >= kDeepestSearch || mEntriesSeen > kMostEntriesSearched)
      return SearchTooLarge();
    mAncestors.push_back(ResolveLinks(mRoot / ToNative(folder)));
    for (const fs::directory_entry& entry : entries) {
      if (Status seen = Visit(folder + FromNative(entry.path().filename()), entry, isLeftOut);
          !seen)
        return seen;
    }
    mAncestors.pop_back();
    return {};
  }

  Status Visit(const std::string& path, const fs::directory_entry& entry, bool isInLeftOut) {
    if (path == kIdentityFileName) return {};  // The archive's comment has it.
    std::error_code broken;
    const bool isFolder = entry.is_directory(broken);
    const std::string listed = isFolder ? path + '/' : path;
    const std::vector<std::string_view> exclusions = mExcluded.Match(path);
    const bool isIncluded = IsIncluded(path, !exclusions.empty());
    const std::string_view obstacle = FindObstacle(entry);
    std::string reason(obstacle);
    if (reason.empty() && !isIncluded && !isInLeftOut)
      reason = exclusions.empty() ? Judge(path, entry) : "pack.exclude";

    const bool isTaken = reason.empty() && (isIncluded || !isInLeftOut);
    const size_t countBefore = mContents.paths.size();
    const size_t placeInList = mContents.leftOut.size();
    if (isFolder && obstacle.empty() &&
        (isTaken || mIncluded.ReachesInto(path) || mExcluded.ReachesInto(path))) {
      if (Status walked = Walk(listed, !isTaken); !walked) return walked;
    }
    const bool hasContents = mContents.paths.size() > countBefore;
    if (isTaken && !hasContents) mContents.paths.push_back(listed);
    if (!isTaken && !isInLeftOut) {
      mContents.leftOut.insert(
          mContents.leftOut.begin() + static_cast<ptrdiff_t>(placeInList),
          {listed, hasContents ? reason + ", apart from pack.include" : reason});
    }
    return {};
  }

  // A wildcard takes neither what is excluded nor, without a dot before it, what is hidden.
  bool IsIncluded(const std::string& path, bool isExcluded) {
    const std::vector<std::string_view> patterns = mIncluded.Match(path);
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
      const bool hasWildcard = NameOf(pattern).find_first_of("*?") != std::string_view::npos;
      return !hasWildcard || (!isExcluded && (!IsHidden(path) || IsHidden(pattern)));
    });
  }

  // Returns why not even pack.include can take the entry, or "".
  std::string_view FindObstacle(const fs::directory_entry& entry) const {
    std::error_code broken;
    const fs::file_status status = entry.status(broken);
    if (!exists(status)) return "a broken link";
    if (!is_directory(status)) return is_regular_file(status) ? "" : "not an ordinary file";
    const std::string target = ResolveLinks(entry);
    const bool leadsBack =
        std::ranges::any_of(mAncestors, [&](const auto& each) { return IsWithin(target, each); });
    return leadsBack ? "a link to a folder above it" : "";
  }

  std::string Judge(const std::string& path, const fs::directory_entry& entry) {
    const bool isFolder = entry.is_directory();
    if (const std::string_view reason = JudgePlace(path, isFolder); !reason.empty())
      return std::string(reason);
    if (disk::IsLink(FromNative(entry.path()))) {
      if (std::string reason = JudgeTarget(entry); !reason.empty()) return reason;
    }
    if (isFolder) return {};
    if (FoldCase(path).ends_with(".zip") && IsPack(FromNative(entry.path()), false))
      return "a pack";
    return std::string(JudgeContent(path, FromNative(entry.path())));
  }

  std::string_view JudgePlace(std::string_view path, bool isFolder) const {
    std::error_code unreadable;
    if (IsHidden(path)) return "hidden";
    if (isFolder && FoldCase(path) == "tests") return "tests";
    if (isFolder && exists(mRoot / ToNative(path) / kStandaloneMark, unreadable)) return "a pack";
    if (mHasNativeCode) {
      static const Pattern kSources(
          "{*.{c,cc,cpp,cxx,h,hh,hpp,inl,cmake},CMakeLists.txt,CMake*Presets.json}");
      if (isFolder && exists(mRoot / ToNative(path) / "CMakeCache.txt", unreadable))
        return "a build";
      if (!isFolder && kSources.MatchesNameOrPath(path)) return "C++ source";
    }
    return JudgeName(path, isFolder);
  }

  // A link does not bring in what would be left out under its own name.
  std::string JudgeTarget(const fs::directory_entry& link) {
    const std::string target = ResolveLinks(link);
    if (!IsWithin(FromNative(mRoot), target)) return "a link out of the game";
    const std::string path = RelativePath(FromNative(mRoot), target);
    for (std::string_view part = path; !part.empty(); part = FolderOf(part)) {
      if (!JudgePlace(part, part != path || link.is_directory()).empty() ||
          !mExcluded.Match(part).empty()) {
        return fmt::format("a link to {}", path);
      }
    }
    return {};
  }

  fs::path mRoot;
  PatternList mExcluded;
  PatternList mIncluded;
  bool mHasNativeCode;
  std::vector<std::string> mAncestors;
  size_t mEntriesSeen = 0;
  Contents mContents;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Result<Contents> ChooseContents(const std::string& folder, const ProjectSettings& settings) {
  try {
    return ContentsChooser(folder, settings).Choose();
  } catch (const fs::filesystem_error& error) {
    return Failure{EIO, fmt::format("{}: {}", FromNative(error.path1()), error.code().message())};
  }
}

bool IsPack(const std::string& diskPath, bool unchanged) {
  Result<InputFilePtr> file = disk::OpenRead(diskPath);
  if (!file) return false;
  const Result<std::shared_ptr<ZipArchive>> archive = ZipArchive::Open(std::move(*file));
  // An archiver keeps the comment when it adds a file, but gives that file a date.
  return archive && IsPackComment((*archive)->GetComment()) &&
         (!unchanged || (*archive)->HasOneDate());
}

}  // namespace tuff::pack
