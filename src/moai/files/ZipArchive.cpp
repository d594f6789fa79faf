#include "moai/files/ZipArchive.h"

#include <zip.h>

#include <algorithm>
#include <cerrno>

#include "moai/files/Crc32.h"
#include "moai/files/DeflatedFile.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

constexpr size_t kMaxEntryDepth = 64;
constexpr size_t kMaxEntryNameSize = 4096;

Failure ZipFailure(zip_error_t* error) { return {EIO, zip_error_strerror(error)}; }

// Lets libzip read an InputFile, so that an archive may lie in another.
zip_int64_t ServeArchiveBytes(void* user, void* data, zip_uint64_t size, zip_source_cmd_t command) {
  auto& source = *static_cast<ZipArchive::Source*>(user);
  InputFile& file = *source.file;
  switch (command) {
    case ZIP_SOURCE_SUPPORTS:
      return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
      return file.Seek(0) ? 0 : -1;
    case ZIP_SOURCE_READ: {
      if (source.allowance == 0) return -1;
      const size_t count = file.Read(data, size);
      source.allowance -= std::min<uint64_t>(count, source.allowance);
      // libzip takes 0 for the end of the file.
      const bool failed = count == 0 && size > 0 && file.GetCursor() < file.GetLength();
      return failed ? -1 : static_cast<zip_int64_t>(count);
    }
    case ZIP_SOURCE_SEEK: {
      const auto& seek = *static_cast<const zip_source_args_seek_t*>(data);
      return file.Seek(seek.offset, seek.whence) ? 0 : -1;
    }
    case ZIP_SOURCE_TELL:
      return static_cast<zip_int64_t>(file.GetCursor());
    case ZIP_SOURCE_STAT: {
      auto* stat = static_cast<zip_stat_t*>(data);
      zip_stat_init(stat);
      stat->valid = ZIP_STAT_SIZE;
      stat->size = file.GetLength();
      return sizeof(zip_stat_t);
    }
    case ZIP_SOURCE_ERROR: {
      const int code = file.GetStatus().GetFailure().code;
      const zip_error_t error{code != 0 ? ZIP_ER_READ : ZIP_ER_INCONS, code, nullptr};
      return zip_error_to_data(&error, data, size);
    }
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
      return 0;
    default:
      return -1;
  }
}

// An entry's bytes as they are stored.
class RawEntry : public InputFile {
 public:
  RawEntry(std::shared_ptr<std::mutex> mutex, zip_file_t* entry, uint64_t length)
      : InputFile(length), mMutex(std::move(mutex)), mEntry(entry) {}
  ~RawEntry() override {
    const std::scoped_lock lock(*mMutex);
    zip_fclose(mEntry);
  }

 private:
  Result<size_t> ReadAt(uint64_t offset, char* destination, size_t size) override {
    // The lock is held briefly, so that a large load does not starve music streamed from the same
    // archive.
    constexpr size_t kMaxTurn = 256U << 10U;
    const std::scoped_lock lock(*mMutex);
    if (offset != mOffset && zip_fseek(mEntry, static_cast<zip_int64_t>(offset), SEEK_SET) != 0) {
      return ZipFailure(zip_file_get_error(mEntry));
    }
    mOffset = offset;
    const zip_int64_t count = zip_fread(mEntry, destination, std::min(size, kMaxTurn));
    if (count < 0) return ZipFailure(zip_file_get_error(mEntry));
    if (count == 0) return Failure{EIO, "the archive entry ends early"};
    mOffset += static_cast<uint64_t>(count);
    // libzip checks a stored entry's CRC only when it is asked for more than there is.
    char beyond = 0;
    if (mOffset == GetLength() && zip_fread(mEntry, &beyond, 1) < 0) {
      return ZipFailure(zip_file_get_error(mEntry));
    }
    return static_cast<size_t>(count);
  }

  std::shared_ptr<std::mutex> mMutex;  // Shares ownership of the archive.
  zip_file_t* mEntry;
  uint64_t mOffset = 0;
};

std::vector<zip_stat_t> DescribeEntries(zip_t* archive) {
  std::vector<zip_stat_t> entries(static_cast<size_t>(zip_get_num_entries(archive, 0)));
  for (size_t index = 0; index < entries.size(); ++index)
    zip_stat_index(archive, index, 0, &entries[index]);
  return entries;
}

