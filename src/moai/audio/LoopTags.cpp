#include "moai/audio/LoopTags.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "moai/core/Parsing.h"

namespace tuff {
namespace {

constexpr size_t kLongestLoopTag = 64;

// Editors differ in case, and in what they put between the words.
std::string NormalizeTag(std::string_view comment) {
  std::string tag;
  bool isName = true;
  for (const char letter : comment) {
    isName = isName && letter != '=';
    if (letter == ' ' || (isName && (letter == '_' || letter == '-'))) continue;
    tag += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return tag;
}

// Returns NaN for a value that is neither frames nor a time.
double ReadLoopFrames(std::string_view value, int rate) {
  const bool isTime = value.find_first_of(":.") != std::string_view::npos;
  double total = 0;
  for (size_t start = 0; start <= value.size();) {
    const size_t end = std::min(value.find(':', start), value.size());
    double part = 0;
    if (!ParseReal(value.substr(start, end - start), part) || part < 0) return std::nan("");
    total = 60 * total + part;
    start = end + 1;
  }
  return std::round(isTime ? total * rate : total);
}

}  // namespace

void ReadLoopTags(std::span<const std::string_view> comments, SampleFormat& format) {
  std::optional<double> start;
  std::optional<double> length;
  std::optional<double> end;
  for (const std::string_view comment : comments) {
    if (comment.size() > kLongestLoopTag) continue;
    const std::string tag = NormalizeTag(comment);
    const auto read = [&](std::string_view name, std::optional<double>& frames) {
      if (tag.starts_with(name)) frames = ReadLoopFrames(tag.substr(name.size()), format.rate);
    };
    read("LOOPSTART=", start);
    read("LOOPLENGTH=", length);
    read("LOOPEND=", end);
  }
  if (!start && !length && !end) return;
  const auto frames = static_cast<double>(format.frames);
  const double first = start.value_or(0);
  // A length or an end of 0 stands for the rest of the file.
  double last = length.value_or(0) != 0 ? first + length.value_or(0) : end.value_or(0);
  if (last == 0 || last > frames) last = frames;
  format.hasBadLoopTags = !(first < last);
  if (format.hasBadLoopTags) return;
  format.loopStart = static_cast<int64_t>(first);
  format.loopEnd = last < frames ? static_cast<int64_t>(last) : format.frames;
}

}  // namespace tuff
