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
    // The engine's Lua functions have the same source as C functions.
    if (frame.currentline > 0 && std::string_view(frame.source) != "=[C]")
      return fmt::format("{}:{}: ", frame.short_src, frame.currentline);
  }
  return {};
}

}  // namespace

void USLuaLog::Divert(Sink sink) {
  mDiversion = std::move(sink);
  if (mDiversion) mReported.clear();
}

void USLuaLog::SetLevel(USLogLevel level) {
  mLevel = level;
  mReported.clear();
}

void USLuaLog::Reword(USLogId number, std::string text, USLogLevel level) {
  mWordingsByNumber[number] = {std::move(text), level};
}

void USLuaLog::Reword(std::string id, std::string text, std::optional<USLogLevel> level) {
  mWordingsById[std::move(id)] = {std::move(text), level};
}

std::string_view USLuaLog::GetWording(std::string_view id) const {
  const auto wording = mWordingsById.find(id);
  return wording == mWordingsById.end() ? std::string_view() : wording->second.text;
}

const USLuaLog::Wording* USLuaLog::FindWording(const USMessage& message) const {
  if (const auto own = mWordingsById.find(message.id); own != mWordingsById.end())
    return &own->second;
  const auto shared = mWordingsByNumber.find(message.number);
  return shared == mWordingsByNumber.end() ? nullptr : &shared->second;
}

bool USLuaLog::IsSilenced(const USMessage& message) const {
  const Wording* wording = FindWording(message);
  return wording && wording->text.empty();
}

void USLuaLog::Write(USLogLevel level, const USMessage& message, std::string_view prefix) {
  const Wording* wording = FindWording(message);
  if (wording) level = wording->level.value_or(level);
  if (level > mLevel || IsSilenced(message)) return;
  // An id's wording is in the text already, as only the message's maker had the values.
  const bool isReplaced = wording && !mWordingsById.contains(message.id);
  const std::string line = fmt::format("{}{}\n", prefix, isReplaced ? wording->text : message.text);
  if (mDiversion) {
    mDiversion(level, line);
  } else {
    WriteVerbatim(level, line);
  }
}

void USLuaLog::WriteNotice(const USMessage& message) {
  if (IsFirstReport("warning: " + message.text)) Write(USLogLevel::Warning, message, "warning: ");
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
  std::vector<Warning> warnings = std::exchange(mWaiting, {});
  if (auto* mistakes = USLuaRuntime::FindCurrentService<USLuaMistakes>())
    mistakes->count += warnings.size();
  std::erase_if(warnings, [&](const Warning& warning) { return IsSilenced(warning); });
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
  if (IsSilenced(warning)) return;
  const bool byText = warning.oncePerText || method.empty();
  if (!IsFirstReport(fmt::format("{}{}{}", site, method, byText ? warning.text : ""))) return;
  if (mStrict) {
    WriteError(fmt::format("error: {}", warning.text));
    return;
  }
  Write(USLogLevel::Error, warning,
        fmt::format("{}warning: {}{}", site, method, method.empty() ? "" : ": "));
}
