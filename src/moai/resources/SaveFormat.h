#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"
#include "uslua/uslua.h"

// A save is JSON: { "version": 1, "data": VALUE }. What JSON lacks is an object with one key:
// "$pairs" for a table of other keys, "$bytes" for a string that is not UTF-8, and "$number".
namespace tuff {

// Fails for anything but nil, booleans, numbers, strings and tables of them, and says where it is.
Result<std::string> EncodeSave(const USLuaValue& value);
// Pushes the data; on failure, nothing.
Status PushSave(const USLuaState& state, std::string_view text);

// These encode and decode a VALUE alone, which is one line with no tab in it.
Result<std::string> EncodeSavedValue(const USLuaValue& value);
Status PushSavedValue(const USLuaState& state, std::string_view text);

}  // namespace tuff
