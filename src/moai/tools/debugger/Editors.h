#pragma once

#include <memory>

#include "moai/tools/debugger/DapClient.h"

namespace tuff {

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
