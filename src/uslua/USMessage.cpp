#include "uslua/USMessage.h"

#include <algorithm>
#include <atomic>

#include "uslua/USLuaRuntime.h"

namespace {

// A plug-in may be loaded while another thread reads the list.
constinit std::atomic<const USMessageKind*> gNewestKind = nullptr;

// A format in the two forms that rewording needs.
struct ParsedFormat {
  std::string wording;
  std::vector<std::string> fields;  // For each value, a format that gives it alone.
};

ParsedFormat ParseFormat(std::string_view format) {
  ParsedFormat parsed;
  for (size_t next = 0; !format.empty();) {
    if (format[0] != '{' || format.starts_with("{{")) {
      parsed.wording += format[0];
      format.remove_prefix(format.starts_with("{{") || format.starts_with("}}") ? 2 : 1);
      continue;
    }
    const std::string_view inside = format.substr(1, format.find('}') - 1);
    const size_t colon = std::min(inside.find(':'), inside.size());
    const size_t index = colon == 0 ? next++ : std::stoul(std::string(inside));
    parsed.fields.resize(std::max(parsed.fields.size(), index + 1));
    parsed.fields[index] = fmt::format("{{{}{}}}", index, inside.substr(colon));
    parsed.wording += fmt::format("{{{}}}", index + 1);
    format.remove_prefix(inside.size() + 2);
  }
  return parsed;
}

// All of a wording is plain text, but for the numbers in braces that name a value.
std::string FillWording(std::string_view wording, const ParsedFormat& format,
                        fmt::format_args values) {
  std::string text;
  while (!wording.empty()) {
    const bool isField = wording.size() >= 3 && wording[0] == '{' && wording[2] == '}';
    const size_t index = isField ? static_cast<size_t>(wording[1] - '1') : SIZE_MAX;
    const bool namesValue = index < format.fields.size();
    text += namesValue ? fmt::vformat(format.fields[index], values) : std::string{wording[0]};
    wording.remove_prefix(namesValue ? 3 : 1);
  }
  return text;
}

}  // namespace

USMessageKind::USMessageKind(const char* id, const char* format, USLogId number)
    : mId(id), mFormat(format), mNumber(number), mEarlier(gNewestKind) {
  while (!gNewestKind.compare_exchange_weak(mEarlier, this)) {
  }
}

std::vector<const USMessageKind*> USMessageKind::List() {
  std::vector<const USMessageKind*> kinds;
  for (const USMessageKind* kind = gNewestKind; kind; kind = kind->mEarlier) kinds.push_back(kind);
  const auto key = [](const USMessageKind* kind) {
    return std::pair(kind->GetId(), std::string_view(kind->mFormat));
  };
  std::ranges::sort(kinds, {}, key);
  // A plug-in has copies of the messages in the engine's headers.
  kinds.erase(std::unique(kinds.begin(), kinds.end(),
                          [&](auto* first, auto* second) { return key(first) == key(second); }),
              kinds.end());
  return kinds;
}

bool USMessageKind::Exists(std::string_view id) {
  const USMessageKind* kind = gNewestKind;
  while (kind && kind->mId != id) kind = kind->mEarlier;
  return kind != nullptr;
}

std::string USMessageKind::GetWording() const { return ParseFormat(mFormat).wording; }

USMessage USMessageKind::Fill(fmt::format_args values) const {
  USLuaRuntime* runtime = USLuaRuntime::GetCurrent();
  const std::string_view wording = runtime ? runtime->GetLog().GetWording(mId) : "";
  return {mNumber,
          wording.empty() ? fmt::vformat(mFormat, values)
                          : FillWording(wording, ParseFormat(mFormat), values),
          mId};
}

void tuff::Refuse(const USMessageKind& kind, fmt::format_args values) {
  throw USLuaRefusal(kind.Fill(values));
}

void tuff::Warn(const USMessageKind& kind, fmt::format_args values) { USWarn(kind.Fill(values)); }

void USWarn(USMessage message) {
  USLuaRuntime::Get().GetLog().AddWarning({std::move(message), true});
}