bool IsSymbolicLink(zip_t* archive, uint64_t index) {
  constexpr uint32_t kUnixLinkType = 0xa;
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 &&
         (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
         attributes >> 28U == kUnixLinkType;
}

// A link's content is its target, from the link's own folder. Returns that from the archive's root,
// or "" if it is not within the archive.
std::string ReadLinkTarget(zip_t* archive, uint64_t index, std::string_view name) {
  std::string target(kMaxEntryNameSize, '\0');
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
  const zip_int64_t size = entry ? zip_fread(entry.get(), target.data(), target.size()) : 0;
  if (size <= 0 || target.starts_with('/')) return {};
  target = JoinPath(std::string(FolderOf(name)), target.substr(0, static_cast<size_t>(size)));
  std::string path;
  for (const std::string_view part : SplitPath(target)) {
    if (part == ".." && path.empty()) return {};
    if (part != ".")
      path = part == ".." ? std::string(FolderOf(path)) : JoinPath(std::move(path), part);
  }
  return path;
}

}  // namespace

Result<std::shared_ptr<ZipArchive>> ZipArchive::Open(InputFilePtr file) {
  if (file->GetLength() == 0) return Failure{EINVAL, "the file is empty"};
  auto archive = std::make_shared<ZipArchive>(std::move(file));
  if (const Status status = archive->ReadDirectory(); !status) return status.GetFailure();
  return archive;
}

ZipArchive::ZipArchive(InputFilePtr file) : mSource{std::move(file)} {}

ZipArchive::~ZipArchive() {
  if (mZip) zip_discard(mZip);
}

Status ZipArchive::ReadDirectory() {
  zip_error_t error;
  zip_error_init(&error);
  // libzip reads the whole directory again for each end record, and a file can have thousands.
  constexpr uint64_t kMostReadings = 8;
  mSource.allowance = kMostReadings * mSource.file->GetLength();
  zip_source_t* source = zip_source_function_create(ServeArchiveBytes, &mSource, &error);
  if (source) mZip = zip_open_from_source(source, ZIP_RDONLY, &error);
  mSource.allowance = UINT64_MAX;
  if (!mZip) {
    Failure failure = ZipFailure(&error);
    zip_error_fini(&error);
    zip_source_free(source);
    return failure;
  }
  mNodes.try_emplace("");
  const auto count = static_cast<uint64_t>(zip_get_num_entries(mZip, 0));
  std::vector<Link> links;
  for (uint64_t index = 0; index < count; ++index) {
    const char* name = zip_get_name(mZip, index, ZIP_FL_ENC_GUESS);
    if (name && IsSymbolicLink(mZip, index)) {
      links.push_back({name, ReadLinkTarget(mZip, index, name)});
    } else if (name) {
      AddEntry(name, index);
    }
  }
  AddLinks(std::move(links));
  return {};
}

void ZipArchive::AddLinks(std::vector<Link> links) {
  constexpr int kLongestChain = 8;
  constexpr size_t kMostCopiedNameBytes = size_t{4} << 20U;
  size_t allowance = kMostCopiedNameBytes;
  // Files come first, so that the copy of a folder has the links to files that are in it.
  for (const FileKind kind : {FileKind::File, FileKind::Folder}) {
    for (int round = 0; round < kLongestChain; ++round) {
      std::erase_if(links, [&](const Link& link) {
        const std::string target = MatchCase(link.target);
        if (KindOf(target) != FileKind::File && KindOf(target) != kind) return false;
        // A link to a folder above itself would have no end.
        if (target.empty() || IsWithin(target, link.path) ||
            !AddCopy({link.path, target}, allowance))
          mRejectedNames.push_back(link.path);
        return true;
      });
    }
  }
  for (const Link& link : links) mRejectedNames.push_back(link.path);
}

// Returns false, and adds nothing, once the names of all copies would exceed the allowance.
bool ZipArchive::AddCopy(const Link& link, size_t& allowance) {
  std::vector<Link> copies{link};
  for (size_t next = 0; next < copies.size(); ++next) {
    const Link parent = copies[next];
    for (const FolderEntry& child : mNodes.at(parent.target).children) {
      copies.push_back({JoinPath(parent.path, child.name), JoinPath(parent.target, child.name)});
      allowance -= std::min(copies.back().path.size(), allowance);
      if (allowance == 0) return false;
    }
  }
  for (const auto& [path, target] : copies) {
    const Node& node = mNodes.at(target);
    AddEntry(node.kind == FileKind::Folder ? path + '/' : path, node.index);
  }
  return true;
}

