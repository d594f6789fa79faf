#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>

// C's streams, which Lua's file handles are made of. As in C, a failure gives null or -1 and sets
// errno. Paths are UTF-8, and child processes inherit no stream that is opened by a path. Streams
// are binary whatever their mode says, so that a save is the same on every system.
namespace tuff::platform {

// As fopen.
std::FILE* OpenStream(const std::string& path, const char* mode);
// Creates an empty file among the temporary ones, for this user alone. The path is empty on
// failure.
std::string MakeTemporaryFile();
// As tmpfile.
std::FILE* OpenTemporaryStream();

// Reads up to `size` bytes at `offset`, and returns their number or -1.
using ByteReader = std::function<int64_t(uint64_t offset, char* destination, size_t size)>;
// A seekable, read-only stream of `length` bytes that are not a file's. A system whose streams
// cannot call back copies them all to a temporary file at once.
std::FILE* OpenStreamOfBytes(uint64_t length, ByteReader read);

// As fseek, but with 64 bits everywhere. Returns the new position.
int64_t SeekStream(std::FILE* stream, int64_t offset, int origin);
// Makes a flushed stream go on in another file, at the same position. Returns 0 on success.
int RedirectStream(std::FILE* stream, const std::string& path);

}  // namespace tuff::platform
