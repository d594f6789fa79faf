#include "Standalone.h"

#include <zlib.h>

#include <iomanip>
#include <map>
#include <sstream>

#include "Files.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

// After its heading, the mark has the checksum and the path of each file.
constexpr const char* kStandaloneMark = ".tuff-standalone";
constexpr const char* kMarkHeading = "tuff pack replaces these files.";

using Manifest = std::map<std::string, uLong>;

uLong ChecksumOf(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(size_t{1} << 16U, '\0');
  uLong checksum = 0;
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    checksum = crc32(checksum, reinterpret_cast<const Bytef*>(block.data()),
                     static_cast<uInt>(file.gcount()));
  }
  return checksum;
}

Manifest ListFiles(const fs::path& folder) {
  Manifest files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory())
      files[FromNative(entry.path().lexically_relative(folder))] = ChecksumOf(entry);
  }
  return files;
}

// A mark of version 1 has no list. Then the files that have the names of the draft's are taken to
// be the earlier ones.
Manifest ReadManifest(const fs::path& folder, const Manifest& draft) {
  Manifest files;
  std::ifstream mark(folder / kStandaloneMark);
  std::string line;
  if (std::getline(mark, line) && line == kMarkHeading) {
    for (uLong checksum = 0; mark >> checksum >> std::quoted(line);) {
      if (line.find("../") == std::string::npos && !ToNative(line).has_root_path())
        files[line] = checksum;
    }
    return files;
  }
  for (const auto& [name, checksum] : draft) files[name] = ChecksumOf(folder / ToNative(name));
  return files;
}

}  // namespace

void RequireStandalonePlace(const fs::path& folder) {
  if (exists(folder) && !exists(folder / kStandaloneMark) &&
      !(is_directory(folder) && is_empty(folder))) {
    throw HostError("{} exists, and is not a folder that tuff pack made", FromNative(folder));
  }
}

void InstallStandalone(const fs::path& draft, const fs::path& folder) {
  const Manifest files = ListFiles(draft);
  Manifest unchanged = ReadManifest(folder, files);
  std::erase_if(unchanged, [&](const auto& file) {
    return !is_regular_file(symlink_status(folder / ToNative(file.first))) ||
           ChecksumOf(folder / ToNative(file.first)) != file.second;
  });
  std::ostringstream mark;
  mark << kMarkHeading << '\n';
  for (const auto& [name, checksum] : files) {
    const fs::path path = folder / ToNative(name);
    if (exists(symlink_status(path)) && !unchanged.contains(name) && ChecksumOf(path) != checksum)
      throw HostError("{} is not as tuff pack made it, so nothing is replaced", FromNative(path));
    mark << checksum << ' ' << std::quoted(name) << '\n';
  }

  for (const auto& [name, checksum] : unchanged) remove(folder / ToNative(name));
  WriteTextFile(folder / kStandaloneMark, mark.str());
  for (const auto& [name, checksum] : files) {
    create_directories((folder / ToNative(name)).parent_path());
    rename(draft / ToNative(name), folder / ToNative(name));
  }
}

}  // namespace tuff::host
