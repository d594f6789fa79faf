#pragma once

#include <memory>
#include <optional>

#include "moai/tools/debugger/Breakpoints.h"
#include "moai/tools/debugger/DapMessages.h"
#include "moai/tools/port/Connection.h"

namespace tuff {

// An editor that is attached as a debugger: its requests, and the settings that they leave.
class DapClient {
 public:
  explicit DapClient(std::unique_ptr<Connection> connection) : mConnection(std::move(connection)) {}

  // Answers the waiting requests for the current context. Returns false once the editor has gone.
  bool Serve();
  // Refuses the first request of a second editor. Returns false once that is done.
  bool TurnAway();

  void SendEvent(const char* name, nlohmann::json body = nlohmann::json::object());
  void SendStopped(const char* reason, std::string_view text);
  void SendContinued();
  void SendOutput(const char* category, std::string_view text);

  // Whether the editor has set its first breakpoints.
  bool IsConfigured() const { return mIsConfigured; }
  bool StopsOnErrors() const { return mStopsOnErrors; }
  const Breakpoints& GetBreakpoints() const { return mBreakpoints; }

 private:
  std::optional<DapRequest> TakeRequest();
  // Returns the response's body, or throws the reason why there is none.
  nlohmann::json Answer(const DapRequest& request);
  nlohmann::json SetBreakpoints(const nlohmann::json& arguments);
  nlohmann::json Inspect(const DapRequest& request) const;
  void Respond(const DapRequest& request, bool success, nlohmann::json bodyOrMessage);
  void Send(nlohmann::json message);

  std::unique_ptr<Connection> mConnection;
  Breakpoints mBreakpoints;
  int64_t mSequence = 0;
  int mFirstLine = 1;
  int mFirstColumn = 1;
  bool mUsesUris = false;
  bool mIsConfigured = false;
  bool mStopsOnErrors = true;
};

// The editors that have connected as debuggers. One is attached at a time, and it stays attached
// when the game restarts. Any other is turned away.
class Editors {
 public:
  // Null if there is none.
  DapClient* GetAttached() const { return mAttached.get(); }

  void Add(std::unique_ptr<Connection> connection) {
    (mAttached ? mUnwelcome : mAttached) = std::make_unique<DapClient>(std::move(connection));
  }

  void Serve() {
    if (mAttached && !mAttached->Serve()) mAttached.reset();
    if (mUnwelcome && !mUnwelcome->TurnAway()) mUnwelcome.reset();
  }

 private:
  std::unique_ptr<DapClient> mAttached;
  std::unique_ptr<DapClient> mUnwelcome;
};

}  // namespace tuff
