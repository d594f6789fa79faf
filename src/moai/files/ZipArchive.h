#pragma once

#include <memory>
#include <mutex>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "moai/files/FolderEntry.h"
#include "moai/files/InputFile.h"

struct zip;

namespace tuff {

// The entries of a zip file, as a tree of folders. It is safe on any thread. Paths are relative to
// the archive's root, which is "", and match without regard to case if none matches exactly.
class ZipArchive : public std::enable_shared_from_this<ZipArchive> {
 public:
  // The file that libzip reads.
  struct Source {
    InputFilePtr file;
    uint64_t allowance = UINT64_MAX;  // How many more bytes libzip may read.
  };

  static Result<std::shared_ptr<ZipArchive>> Open(InputFilePtr file);

  explicit ZipArchive(InputFilePtr file);
  ZipArchive(const ZipArchive&) = delete;
  ZipArchive& operator=(const ZipArchive&) = delete;
  ~ZipArchive();

  // Returns the archive's own spelling of `path`, or `path` itself if nothing is there.
  std::string MatchCase(const std::string& path) const;
  // These take the archive's own spelling.
  FileKind KindOf(const std::string& path) const;
  std::vector<FolderEntry> List(const std::string& folder) const;
  Result<InputFilePtr> OpenEntry(const std::string& path);

  std::string GetComment();
  // A checksum of the entries' names and contents.
  uint32_t GetChecksum();
  // Whether all the entries have the same date.
  bool HasOneDate();

  // Entries left out because they would lie outside the archive or too deep in it, and symbolic
  // links that lead to nothing in it.
  const std::vector<std::string>& GetRejectedNames() const { return mRejectedNames; }

 private:
  struct Node {
    FileKind kind = FileKind::Folder;
    uint64_t index = 0;
    std::vector<FolderEntry> children;
  };

  struct Link {
    std::string path;
    std::string target;  // Empty if it is not in the archive.
  };

  Status ReadDirectory();
  void AddEntry(std::string_view name, uint64_t index);
  // Adds a copy of each link's target, so that the tree stays finite.
  void AddLinks(std::vector<Link> links);
  bool AddCopy(const Link& link, size_t& allowance);

  Source mSource;
  std::mutex mMutex;  // libzip allows one call at a time on an archive and its open entries.
  zip* mZip = nullptr;
  std::unordered_map<std::string, Node> mNodes;
  std::unordered_map<std::string, std::string> mPathByFoldedPath;
  std::vector<std::string> mRejectedNames;
};

}  // namespace tuff
