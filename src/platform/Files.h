#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

// What std::filesystem cannot do with files. Paths are UTF-8, and child processes inherit no file.
// A file that is open, here or as a stream, can still be renamed, replaced or removed.
namespace tuff::platform {

// Tells one version of a regular file from another. Anything else has the default stamp.
struct FileStamp {
  bool exists = false;
  uint64_t identity = 0;  // A file keeps it when it is renamed or written in place.
  uint64_t size = 0;
  std::chrono::system_clock::time_point modified;

  bool operator==(const FileStamp&) const = default;
};

FileStamp StampOf(const std::string& path);
FileStamp StampOf(std::FILE* stream);
// Identifies a file or folder from one run to the next, even if it is moved within its disk. A
// later file does not get a deleted one's id. It is empty if nothing is there.
std::string LastingIdOf(const std::string& path);

// Fails unless the file exists and this user may write to it.
std::error_code CheckWritable(const std::string& path);
// Atomically replaces any file at `to`.
std::error_code Rename(const std::string& from, const std::string& to);

// An open file, without a buffer.
class File {
 public:
  enum class Access { Read, Write };

  File() = default;
  File(File&& other) noexcept : mHandle(std::exchange(other.mHandle, -1)) {}
  ~File() { Close(); }

  // Opens an existing file and keeps its content. It never waits for the other end of a pipe.
  std::error_code Open(const std::string& path, Access access);
  // Opens a flushed stream's file for reading. The stream's position is not disturbed.
  std::error_code Open(std::FILE* stream);
  FileStamp GetStamp() const;

  // Reads up to `size` bytes, and sets `size` to their number, which is 0 only at the end.
  std::error_code ReadAt(uint64_t offset, char* destination, size_t& size) const;
  // Writes all the bytes after those of the last call, starting at the file's beginning.
  std::error_code Write(std::string_view bytes) const;
  // Allocates disk space for `size` bytes. It fails only if there is known to be no room.
  std::error_code Reserve(uint64_t size) const;
  std::error_code Resize(uint64_t size) const;
  // Returns once the content would survive a power cut.
  std::error_code Sync() const;

 protected:
  void Close();

  intptr_t mHandle = -1;
};

// A new file that atomically takes the place of a target. Unless it is committed, it is deleted.
class Replacement : public File {
 public:
  ~Replacement();

  // Creates `temporary` in the target's folder, with the target's owner and permissions. It waits
  // while another Replacement, of any process, has that name, and removes what a killed one left.
  std::error_code Create(const std::string& target, const std::string& temporary);
  // Renames the file so that the new name survives a power cut. Call Sync first.
  std::error_code Commit();

 private:
  std::string mTarget;
  std::string mTemporary;
};

}  // namespace tuff::platform
