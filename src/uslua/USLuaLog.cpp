#include "uslua/USLuaLog.h"

#include <cstdio>

#include "uslua/USLuaMistakes.h"
#include "uslua/USLuaRuntime.h"

namespace {

// Bounds the memory of a game whose warnings are all different.
constexpr size_t kMaxRemembered = 10000;
constexpr int kMaxSiteSearch = 16;

// "file:line: " of the nearest script frame, or "".
std::string CallSite(lua_State* L) {
  lua_Debug frame;
  for (int level = 1; level <= kMaxSiteSearch && lua_getstack(L, level, &frame) != 0; ++level) {
    lua_getinfo(L, "Sl", &frame);
    if (frame.currentline > 0) return fmt::format("{}:{}: ", frame.short_src, frame.currentline);
  }
  return {};
}

}  // namespace

void tuff::Refuse(USLogId id, fmt::string_view format, fmt::format_args args) {
  throw USLuaRefusal(id, fmt::vformat(format, args));
}

void tuff::Warn(USLogId id, fmt::string_view format, fmt::format_args args) {
  USLuaRuntime::Get().GetLog().AddWarning({id, fmt::vformat(format, args), true});
}

void USLuaLog::Divert(Sink sink) {
  mDiversion = std::move(sink);
  if (mDiversion) mReported.clear();
}

void USLuaLog::SetLevel(USLogLevel level) {
  mLevel = level;
  mReported.clear();
}

void USLuaLog::Reword(USLogId id, std::string text, USLogLevel level) {
  mWordings[id] = {std::move(text), level};
}

void USLuaLog::Write(USLogLevel level, std::string_view text) {
  if (level > mLevel) return;
  const std::string line = fmt::format("{}\n", text);
  if (mDiversion) {
    mDiversion(level, line);
  } else {
    WriteVerbatim(level, line);
  }
}

void USLuaLog::WriteNotice(std::string_view text) {
  const std::string line = fmt::format("warning: {}", text);
  if (IsFirstReport(line)) Write(USLogLevel::Warning, line);
}

void USLuaLog::WriteVerbatim(USLogLevel level, std::string_view text) {
  if (mSink) {
    mSink(level, text);
  } else {
    std::fflush(stdout);  // Keeps the order of both streams in a shared pipe.
    std::fwrite(text.data(), 1, text.size(), stderr);
  }
}

void USLuaLog::WriteError(std::string_view text) {
  ++mErrorCount;
  const std::string line = fmt::format("{}\n", text);
  if (mDiversion) mDiversion(USLogLevel::Error, line);
  WriteVerbatim(USLogLevel::Error, line);
  // The watcher is copied, because it may replace itself.
  if (const Sink watcher = mErrorWatcher) watcher(USLogLevel::Error, line);
}

bool USLuaLog::FlushWarnings(lua_State* L, std::string_view method) {
  const std::vector<Warning> warnings = std::exchange(mWaiting, {});
  if (auto* mistakes = USLuaRuntime::FindCurrentService<USLuaMistakes>())
    mistakes->count += warnings.size();
  const std::string site = CallSite(L);
  if (mStrict && !warnings.empty()) {
    const std::string message = fmt::format("{}{}: {}", site, method, warnings.front().text);
    lua_pushlstring(L, message.data(), message.size());
    return true;
  }
  for (const Warning& warning : warnings) Report(warning, site, method);
  return false;
}

void USLuaLog::FlushWarnings() {
  if (mWaiting.empty()) return;
  for (const Warning& warning : std::exchange(mWaiting, {})) Report(warning, {}, {});
}

bool USLuaLog::IsFirstReport(std::string key) {
  if (mReported.size() >= kMaxRemembered) mReported.clear();
  return mReported.insert(std::move(key)).second;
}

void USLuaLog::Report(const Warning& warning, const std::string& site, std::string_view method) {
  const bool byText = warning.oncePerText || method.empty();
  if (!IsFirstReport(fmt::format("{}{}{}", site, method, byText ? warning.text : ""))) return;
  if (mStrict) {
    WriteError(fmt::format("error: {}", warning.text));
    return;
  }
  const auto wording = mWordings.find(warning.id);
  const bool reworded = wording != mWordings.end();
  const std::string& text = reworded ? wording->second.text : warning.text;
  if (text.empty()) return;
  Write(reworded ? wording->second.level : USLogLevel::Error,
        fmt::format("{}warning: {}{}{}", site, method, method.empty() ? "" : ": ", text));
}
