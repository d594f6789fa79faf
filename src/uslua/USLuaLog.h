#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "uslua/USMessage.h"

struct lua_State;

enum class USLogLevel { None, Error, Warning, Status };

// Where a runtime's messages go. A warning names the script line and the method that caused it,
// which the code that raises it does not know, so it waits here until the bound call returns.
class TUFF_API USLuaLog {
 public:
  using Sink = std::function<void(USLogLevel level, std::string_view text)>;

  struct Warning : USMessage {
    bool oncePerText;  // Otherwise once for each call site.
  };

  // Null restores standard error.
  void SetSink(Sink sink) { mSink = std::move(sink); }
  // Sees each Lua error's report, after the sink.
  void SetErrorWatcher(Sink watcher) { mErrorWatcher = std::move(watcher); }
  // While set, takes the engine's messages in place of the sink.
  void Divert(Sink sink);
  void SetLevel(USLogLevel level);
  // An empty text silences the messages. A number's text is shown as it is; for an id's, see
  // USMessageKind::GetWording. Without a level, the message keeps its own.
  void Reword(USLogId number, std::string text, USLogLevel level);
  void Reword(std::string id, std::string text, std::optional<USLogLevel> level);
  // Empty unless the message has been given another text.
  std::string_view GetWording(std::string_view id) const;

  bool IsStrict() const { return mStrict; }
  void SetStrict(bool strict) { mStrict = strict; }
  int GetErrorCount() const { return mErrorCount; }

  // Writes an engine message, subject to its wording, to the level and to Divert. A line end is
  // added.
  void Write(USLogLevel level, const USMessage& message, std::string_view prefix = {});
  // Shows a warning once for each text. Strict mode does not make it an error.
  void WriteNotice(const USMessage& message);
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
    std::optional<USLogLevel> level;
  };

  const Wording* FindWording(const USMessage& message) const;
  bool IsSilenced(const USMessage& message) const;
  // Returns whether the key is new, and remembers it.
  bool IsFirstReport(std::string key);
  void Report(const Warning& warning, const std::string& site, std::string_view method);

  std::vector<Warning> mWaiting;
  std::unordered_set<std::string> mReported;
  std::map<USLogId, Wording> mWordingsByNumber;
  std::map<std::string, Wording, std::less<>> mWordingsById;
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
