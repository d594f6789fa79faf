#include "moai/content/ContentFiles.h"

#include <algorithm>
#include <cerrno>
#include <glm/common.hpp>

#include "moai/core/Unicode.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

// An error that has its file's name, and so passes the files that led to it.
class PlacedError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

Result<std::string> ReadBoundedFile(const std::string& path) {
  FileSystem& files = FileSystem::Get();
  if (!files.IsFile(path)) return Failure::FromCode(files.IsFolder(path) ? EISDIR : ENOENT);
  const Result<InputFilePtr> file = files.OpenRead(path);
  if (!file) return file.GetFailure();
  if ((*file)->GetLength() > ContentFiles::kMaxFileBytes) {
    return Failure{EFBIG, fmt::format("it is over {} MiB", ContentFiles::kMaxFileBytes >> 20U)};
  }
  return (*file)->ReadToEnd();
}

std::vector<std::string> ListFileNames(const std::string& folder) {
  std::vector<std::string> names;
  Result<std::vector<FolderEntry>> entries = FileSystem::Get().List(folder);
  for (FolderEntry& entry : *entries) {
    if (entry.kind == FileKind::File) names.push_back(std::move(entry.name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

ContentSource ContentSource::OfFileSystem() {
  const auto isFile = [](const std::string& path) { return FileSystem::Get().IsFile(path); };
  return {ReadBoundedFile, nullptr, ListFileNames, isFile,
          FileSystem::Get().GetAbsoluteFilePath(".")};
}

Status ContentFiles::ReadFirst(const std::string& path, Parse parse, const Reader& read) {
  Result<std::string> bytes = mSource.readFile(path);
  if (!bytes) {
    return Failure{bytes.GetFailure().code, fmt::format("{}: {}", Name(path), bytes.GetReason())};
  }
  try {
    ReadText(path, std::move(*bytes), parse, read);
  } catch (const PlacedError& error) {
    return Failure{EINVAL, error.what()};
  }
  return {};
}

void ContentFiles::Read(const std::string& path, int line, Parse parse, const Reader& read) {
  Result<std::string> bytes = mSource.readFile(path);
  if (!bytes) FailAt(line, R"(cannot read "{}": {})", Name(path), bytes.GetReason());
  // Bounds the time too, since one file may be named again and again.
  constexpr size_t kCostOfOpening = 4096;
  Spend(bytes->size() + kCostOfOpening, line);
  ReadText(path, std::move(*bytes), parse, read);
}

void ContentFiles::ReadText(const std::string& path, std::string bytes, Parse parse,
                            const Reader& read) {
  mPaths.push_back(path);
  std::string outer = std::exchange(mCurrent, path);
  try {
    const SjsonValue root = parse(std::move(bytes));
    read(Fields(root));
  } catch (const SjsonError& error) {
    throw PlacedError(fmt::format("{}:{}: {}", Name(path), error.GetLine(), error.what()));
  }
  mCurrent = std::move(outer);
}

std::string ContentFiles::Resolve(std::string_view written) const {
  return CleanPath(FolderOf(mCurrent), written);
}

std::string ContentFiles::Name(const std::string& path) const {
  const bool within = path != mSource.baseFolder && IsWithin(mSource.baseFolder, path);
  return within ? RelativePath(mSource.baseFolder, path) : path;
}

std::vector<std::string> ContentFiles::ListFiles(const std::string& folder) const {
  return mSource.listFiles ? mSource.listFiles(folder) : std::vector<std::string>();
}

void ContentFiles::Note(int line, const std::string& text) {
  constexpr size_t kMaxNotes = 32;
  const auto isSame = [&](const std::string& note) { return note.ends_with(text); };
  if (mNotes.size() == kMaxNotes || std::any_of(mNotes.begin(), mNotes.end(), isSame)) return;
  mNotes.push_back(fmt::format("{}:{}: {}", Name(mCurrent), line, text));
}

void ContentFiles::AddImage(ContentImage& image, int line) {
  if (const Status status = TryAddImage(image, line); !status)
    FailAt(line, "{}", status.GetReason());
}

Status ContentFiles::TryAddImage(ContentImage& image, int line) {
  if (!MeasuresImages()) return {};
  const Result<glm::ivec2> size = mSource.measureImage(image);
  if (!size) {
    return Failure{size.GetFailure().code,
                   fmt::format(R"(cannot read "{}": {})", Name(image.path), size.GetReason())};
  }
  image.size = glm::max(*size, 1);
  mImageBytes += uint64_t{4} * image.size.x * image.size.y;
  if (mImageBytes > kMaxImageBytes) {
    FailAt(line, "the images need over {} GiB", kMaxImageBytes >> 30U);
  }
  return {};
}

void ContentFiles::Spend(uint64_t bytes, int line) {
  if (bytes > kMaxBytes - mSpent) FailAt(line, "the content needs over {} MiB", kMaxBytes >> 20U);
  mSpent += bytes;
}

SjsonValue ParseContentJson(std::string bytes) {
  return ParseContentJsonWith(std::move(bytes),
                              {.maxValues = ContentFiles::kMaxValues, .packedKey = "data"});
}

SjsonValue ParseContentJsonWith(std::string bytes, const SjsonOptions& options) {
  const auto [text, fault] = DecodeText(std::move(bytes));
  if (fault) FailAt(fault.line, "{}", fault.cause);
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) FailAt(1, "the file is empty");
  return ParseSjson(text, options);
}

}  // namespace tuff
