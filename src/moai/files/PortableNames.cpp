#include "moai/files/PortableNames.h"

#include <algorithm>
#include <array>

#include "moai/files/Path.h"

namespace tuff {
namespace {

// Such a name is a device's in any folder, whatever follows its first dot.
bool IsDeviceName(std::string_view name) {
  constexpr auto kDevices =
      std::to_array<std::string_view>({"aux", "con", "conin$", "conout$", "nul", "prn"});
  constexpr std::string_view kPortNumbers = "0 1 2 3 4 5 6 7 8 9 ¹ ² ³ ";
  std::string stem = FoldCase(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  const bool isPort = (stem.starts_with("com") || stem.starts_with("lpt")) && stem.size() > 3 &&
                      stem.size() <= 5 && kPortNumbers.find(stem.substr(3) + ' ') != stem.npos;
  return isPort || std::ranges::count(kDevices, stem) > 0;
}

}  // namespace

bool IsPortableName(std::string_view name) { return !name.empty() && ToPortableName(name) == name; }

std::string ToPortableName(std::string_view name) {
  std::string portable;
  for (const char letter : name) {
    const bool isForbidden = static_cast<unsigned char>(letter) < ' ' ||
                             kForbiddenInNames.find(letter) != std::string_view::npos;
    if (!isForbidden) portable += letter;
  }
  portable.erase(portable.find_last_not_of(". ") + 1);  // Windows would drop these.
  return IsDeviceName(portable) ? '_' + portable : portable;
}

}  // namespace tuff