void ZipArchive::AddEntry(std::string_view name, uint64_t index) {
  std::vector<std::string_view> names = SplitPath(name);
  std::erase(names, ".");
  if (names.size() > kMaxEntryDepth || name.size() > kMaxEntryNameSize ||
      std::find(names.begin(), names.end(), "..") != names.end()) {
    mRejectedNames.emplace_back(name);
    return;
  }
  std::string path;
  Node* parent = &mNodes[path];
  for (const std::string_view& part : names) {
    const bool isFile = &part == &names.back() && !NameOf(name).empty();
    const FileKind kind = isFile ? FileKind::File : FileKind::Folder;
    path = JoinPath(std::move(path), part);
    // Folders that differ only in case are one folder, as on the systems that write such archives.
    const std::string& known = mPathByFoldedPath.try_emplace(FoldCase(path), path).first->second;
    if (!isFile && KindOf(known) == FileKind::Folder) path = known;
    const auto [node, added] = mNodes.try_emplace(path, Node{kind, index, {}});
    if (added) parent->children.push_back({std::string(part), kind});
    if (node->second.kind != kind) return;
    node->second.index = index;  // An entry added later replaces one of the same name.
    parent = &node->second;
  }
}

std::string ZipArchive::MatchCase(const std::string& path) const {
  if (mNodes.contains(path)) return path;
  const auto match = mPathByFoldedPath.find(FoldCase(path));
  return match == mPathByFoldedPath.end() ? path : match->second;
}

FileKind ZipArchive::KindOf(const std::string& path) const {
  const auto node = mNodes.find(path);
  return node == mNodes.end() ? FileKind::Missing : node->second.kind;
}

std::vector<FolderEntry> ZipArchive::List(const std::string& folder) const {
  const auto node = mNodes.find(folder);
  return node == mNodes.end() ? std::vector<FolderEntry>() : node->second.children;
}

std::string ZipArchive::GetComment() {
  const std::scoped_lock lock(mMutex);
  const char* comment = zip_get_archive_comment(mZip, nullptr, ZIP_FL_ENC_RAW);
  return comment ? comment : "";
}

uint32_t ZipArchive::GetChecksum() {
  const std::scoped_lock lock(mMutex);
  uint32_t checksum = 0;
  for (const zip_stat_t& entry : DescribeEntries(mZip)) {
    const std::string line = std::to_string(entry.crc) + ' ' + (entry.name ? entry.name : "");
    checksum = Crc32(line, checksum);
  }
  return checksum;
}

bool ZipArchive::HasOneDate() {
  const std::scoped_lock lock(mMutex);
  const std::vector<zip_stat_t> entries = DescribeEntries(mZip);
  return std::ranges::all_of(
      entries, [&](const zip_stat_t& entry) { return entry.mtime == entries.front().mtime; });
}

Result<InputFilePtr> ZipArchive::OpenEntry(const std::string& path) {
  const auto node = mNodes.find(path);
  if (node == mNodes.end()) return Failure::FromCode(ENOENT);
  if (node->second.kind == FileKind::Folder) return Failure::FromCode(EISDIR);

  std::unique_lock lock(mMutex);
  zip_stat_t stat;
  if (zip_stat_index(mZip, node->second.index, 0, &stat) != 0) {
    return ZipFailure(zip_get_error(mZip));
  }
  const bool deflated = stat.comp_method == ZIP_CM_DEFLATE;
  if (stat.encryption_method != ZIP_EM_NONE) {
    return Failure{ENOTSUP, "the archive entry is encrypted"};
  }
  if (!deflated && stat.comp_method != ZIP_CM_STORE) {
    return Failure{ENOTSUP, "the archive entry is neither stored nor deflated"};
  }
  if (stat.comp_size > mSource.file->GetLength())
    return Failure{EIO, "the archive entry ends early"};
  if (deflated && stat.size > kMaxDataSize) return DataTooLarge();
  // libzip cannot seek in what it inflates, so it gives us the deflated bytes.
  zip_file_t* entry = zip_fopen_index(mZip, node->second.index, ZIP_FL_COMPRESSED);
  if (!entry) return ZipFailure(zip_get_error(mZip));
  lock.unlock();

  InputFilePtr raw = std::make_unique<RawEntry>(
      std::shared_ptr<std::mutex>(shared_from_this(), &mMutex), entry, stat.comp_size);
  return deflated ? OpenDeflated(std::move(raw), stat.size, stat.crc) : std::move(raw);
}

}  // namespace tuff
