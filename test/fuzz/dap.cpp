#include "driver/Fuzz.h"
#include "moai/tools/debugger/DapMessages.h"
#include "moai/tools/port/DevPort.h"

TUFF_FUZZ_TARGET(dap) {
  using Kind = tuff::DapReading::Kind;
  using tuff::fuzz::Require;
  const tuff::DapReading reading = tuff::ReadDapMessage(bytes);
  Require(reading.size <= bytes.size(), "a message lies within the bytes");
  if (reading.kind != Kind::Request && reading.kind != Kind::Other) return;
  Require(tuff::RecognizeProtocol(bytes) == tuff::Protocol::Debugger, "the port admits a message");
  Require(tuff::ReadDapMessage(bytes.substr(0, reading.size - 1)).kind == Kind::Incomplete,
          "a message that is cut short waits for its rest");
  const std::string echo = tuff::FrameDapMessage(reading.request.arguments);
  Require(tuff::ReadDapMessage(echo).kind != Kind::Incomplete, "what is sent is a whole message");
}
