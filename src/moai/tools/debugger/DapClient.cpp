#include "moai/tools/debugger/DapClient.h"

#include "moai/tools/debugger/Debugger.h"
#include "moai/tools/debugger/FileUris.h"

namespace tuff {
namespace {

using nlohmann::json;

// Coroutines never run side by side, so the editor sees one thread: whichever is running.
constexpr int kThreadId = 1;
constexpr int kRequestsPerTurn = 64;
constexpr const char* kErrorFilter = "error";

json ListCapabilities() {
  const json filter = {{"filter", kErrorFilter}, {"label", "Lua errors"}, {"default", true}};
  json capabilities = {{"exceptionBreakpointFilters", json::array({filter})}};
  for (const char* name :
       {"supportsConfigurationDoneRequest", "supportsConditionalBreakpoints", "supportsLogPoints",
        "supportsSetVariable", "supportsEvaluateForHovers", "supportsExceptionInfoRequest",
        "supportsRestartRequest", "supportsTerminateRequest", "supportTerminateDebuggee"}) {
    capabilities[name] = true;
  }
  return capabilities;
}

std::optional<Debugger::Motion> MotionOf(std::string_view command) {
  if (command == "continue") return Debugger::Motion::Run;
  if (command == "next") return Debugger::Motion::Over;
  if (command == "stepIn") return Debugger::Motion::In;
  if (command == "stepOut") return Debugger::Motion::Out;
  return std::nullopt;
}

// Editors send null for what they leave out.
std::string TextOrEmpty(const json& object, const char* key) {
  return object.contains(key) && !object[key].is_null() ? object[key].get<std::string>() : "";
}

}  // namespace

std::optional<DapRequest> DapClient::TakeRequest() {
  std::string& received = mConnection->GetReceived();
  for (;;) {
    DapReading reading = ReadDapMessage(received);
    received.erase(0, reading.size);
    if (reading.kind == DapReading::Kind::Malformed) mConnection->Drop();
    if (reading.kind == DapReading::Kind::Request) return std::move(reading.request);
    if (reading.kind != DapReading::Kind::Other) return std::nullopt;
  }
}

bool DapClient::Serve() {
  mConnection->Exchange();
  for (int count = 0; count < kRequestsPerTurn; ++count) {
    const std::optional<DapRequest> request = TakeRequest();
    if (!request) return !mConnection->HasEnded();
    try {
      Respond(*request, true, Answer(*request));
    } catch (const std::exception& refusal) {
      Respond(*request, false, refusal.what());
    }
    if (request->command == "initialize") SendEvent("initialized");
    if (request->command == "disconnect") return false;
    // The requests after a step are meant for the next stop.
    if (MotionOf(request->command)) break;
  }
  return true;
}

bool DapClient::TurnAway() {
  mConnection->Exchange();
  const std::optional<DapRequest> request = TakeRequest();
  if (request) Respond(*request, false, "another debugger is attached to this game");
  return !request && !mConnection->HasEnded();
}

json DapClient::Answer(const DapRequest& request) {
  const std::string& command = request.command;
  const json& arguments = request.arguments;
  Debugger& debugger = Debugger::Get();
  if (command == "initialize") {
    mFirstLine = arguments.value("linesStartAt1", true) ? 1 : 0;
    mFirstColumn = arguments.value("columnsStartAt1", true) ? 1 : 0;
    mUsesUris = TextOrEmpty(arguments, "pathFormat") == "uri";
    return ListCapabilities();
  }
  if (command == "threads") {
    return {{"threads", json::array({{{"id", kThreadId}, {"name", "Lua"}}})}};
  }
  if (command == "setBreakpoints") return SetBreakpoints(arguments);
  if (command == "exceptionInfo") {
    return {{"exceptionId", "Lua error"},
            {"description", debugger.GetErrorMessage()},
            {"breakMode", "unhandled"}};
  }
  if (const std::optional<Debugger::Motion> motion = MotionOf(command)) {
    if (!debugger.IsStopped()) throw std::runtime_error("the game is running");
    debugger.Resume(*motion);
  } else if (command == "pause") {
    debugger.Pause();
  } else if (command == "setExceptionBreakpoints") {
    const json& filters = arguments.at("filters");
    mStopsOnErrors = std::find(filters.begin(), filters.end(), kErrorFilter) != filters.end();
  } else if (command == "configurationDone") {
    mIsConfigured = true;
  } else if (command == "restart") {
    LiveGame::Get().AskHost(LiveGame::Wish::Reset);
  } else if (command == "terminate" || command == "disconnect") {
    if (command == "terminate" || arguments.value("terminateDebuggee", false)) {
      LiveGame::Get().AskHost(LiveGame::Wish::End);
    }
  } else if (command != "attach" && command != "launch") {
    return Inspect(request);
  }
  return json::object();
}

json DapClient::SetBreakpoints(const json& arguments) {
  constexpr int64_t kLastLine = 1 << 30;
  std::vector<Breakpoint> wanted;
  for (const json& entry : arguments.value("breakpoints", json::array())) {
    if (!entry.at("line").is_number_integer()) throw std::runtime_error("a line is an integer");
    const int line = static_cast<int>(std::clamp<int64_t>(entry["line"], 0, kLastLine));
    wanted.push_back(
        {line + 1 - mFirstLine, TextOrEmpty(entry, "condition"), TextOrEmpty(entry, "logMessage")});
  }
  const std::string path = PathOfFileUri(arguments.at("source").at("path").get<std::string>());
  json placed = json::array();
  for (const Breakpoint& breakpoint : mBreakpoints.Set(path, std::move(wanted))) {
    placed.push_back(breakpoint.line > 0
                         ? json{{"verified", true}, {"line", breakpoint.line - 1 + mFirstLine}}
                         : json{{"verified", false}, {"message", "there is no code here"}});
  }
  return {{"breakpoints", placed}};
}

json DapClient::Inspect(const DapRequest& request) const {
  constexpr std::string_view kCommands[] = {"stackTrace", "scopes", "variables", "setVariable",
                                            "evaluate"};
  const std::string& command = request.command;
  if (std::ranges::find(kCommands, command) == std::end(kCommands)) {
    throw std::runtime_error(fmt::format("the request \"{:.80}\" is not supported", command));
  }
  if (command == "stackTrace" && !Debugger::Get().IsStopped()) {
    throw std::runtime_error("the game is running");
  }
  LuaTools::Outcome outcome =
      LiveGame::Get().GetTools().CallBriefly("inspector", command.c_str(), {request.arguments});
  Debugger::Get().NoteNewThreads();
  if (outcome.error) throw std::runtime_error(outcome.error->message);
  if (command == "stackTrace") {
    for (json& frame : outcome.value["stackFrames"]) {
      frame["line"] = std::max(frame["line"].get<int>() - 1 + mFirstLine, 0);
      if (!frame.contains("source")) continue;
      frame["column"] = mFirstColumn;
      json& path = frame["source"]["path"];
      if (mUsesUris) path = FileUriOfPath(path.get<std::string>());
    }
  }
  return std::move(outcome.value);
}

void DapClient::Respond(const DapRequest& request, bool success, json bodyOrMessage) {
  // The protocol requires a body of a refusal too.
  json response = {{"type", "response"},
                   {"request_seq", request.sequence},
                   {"command", request.command},
                   {"success", success},
                   {"body", json::object()}};
  response[success ? "body" : "message"] = std::move(bodyOrMessage);
  Send(std::move(response));
}

void DapClient::SendEvent(const char* name, json body) {
  Send({{"type", "event"}, {"event", name}, {"body", std::move(body)}});
}

void DapClient::SendStopped(const char* reason, std::string_view text) {
  json body = {{"reason", reason}, {"threadId", kThreadId}, {"allThreadsStopped", true}};
  if (!text.empty()) body["text"] = text;
  SendEvent("stopped", std::move(body));
}

void DapClient::SendContinued() { SendEvent("continued", {{"threadId", kThreadId}}); }

void DapClient::SendOutput(const char* category, std::string_view text) {
  SendEvent("output", {{"category", category}, {"output", text}});
}

void DapClient::Send(json message) {
  message["seq"] = ++mSequence;
  mConnection->Send(FrameDapMessage(message));
}

}  // namespace tuff
