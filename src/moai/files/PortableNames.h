#pragma once

#include <string>
#include <string_view>

// Names that a file can have on every system. Windows has the strictest rules.
namespace tuff {

// With the control characters, these are what Windows forbids anywhere in a name.
constexpr std::string_view kForbiddenInNames = R"(<>:"/\|?*)";

bool IsPortableName(std::string_view name);
// The name without what is forbidden. It is empty if nothing else is left.
std::string ToPortableName(std::string_view name);

}  // namespace tuff
