#pragma once

#include "moai/files/InputFile.h"

namespace tuff {

// A seekable view of the `length` bytes that a raw deflate stream unpacks to. Whatever the length,
// it takes under 600 KiB.
InputFilePtr OpenDeflated(InputFilePtr packed, uint64_t length, uint32_t crc);

}  // namespace tuff
