#include "moai/gfx/gl/GlslLog.h"

#include <fmt/core.h>

#include <algorithm>

namespace tuff {
namespace {

std::string NameFileInLine(std::string_view line, std::string_view path) {
  const size_t place = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ: ");
  if (place == std::string_view::npos) return std::string(line);
  std::string_view rest = line.substr(place);
  if (!rest.starts_with("0:") && !rest.starts_with("0(")) return std::string(line);
  rest.remove_prefix(2);
  const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789"));
  const size_t end = rest.find(": ");
  if (number.empty() || end == std::string_view::npos) return std::string(line);
  return fmt::format("{}:{}: {}{}", path, number, line.substr(0, place), rest.substr(end + 2));
}

}  // namespace

std::string NameFileInLog(std::string_view log, std::string_view path) {
  std::string named;
  while (!log.empty()) {
    const size_t end = std::min(log.find('\n'), log.size());
    if (!named.empty()) named += '\n';
    named += NameFileInLine(log.substr(0, end), path);
    log.remove_prefix(std::min(end + 1, log.size()));
  }
  return named;
}

}  // namespace tuff
