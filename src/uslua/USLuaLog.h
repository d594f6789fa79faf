#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "platform/Export.h"

struct lua_State;

enum class USLogLevel { None, Error, Warning, Status };

// The messages that scripts can reword with MOAILogMgr.registerLogMessage. The numbers are Moai's;
// an extension may cast others from 1000 up.
enum class USLogId {
  Other = -1,
  BadCast = 0,
  FileNotFound = 1,
  IndexNoReserved = 4,
  IndexOutOfRange = 5,
  NewIsUnsupported = 6,
  ParamTypeMismatch = 8,
  Box2DInvalidVertexCount = 10,
  Box2DMissingBody = 11,
  Box2DMissingFixture = 12,
  Box2DMissingJoint = 13,
  Box2DWorldIsLocked = 14,
  AttributeNotFound = 17,
  NoFramebuffer = 20,
};

// Thrown by a method that will not do what it was asked. The binder turns it into a warning, or a
// Lua error in strict mode, and the call returns nothing. Check first, change afterwards.
class USLuaRefusal : public std::runtime_error {
 public:
  USLuaRefusal(USLogId id, const std::string& message) : std::runtime_error(message), mId(id) {}
  USLogId GetId() const { return mId; }

 private:
  USLogId mId;
};

// Where a runtime's messages go. A warning names the script line and the method that caused it,
// which the code that raises it does not know, so it waits here until the bound call returns.
class TUFF_API USLuaLog {
 public:
  using Sink = std::function<void(USLogLevel level, std::string_view text)>;

  struct Warning {
    USLogId id;
    std::string text;
    bool oncePerText;  // Otherwise once for each call site.
  };

  // Null restores standard error.
  void SetSink(Sink sink) { mSink = std::move(sink); }
  // Sees each Lua error's report, after the sink.
  void SetErrorWatcher(Sink watcher) { mErrorWatcher = std::move(watcher); }
  // While set, takes the engine's messages in place of the sink.
  void Divert(Sink sink);
  void SetLevel(USLogLevel level);
  void Reword(USLogId id, std::string text, USLogLevel level);

  bool IsStrict() const { return mStrict; }
  void SetStrict(bool strict) { mStrict = strict; }
  int GetErrorCount() const { return mErrorCount; }

  // Writes an engine message, subject to the level and to Divert. A line end is added.
  void Write(USLogLevel level, std::string_view text);
  // Shows a warning once for each text. Strict mode does not make it an error.
  void WriteNotice(std::string_view text);
  // Sends the text to the sink as it is.
  void WriteVerbatim(USLogLevel level, std::string_view text);
  // Counts a Lua error, and shows it whatever the level.
  void WriteError(std::string_view text);

  void AddWarning(Warning warning) { mWaiting.push_back(std::move(warning)); }
  bool HasWarnings() const { return !mWaiting.empty(); }
  void SwapWarnings(std::vector<Warning>& warnings) { mWaiting.swap(warnings); }

  // Reports the waiting warnings as caused by `method`, called on L. In strict mode it pushes the
  // message of the first instead, and returns true.
  bool FlushWarnings(lua_State* L, std::string_view method);
  // Reports the warnings that arose outside any bound call.
  void FlushWarnings();

 private:
  struct Wording {
    std::string text;
    USLogLevel level;
  };

  // Returns whether the key is new, and remembers it.
  bool IsFirstReport(std::string key);
  void Report(const Warning& warning, const std::string& site, std::string_view method);

  std::vector<Warning> mWaiting;
  std::unordered_set<std::string> mReported;
  std::unordered_map<USLogId, Wording> mWordings;
  Sink mSink;
  Sink mDiversion;
  Sink mErrorWatcher;
  USLogLevel mLevel = USLogLevel::Status;
  int mErrorCount = 0;
  bool mStrict = false;
};

// Keeps from the log the warnings that arise while it lives, for a caller that reports them itself.
class USWarningTrap {
 public:
  explicit USWarningTrap(USLuaLog& log) : mLog(log) { log.SwapWarnings(mEarlier); }
  USWarningTrap(const USWarningTrap&) = delete;
  USWarningTrap& operator=(const USWarningTrap&) = delete;
  ~USWarningTrap() { mLog.SwapWarnings(mEarlier); }

  std::vector<USLuaLog::Warning> Take() {
    std::vector<USLuaLog::Warning> caught;
    mLog.SwapWarnings(caught);
    return caught;
  }

 private:
  USLuaLog& mLog;
  std::vector<USLuaLog::Warning> mEarlier;
};

namespace tuff {
[[noreturn]] TUFF_API void Refuse(USLogId id, fmt::string_view format, fmt::format_args args);
TUFF_API void Warn(USLogId id, fmt::string_view format, fmt::format_args args);
}  // namespace tuff

// Ends the current call; see USLuaRefusal.
template <class... Args>
[[noreturn]] void USRefuse(USLogId id, fmt::format_string<Args...> format, Args&&... args) {
  tuff::Refuse(id, format, fmt::make_format_args(args...));
}

template <class... Args>
[[noreturn]] void USRefuse(fmt::format_string<Args...> format, Args&&... args) {
  tuff::Refuse(USLogId::Other, format, fmt::make_format_args(args...));
}

// Warns and goes on, as for an unreadable asset: once for each call site and text. It may be used
// outside a bound call too, but only on the context's thread.
template <class... Args>
void USWarn(USLogId id, fmt::format_string<Args...> format, Args&&... args) {
  tuff::Warn(id, format, fmt::make_format_args(args...));
}

template <class... Args>
void USWarn(fmt::format_string<Args...> format, Args&&... args) {
  tuff::Warn(USLogId::Other, format, fmt::make_format_args(args...));
}
