#pragma once

#include <optional>
#include <string>
#include <string_view>

// Which file holds a save slot. It is NAME.save, unless some system could not have that file: for
// its name, or because another slot's differs only in letter case. Then the file has a coded name,
// such as 5c1f3b0e-act%c1.save for "act:1". The rule is the same on every system, so that a folder
// of saves can be carried between them.
namespace tuff {

constexpr size_t kLongestSlotName = 120;

bool IsSlotName(std::string_view name);
// Returns the path of the file that the slot has in the folder, or would get.
std::string FindSlotFile(const std::string& folder, std::string_view slot);
// Returns the slot that a file of this name holds, if any.
std::optional<std::string> SlotOfFile(std::string_view fileName);

}  // namespace tuff
