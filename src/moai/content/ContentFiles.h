#pragma once

#include <functional>
#include <glm/vec2.hpp>

#include "moai/content/Fields.h"
#include "moai/core/Result.h"

namespace tuff {

struct ContentImage {
  std::string path;                    // As CleanPath gives it.
  std::optional<uint32_t> clearColor;  // Packed as in a Bitmap.
  glm::ivec2 size{1};
};

// All that reading a map or an atlas needs from outside. Paths are clean.
struct ContentSource {
  // Reads from the context's file system. `measureImage` is left to the caller.
  static ContentSource OfFileSystem();

  std::function<Result<std::string>(const std::string& path)> readFile;
  // Called once for each image, in the order of their numbers. Without it, images are only listed.
  std::function<Result<glm::ivec2>(const ContentImage& image)> measureImage;
  // Returns the names of a folder's files, in order.
  std::function<std::vector<std::string>(const std::string& folder)> listFiles;
  std::function<bool(const std::string& path)> isFile;
  // Files within this folder are named relative to it.
  std::string baseFolder = "/";
};

// The files of one load: which one is being read, which have been, and how much memory they may
// still ask for. Whatever goes wrong is thrown as an SjsonError, and gets its file's name here.
class ContentFiles {
 public:
  static constexpr size_t kMaxFileBytes = size_t{64} << 20U;
  static constexpr size_t kMaxValues = size_t{1} << 21U;
  static constexpr size_t kMaxBytes = size_t{512} << 20U;
  static constexpr uint64_t kMaxImageBytes = uint64_t{2} << 30U;

  using Parse = SjsonValue (*)(std::string bytes);
  using Reader = std::function<void(const Fields& root)>;

  explicit ContentFiles(const ContentSource& source) : mSource(source) {}

  // Reads the first file. A failure's reason is "file:line: cause".
  Status ReadFirst(const std::string& path, Parse parse, const Reader& read);
  // Reads a file that the current one names on that line.
  void Read(const std::string& path, int line, Parse parse, const Reader& read);

  // The clean form of a path that is written in the current file.
  std::string Resolve(std::string_view written) const;
  // Returns the path as a script would write it.
  std::string Name(const std::string& path) const;

  bool MeasuresImages() const { return static_cast<bool>(mSource.measureImage); }
  // Measures an image, or throws.
  void AddImage(ContentImage& image, int line);
  // The same, but for an image that cannot be read it returns the cause.
  Status TryAddImage(ContentImage& image, int line);
  // Charges the memory budget, or throws. Call it before any allocation that a file's size does not
  // bound.
  void Spend(uint64_t bytes, int line);

  std::vector<std::string> ListFiles(const std::string& folder) const;
  bool IsFile(const std::string& path) const { return mSource.isFile && mSource.isFile(path); }
  const std::string& GetBaseFolder() const { return mSource.baseFolder; }
  const std::string& GetCurrent() const { return mCurrent; }

  // Records something in the current file that will not look as it does in its editor. A text is
  // kept only for the first place where it applies.
  void Note(int line, const std::string& text);
  // Each is "file:line: text".
  const std::vector<std::string>& GetNotes() const { return mNotes; }

  // Adds a file to the paths below without reading it.
  void Watch(const std::string& path) { mPaths.push_back(path); }
  // Returns the files read; a change to any of them calls for a reload.
  const std::vector<std::string>& GetPaths() const { return mPaths; }

 private:
  void ReadText(const std::string& path, std::string bytes, Parse parse, const Reader& read);

  const ContentSource& mSource;
  std::string mCurrent;
  std::vector<std::string> mPaths;
  std::vector<std::string> mNotes;
  uint64_t mSpent = 0;
  uint64_t mImageBytes = 0;
};

// Parses JSON within the limits above. The SJSON parser does this, because nlohmann's cannot tell
// the line of a value, which every message about a map or an atlas names.
SjsonValue ParseContentJson(std::string bytes);
// The same, with other options than the usual ones.
SjsonValue ParseContentJsonWith(std::string bytes, const SjsonOptions& options);

}  // namespace tuff
