#pragma once

#include <string>
#include <string_view>

namespace tuff {

constexpr std::string_view kCookieFileHeader = "# Netscape HTTP Cookie File\n";

// Joins two cookie files that both began as `base`. Where both changed a cookie, `ours` wins.
std::string MergeCookies(std::string_view base, std::string_view ours, std::string_view theirs);

}  // namespace tuff
