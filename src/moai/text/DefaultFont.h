#pragma once

#include <cstddef>

// The file of the font that is built into the engine. whole/ embeds it. split/, for the web, embeds
// what Latin text needs, and the page fetches the rest when it is first read.
namespace tuff {

size_t GetDefaultFontSize();

// Returns the bytes from `offset` on, of which `count` may be read. They must be within the file.
const char* ReadDefaultFont(size_t offset, size_t count);

}  // namespace tuff
