#include "moai/looks/MOAITrail.h"

#include "moai/looks/Looks.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/Options.h"

using tuff::Vec2;

namespace {

constexpr size_t kMostMarks = 4096;

USRef<MOAITrail> AddTrail(MOAILayer& layer, MOAITransformBase& target, USLuaValue color,
                          USLuaTable table) {
  const tuff::Options options(table, {"width", "endWidth", "seconds"});
  MOAITrail::Style style;
  style.width = options.GetAmount("width").value_or(style.width);
  style.endWidth = options.GetAmount("endWidth").value_or(style.endWidth);
  style.seconds = options.GetAmount("seconds").value_or(style.seconds);
  USRef<MOAITrail> trail = USNew<MOAITrail>();
  trail->SetColor(tuff::TimesAlpha(tuff::ReadColor(USLuaRef(color), "the colour")));
  trail->Follow(target, style);
  layer.InsertProp(*trail);
  // It is drawn just beneath what it follows.
  const auto* prop = target.AsType<MOAIProp>();
  if (prop && prop->GetPartition() == trail->GetPartition() && prop->GetPriority() > INT32_MIN)
    trail->SetPriority(prop->GetPriority().value_or(0) - 1);
  trail->Start();
  return trail;
}

}  // namespace

MOAITrail::MOAITrail() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIProp2D)
  RTTI_EXTEND(MOAIAction)
  RTTI_END
}

void MOAITrail::Follow(MOAITransformBase& target, const Style& style) {
  target.ForceUpdate();
  mTarget.Set(*this, &target);
  mStyle = style;
  SetNodeLink(target);
  const auto* prop = target.AsType<MOAIProp>();
  mEndsWithTarget = prop && prop->GetPartition();
}

void MOAITrail::Finish() {
  if (mTarget) ClearNodeLink(*mTarget);
  mTarget.Clear();
}

// The target has not been updated in this step, so a mark is where the last step left it. Draw adds
// the stretch from there to where it is shown.
void MOAITrail::OnUpdate(float step) {
  if (mTarget && !std::exchange(mSkipsMark, false)) {
    const Vec2 at(mTarget->GetWorldLoc());
    if (!mMarks.empty() && mMarks.back().at == at) mMarks.pop_back();
    mMarks.push_back({at, 0});
  }
  for (Mark& mark : mMarks) mark.age += std::max(step, 0.f);
  // One mark that has faded is kept, so that the tail does not end abruptly.
  const auto isFaded = [&](const Mark& mark) { return mark.age >= mStyle.seconds; };
  auto first = std::find_if_not(mMarks.begin(), mMarks.end(), isFaded);
  if (first != mMarks.begin() && first != mMarks.end()) --first;
  if (first == mMarks.begin() && mMarks.size() > kMostMarks) ++first;
  mMarks.erase(mMarks.begin(), first);

  const auto* prop = USCast<MOAIProp>(mTarget.Get());
  if (mEndsWithTarget && prop && !prop->GetPartition()) Finish();
  ScheduleUpdate();
}

void MOAITrail::OnStop() {
  Finish();
  mMarks.clear();
  if (GetPartition()) GetPartition()->EraseProp(*this);
}

MOAIProp::BoundsStatus MOAITrail::GetLocalFrame(tuff::Rect& frame) {
  if (mMarks.empty()) return BOUNDS_EMPTY;
  frame = tuff::Rect::Around(mTarget ? Vec2(mTarget->GetWorldLoc()) : mMarks[0].at);
  for (const Mark& mark : mMarks) frame.Grow(mark.at);
  const float reach = std::max(mStyle.width, mStyle.endWidth) / 2;
  mFrame = frame = {frame.xMin - reach, frame.yMin - reach, frame.xMax + reach, frame.yMax + reach};
  return BOUNDS_OK;
}

void MOAITrail::Draw() {
  LoadGfxState();
  mMesh.Reset(tuff::SmoothMesh::MeasurePixel());
  if (mMesh.GetPixel() == 0) return;
  mPoints.clear();
  for (const Mark& mark : mMarks) {
    const float past = tuff::Clamp01(mark.age / mStyle.seconds);
    const float width = mStyle.width + (mStyle.endWidth - mStyle.width) * past;
    mPoints.push_back({mark.at, width / 2, 1 - past});
  }
  if (mTarget) mPoints.push_back({Vec2(mTarget->GetDrawnMtx().origin), mStyle.width / 2});
  mMesh.AddStroke(mPoints, {});
  mMesh.Draw(GetShader(), mFrame);
}

void MOAITrail::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAITrail::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&MOAITrail::Finish>("finish", "Lets go of the target, and stops once it has faded.");
  state.Method("reset", "Forgets the way so far. Call it when the target jumps.",
               [](MOAITrail& self) {
                 self.mMarks.clear();
                 // The target's matrix is still that of its old place.
                 self.mSkipsMark = self.mTarget && self.mTarget->IsUpdateScheduled();
                 self.ScheduleUpdate();
               });
}

void tuff::RegisterTrailShortcuts(USLuaState& state) {
  state
      .Method<&AddTrail>("addTrail", "Adds a fading ribbon behind a prop, body or other transform.",
                         "target", Opt("color"), Opt("options"))
      .Takes(
          "target: MOAITransformBase, color?: string|number[], options?: { width?: number, "
          "endWidth?: number, seconds?: number }");
}
