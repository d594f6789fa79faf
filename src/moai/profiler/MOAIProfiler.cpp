#include "moai/profiler/MOAIProfiler.h"

#include "moai/core/Clock.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "uslua/USLuaEmbedded.h"

using tuff::LoopPhase;
using Track = tuff::TraceFile::Track;

namespace {

constexpr std::string_view kOverlaySource =
#include "overlay.lua.inc"
    ;

// Indexed by LoopPhase.
constexpr std::array kPhaseNames{"host",    "loading", "input",     "events",
                                 "actions", "nodes",   "collector", "render"};
constexpr size_t kMostOpenSpans = 256;
constexpr size_t kMostSummedSpans = 64;
constexpr size_t kFramesPerSum = 30;

double ReadStopwatch() { return tuff::Clock::Get().GetRealTime(); }
int GetLuaKiB() { return lua_gc(USLuaRuntime::Get().GetMainThread(), LUA_GCCOUNT, 0); }

USLuaRef CountObjectsByClass() {
  std::map<std::string_view, size_t> counts;
  USLuaRuntime::Get().GetObjects().ForEach(
      [&](USLuaObject& object, bool /*recent*/) { ++counts[object.TypeName()]; });
  USLuaRef table = USLuaRef::NewTable();
  for (const auto& [name, count] : counts) table.Set(name, count);
  return table;
}

}  // namespace

void MOAIProfiler::Watch() {
  if (std::exchange(mIsWatching, true)) return;
  mPhaseStart = ReadStopwatch();
  tuff::LoopObservers::Get().Add(*this);
}

void MOAIProfiler::SetVisible(bool visible) {
  mIsVisible = visible;
  if (visible) Watch();
}

tuff::Status MOAIProfiler::StartTrace(const std::string& diskPath) {
  Report(mTrace.Close());
  mTracePath = diskPath;
  Watch();
  return mTrace.Open(diskPath);
}

void MOAIProfiler::Stop() {
  while (!mOpenSpans.empty()) EndSpan();
  if (mFrameStart) EndFrame(ReadStopwatch());
  mFrameStart.reset();
  Report(mTrace.Close());
}

void MOAIProfiler::Report(const tuff::Status& status) const {
  if (!status)
    USWarn<"file.unwritable", R"(cannot write "{}": {})", USLogId::FileNotFound>(
        mTracePath, status.GetReason());
}

void MOAIProfiler::BeginSpan(std::string_view name) {
  if (!mIsWatching) return;
  if (mOpenSpans.size() == kMostOpenSpans) {
    mOpenSpans.clear();
    USRefuse<"profiler.openSpans", "{} spans were open; each needs its endSpan">(kMostOpenSpans);
  }
  mOpenSpans.push_back({std::string(name), ReadStopwatch()});
}

void MOAIProfiler::EndSpan() {
  // The span may have begun before the profiler was started.
  if (mOpenSpans.empty()) return;
  const Span& span = mOpenSpans.back();
  const double now = ReadStopwatch();
  mTrace.AddSpan(Track::Scripts, span.name, span.start, now);
  if (mSpanSums.size() < kMostSummedSpans || mSpanSums.contains(span.name))
    mSpanSums[span.name] += now - span.start;
  mOpenSpans.pop_back();
}

void MOAIProfiler::OnPhase(LoopPhase phase) {
  const double now = ReadStopwatch();
  const auto ended = static_cast<size_t>(mPhase);
  if (mFrameStart) {
    mFrame.at(ended) += now - mPhaseStart;
    mTrace.AddSpan(Track::Engine, kPhaseNames.at(ended), mPhaseStart, now);
  }
  if (mPhase == LoopPhase::Host && phase != LoopPhase::Render) {
    if (mFrameStart) EndFrame(now);
    mFrameStart = now;
  }
  mPhase = phase;
  mPhaseStart = now;
}

void MOAIProfiler::EndFrame(double now) {
  mLastFrame = std::exchange(mFrame, {});
  for (size_t phase = 0; phase < kPhaseCount; ++phase) mPhaseSums.at(phase) += mLastFrame.at(phase);
  ++mSummedFrames;
  if (!mTrace.IsOpen()) return;
  mTrace.AddSpan(Track::Engine, "frame", mFrameStart.value_or(now), now);
  mTrace.AddCount("draw calls", now, MOAIRenderMgr::Get().GetDrawCount());
  mTrace.AddCount("objects", now, static_cast<double>(USLuaRuntime::Get().GetObjects().GetCount()));
  mTrace.AddCount("Lua KiB", now, GetLuaKiB());
  Report(mTrace.Flush());
}

USLuaRef MOAIProfiler::TakeFigures() {
  const auto frames = static_cast<double>(std::exchange(mSummedFrames, 0));
  USLuaRef figures = USLuaRef::NewTable();
  const USLuaRef phases = USLuaRef::NewTable();
  const USLuaRef spans = USLuaRef::NewTable();
  for (size_t phase = 0; phase < kPhaseCount; ++phase)
    phases.Set(kPhaseNames.at(phase), std::exchange(mPhaseSums.at(phase), 0) / frames);
  for (const auto& [name, sum] : std::exchange(mSpanSums, {})) spans.Set(name, sum / frames);
  figures.Set("phases", phases);
  figures.Set("spans", spans);
  figures.Set("classes", CountObjectsByClass());
  figures.Set("drawCalls", MOAIRenderMgr::Get().GetDrawCount());
  figures.Set("luaBytes", GetLuaKiB() * 1024.0);
  figures.Set("textureBytes", MOAIGfxDevice::Get().GetTextureMemoryUsage());
  return figures;
}

void MOAIProfiler::OnRendered() {
  const bool isFirst = !mOverlay;
  if (!mIsVisible || (isFirst && mSummedFrames == 0)) return;
  if (isFirst)
    mOverlay = tuff::CompileLua(kOverlaySource, "=[profiler]").Call().value_or(USLuaRef());
  const USLuaRef lastFrame = USLuaRef::NewTable();
  for (size_t phase = 0; phase < kPhaseCount; ++phase)
    lastFrame.Set(kPhaseNames.at(phase), mLastFrame.at(phase));
  const USLuaRef figures = isFirst || mSummedFrames >= kFramesPerSum ? TakeFigures() : USLuaRef();
  const glm::ivec2 size = MOAIGfxDevice::Get().GetWindowSize();
  const USLuaRef buffer = mOverlay.Call(size.x, size.y, lastFrame, figures).value_or(USLuaRef());
  auto* overlay = buffer.AsObject<MOAIFrameBuffer>();
  mIsVisible = overlay != nullptr;  // An overlay that has raised an error is hidden.
  if (overlay) MOAIRenderMgr::Get().RenderOver(*overlay);
}

void MOAIProfiler::RegisterLuaClass(USLuaState& state) {
  state.Function<&MOAIProfiler::BeginSpan>(
      "beginSpan", "Starts timing something, for the overlay and the trace.", "name", kUSLuaLeaf);
  state.Function<&MOAIProfiler::EndSpan>("endSpan", "Ends the latest span.", kUSLuaLeaf);
  state.Function<&MOAIProfiler::SetVisible>("setVisible", "Shows or hides the overlay.",
                                            Opt("visible", true), kUSLuaLeaf);
  state.Function<&MOAIProfiler::IsVisible>("isVisible", "Returns whether the overlay shows.");
}
