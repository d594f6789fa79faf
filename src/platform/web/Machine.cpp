#include "platform/Machine.h"

#include <array>

// These are in Machine.js. A size that is not known is negative.
extern "C" {
void TuffGetLanguage(char* tag, size_t size);
int TuffGetProcessorCount();
double TuffGetMemory();
double TuffGetFreeStorage();
}

namespace tuff::platform {
namespace {

std::optional<uint64_t> ToKnownSize(double bytes) {
  return bytes >= 0 ? std::optional(static_cast<uint64_t>(bytes)) : std::nullopt;
}

}  // namespace

std::string GetUserLanguage() {
  std::array<char, 64> tag{};
  TuffGetLanguage(tag.data(), tag.size());
  return tag.data();
}

int GetProcessorCount() { return TuffGetProcessorCount(); }

std::optional<uint64_t> GetInstalledMemory() { return ToKnownSize(TuffGetMemory()); }

std::optional<uint64_t> GetFreeDiskSpace(const std::string& /*folder*/) {
  return ToKnownSize(TuffGetFreeStorage());
}

}  // namespace tuff::platform
