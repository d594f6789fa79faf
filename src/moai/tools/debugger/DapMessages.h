#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

// The Debug Adapter Protocol's messages as bytes.
namespace tuff {

struct DapRequest {
  int64_t sequence = 0;
  std::string command;
  nlohmann::json arguments = nlohmann::json::object();
};

struct DapReading {
  // `Other` is a well-formed message that is no request.
  enum class Kind { Incomplete, Malformed, Other, Request };

  Kind kind = Kind::Incomplete;
  size_t size = 0;  // In bytes, if the message is whole.
  DapRequest request;
};

// Reads the message that `bytes` begin with.
DapReading ReadDapMessage(std::string_view bytes);
// Bytes that are not UTF-8 become replacement characters.
std::string FrameDapMessage(const nlohmann::json& message);

}  // namespace tuff
