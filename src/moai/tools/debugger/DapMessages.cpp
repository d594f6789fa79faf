#include "moai/tools/debugger/DapMessages.h"

#include <fmt/core.h>

#include <charconv>
#include <optional>

#include "moai/data/JsonExtent.h"
#include "moai/tools/port/DevPort.h"

namespace tuff {
namespace {

constexpr size_t kLongestDapHeader = 256;
constexpr size_t kLongestDapBody = size_t{1} << 20U;
constexpr size_t kDeepestDapNesting = 32;

std::optional<size_t> ReadBodySize(std::string_view header) {
  header = header.substr(0, header.find("\r\n")).substr(kDapHeader.size());
  while (header.starts_with(' ')) header.remove_prefix(1);
  size_t size = 0;
  const auto [end, error] = std::from_chars(header.data(), header.data() + header.size(), size);
  const bool isValid = error == std::errc() && end == header.data() + header.size();
  return isValid && size <= kLongestDapBody ? std::optional(size) : std::nullopt;
}

DapReading::Kind ReadBody(std::string_view body, DapRequest& request) {
  using nlohmann::json;
  // The parser's callback could limit the depth, but makes an array of objects take quadratic time.
  if (JsonExtent::Of(body).depth > kDeepestDapNesting) return DapReading::Kind::Malformed;
  json message = json::parse(body, nullptr, false);
  if (!message.is_object()) return DapReading::Kind::Malformed;
  if (message["type"] != "request") return DapReading::Kind::Other;
  if (!message["seq"].is_number_integer() || !message["command"].is_string()) {
    return DapReading::Kind::Malformed;
  }
  request.sequence = message["seq"];
  request.command = message["command"];
  if (message["arguments"].is_object()) request.arguments = std::move(message["arguments"]);
  return DapReading::Kind::Request;
}

}  // namespace

DapReading ReadDapMessage(std::string_view bytes) {
  constexpr std::string_view kHeaderEnd = "\r\n\r\n";
  DapReading reading;
  const size_t headerSize = bytes.substr(0, kLongestDapHeader).find(kHeaderEnd);
  const bool beginsWell = bytes.starts_with(kDapHeader) || kDapHeader.starts_with(bytes);
  if (beginsWell && headerSize == std::string_view::npos && bytes.size() < kLongestDapHeader) {
    return reading;
  }
  const std::optional<size_t> bodySize = beginsWell && headerSize != std::string_view::npos
                                             ? ReadBodySize(bytes.substr(0, headerSize))
                                             : std::nullopt;
  if (!bodySize) {
    reading.kind = DapReading::Kind::Malformed;
    return reading;
  }
  bytes.remove_prefix(headerSize + kHeaderEnd.size());
  if (bytes.size() < *bodySize) return reading;
  reading.size = headerSize + kHeaderEnd.size() + *bodySize;
  reading.kind = ReadBody(bytes.substr(0, *bodySize), reading.request);
  return reading;
}

std::string FrameDapMessage(const nlohmann::json& message) {
  const std::string body = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return fmt::format("{} {}\r\n\r\n{}", kDapHeader, body.size(), body);
}

}  // namespace tuff
