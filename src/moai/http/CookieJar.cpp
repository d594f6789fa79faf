#include "moai/http/CookieJar.h"

#include <array>
#include <map>

namespace tuff {
namespace {

// Lines by domain, path and name.
using CookieLines = std::map<std::array<std::string_view, 3>, std::string_view>;

std::string_view TakeUpTo(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

CookieLines ReadCookieLines(std::string_view text) {
  constexpr std::string_view kHttpOnly = "#HttpOnly_";
  CookieLines lines;
  while (!text.empty()) {
    const std::string_view line = TakeUpTo(text, '\n');
    if (line.find('\t') == std::string_view::npos) continue;
    std::string_view rest = line.substr(line.starts_with(kHttpOnly) ? kHttpOnly.size() : 0);
    std::array<std::string_view, 6> fields;
    for (std::string_view& field : fields) field = TakeUpTo(rest, '\t');
    lines[{fields[0], fields[2], fields[5]}] = line;
  }
  return lines;
}

}  // namespace

std::string MergeCookies(std::string_view base, std::string_view ours, std::string_view theirs) {
  if (theirs == base) return std::string(ours);
  CookieLines before = ReadCookieLines(base);
  CookieLines merged = ReadCookieLines(theirs);
  for (const auto& [key, line] : ReadCookieLines(ours)) {
    if (before[key] != line) merged[key] = line;
    before.erase(key);
  }
  for (const auto& [key, removed] : before) merged.erase(key);
  std::string text(kCookieFileHeader);
  for (const auto& [key, line] : merged) text.append(line).append("\n");
  return text;
}

}  // namespace tuff
