#include "platform/Streams.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <utility>

namespace tuff::platform {
namespace {

struct ByteStream {
  static ssize_t Read(void* cookie, char* destination, size_t size) {
    auto& self = *static_cast<ByteStream*>(cookie);
    const int64_t count = self.read(self.position, destination, size);
    if (count > 0) self.position += static_cast<uint64_t>(count);
    return static_cast<ssize_t>(count);
  }

  static int Seek(void* cookie, off_t* offset, int origin) {
    auto& self = *static_cast<ByteStream*>(cookie);
    const uint64_t start = origin == SEEK_END   ? self.length
                           : origin == SEEK_CUR ? self.position
                                                : 0;
    const uint64_t target = start + static_cast<uint64_t>(*offset);  // A negative one wraps round.
    if (target > self.length) {
      errno = EINVAL;
      return -1;
    }
    *offset = static_cast<off_t>(self.position = target);
    return 0;
  }

  static int Close(void* cookie) {
    delete static_cast<ByteStream*>(cookie);
    return 0;
  }

  ByteReader read;
  uint64_t length;
  uint64_t position = 0;
};

}  // namespace

std::FILE* OpenStream(const std::string& path, const char* mode) {
  return std::fopen(path.c_str(), (std::string(mode) + 'e').c_str());
}

std::string MakeTemporaryFile() {
  std::string path = "/tmp/lua_XXXXXX";
  const int descriptor = mkstemp(path.data());
  return descriptor >= 0 && close(descriptor) == 0 ? path : "";
}

std::FILE* OpenTemporaryStream() { return std::tmpfile(); }

std::FILE* OpenStreamOfBytes(uint64_t length, ByteReader read) {
  auto* cookie = new ByteStream{std::move(read), length};
  std::FILE* stream =
      fopencookie(cookie, "r", {ByteStream::Read, nullptr, ByteStream::Seek, ByteStream::Close});
  if (!stream) delete cookie;
  return stream;
}

int64_t SeekStream(std::FILE* stream, int64_t offset, int origin) {
  return fseeko(stream, offset, origin) == 0 ? ftello(stream) : -1;
}

int RedirectStream(std::FILE* stream, const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0) return -1;
  const bool moved = lseek(descriptor, lseek(fileno(stream), 0, SEEK_CUR), SEEK_SET) >= 0 &&
                     dup3(descriptor, fileno(stream), O_CLOEXEC) >= 0;
  close(descriptor);
  return moved ? 0 : -1;
}

}  // namespace tuff::platform
