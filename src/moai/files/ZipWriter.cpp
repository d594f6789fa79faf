#include "moai/files/ZipWriter.h"

#include <fmt/core.h>
#include <zip.h>

#include <memory>

namespace tuff {
namespace {

// Returns the entry's index, or -1.
zip_int64_t AddZipFile(zip_t* archive, const ZipSource& file) {
  constexpr zip_int64_t kToTheEnd = -1;
  zip_source_t* source = zip_source_file(archive, file.diskPath.c_str(), 0, kToTheEnd);
  if (!source) return -1;
  const zip_int64_t added = zip_file_add(archive, file.name.c_str(), source, ZIP_FL_ENC_GUESS);
  if (added < 0) zip_source_free(source);
  return added;
}

bool AddZipEntry(zip_t* archive, const ZipSource& source) {
  constexpr zip_uint16_t kFirstDosDate = 1U << 5U | 1U;  // 1980-01-01.
  // A zip stores Unix modes, with the kind of file in their top bits, whichever system writes it.
  constexpr zip_uint32_t kFolderMode = 040755;
  constexpr zip_uint32_t kFileMode = 0100644;
  constexpr zip_uint32_t kProgramMode = 0100755;
  const bool isFolder = source.name.ends_with('/');
  const zip_uint32_t mode = isFolder ? kFolderMode : source.isProgram ? kProgramMode : kFileMode;
  const zip_int32_t method = source.compress && !isFolder ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
  const zip_int64_t added = isFolder ? zip_dir_add(archive, source.name.c_str(), ZIP_FL_ENC_GUESS)
                                     : AddZipFile(archive, source);
  const auto index = static_cast<zip_uint64_t>(added);
  return added >= 0 && zip_set_file_compression(archive, index, method, 0) == 0 &&
         zip_file_set_dostime(archive, index, 0, kFirstDosDate, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0;
}

}  // namespace

Status WriteZip(const std::string& diskPath, const std::vector<ZipSource>& sources,
                const std::string& comment) {
  int code = 0;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open(diskPath.c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
  if (!archive) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    Failure failure{EIO, zip_error_strerror(&error)};
    zip_error_fini(&error);
    return failure;
  }
  for (const ZipSource& source : sources) {
    if (!AddZipEntry(archive.get(), source)) {
      return Failure{EIO, fmt::format("{}: {}", source.name, zip_strerror(archive.get()))};
    }
  }
  if (zip_set_archive_comment(archive.get(), comment.data(),
                              static_cast<zip_uint16_t>(comment.size())) != 0 ||
      zip_close(archive.get()) != 0) {
    return Failure{EIO, zip_strerror(archive.get())};
  }
  std::ignore = archive.release();  // Closing has freed it.
  return {};
}

}  // namespace tuff
