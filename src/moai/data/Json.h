#pragma once

#include <cstdint>
#include <string_view>

#include "moai/core/Result.h"

struct lua_State;

// JSON to and from Lua values, by MOAIJsonParser's rules. Null is a null light userdata.
namespace tuff {

// Each level takes two of the 8000 places on Lua's stack.
constexpr size_t kMaxNesting = 2048;

constexpr uint32_t kJsonIndentMask = 31;
constexpr uint32_t kJsonCompact = 32;
constexpr uint32_t kJsonEnsureAscii = 64;
constexpr uint32_t kJsonSortKeys = 128;
// These two flags apply to decoding.
constexpr uint32_t kJsonNumberKeys = 1024;
constexpr uint32_t kJsonNullIsNil = 2048;

// Pushes the object or array that `text` starts with; on failure, nothing. It logs any text after
// it.
Status PushJson(lua_State* L, std::string_view text, uint32_t flags = 0);
// Formats a finite number with the fewest digits that read back exactly.
std::string FormatJsonNumber(double number);
// Appends UTF-8 text with its quotes and escapes.
void AppendJsonString(std::string& output, std::string_view text, uint32_t flags = 0);
// Encodes the table at `index`. Fails, naming the place, for a value that JSON cannot hold, and
// past the limits on depth and size.
Result<std::string> EncodeJson(lua_State* L, int index, uint32_t flags);

}  // namespace tuff
