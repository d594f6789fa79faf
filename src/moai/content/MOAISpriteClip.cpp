#include "moai/content/MOAISpriteClip.h"

#include <unordered_map>

#include "moai/content/MOAISpriteDeck.h"
#include "moai/scene/MOAIProp.h"

namespace {

// Kept apart from the props, so that those without a clip pay nothing.
struct ClipsOfProps : tuff::Service<ClipsOfProps> {
  std::unordered_map<const MOAIProp*, MOAISpriteClip*> latest;
};

}  // namespace

MOAISpriteClip::MOAISpriteClip() {
  RTTI_SINGLE(MOAIAnim)
  EnableFastPaths();
}

MOAISpriteClip::~MOAISpriteClip() { LeaveProp(); }

void MOAISpriteClip::LeaveProp() {
  mProp = nullptr;
  ClipsOfProps* clips = mListedUnder ? ClipsOfProps::Find() : nullptr;
  if (!clips) return;
  // Another prop may have been given the address since.
  const auto entry = clips->latest.find(std::exchange(mListedUnder, nullptr));
  if (entry != clips->latest.end() && entry->second == this) clips->latest.erase(entry);
}

bool MOAISpriteClip::IsOnProp() const { return mProp && mDeck && mProp->GetDeck() == mDeck.Get(); }

MOAISpriteClip* MOAISpriteClip::FindOn(const MOAIProp& prop) {
  const auto& latest = ClipsOfProps::Get().latest;
  const auto entry = latest.find(&prop);
  return entry != latest.end() && entry->second->mProp == &prop ? entry->second : nullptr;
}

MOAISpriteClip* MOAISpriteClip::FindPlayingOn(const MOAIProp& prop) {
  MOAISpriteClip* clip = FindOn(prop);
  return clip && clip->IsBusy() ? clip : nullptr;
}

MOAISpriteClip* MOAISpriteClip::PlayOn(MOAIProp& prop, std::string_view name,
                                       std::optional<Mode> mode) {
  auto* deck = USCast<MOAISpriteDeck>(prop.GetDeck());
  if (!deck) USRefuse<"clip.deckKind", "the prop's deck must be a MOAISpriteDeck">();
  const auto entry = deck->GetAtlas().clips.find(name);
  if (entry == deck->GetAtlas().clips.end()) {
    USRefuse<"clip.unknown", "the deck has no clip called \"{}\"">(tuff::Excerpt(name));
  }
  MOAISpriteClip* playing = FindPlayingOn(prop);
  if (playing && playing->mName == name && (!mode || mode == playing->mModeAtStart)) return playing;
  if (USLuaRuntime::Get().DeclineLeafCall()) return nullptr;

  const USRef<MOAISpriteClip> clip = USNew<MOAISpriteClip>();
  clip->mModeAtStart = mode.value_or(entry->second.loops ? Mode::Loop : Mode::Normal);
  clip->SetMode(clip->mModeAtStart);
  clip->mName = name;
  clip->mDeck.Set(*clip, deck);
  clip->LinkFrames();

  MOAISpriteClip* previous = FindOn(prop);
  if (previous) previous->LeaveProp();
  clip->mProp = &prop;
  clip->mListedUnder = &prop;
  ClipsOfProps::Get().latest[&prop] = clip;
  clip->Start();
  clip->Apply(std::nullopt, clip->GetTime());
  // The previous clip is stopped last, as its listener may play yet another.
  if (previous) previous->Stop();
  return clip;
}

void MOAISpriteClip::StopOn(MOAIProp& prop) {
  MOAISpriteClip* clip = FindOn(prop);
  if (!clip) return;
  clip->Stop();
  clip->LeaveProp();
}

void MOAISpriteClip::LinkFrames() {
  mDeckLoadCount = mDeck->GetLoadCount();
  const tuff::AtlasData& atlas = mDeck->GetAtlas();
  const auto entry = atlas.clips.find(mName);
  if (entry == atlas.clips.end()) return LeaveProp();

  const USRef<MOAIAnimCurve> curve = USNew<MOAIAnimCurve>();
  curve->ReserveKeys(entry->second.steps.size());
  double time = 0;
  int slot = 0;
  for (const tuff::AtlasClip::Step& step : entry->second.steps) {
    curve->SetKey(++slot, static_cast<float>(time), static_cast<float>(step.index),
                  tuff::Ease::Flat, 1);
    time += step.seconds;
  }
  ReserveLinks(1);
  SetLink(1, *curve, *this, ATTR_FRAME, false);
  mFrames = curve.Get();
  mLinkEditsOfFrames = CountLinkEdits();
  mFrameEnd = mFrameStart;
  SetCurve(curve);
  SetSpan(0, static_cast<float>(time));
}

void MOAISpriteClip::OnUpdate(float step) {
  if (IsOnProp() && mDeckLoadCount != mDeck->GetLoadCount()) LinkFrames();
  if (!IsOnProp()) return;
  const float from = GetTime();
  Advance(step);
  // Most steps stay within one frame. A script may have set the prop's index, or other links.
  const float time = GetTime();
  if (time > mFrameStart && time < mFrameEnd && CountLinkEdits() == mLinkEditsOfFrames && mProp &&
      tuff::ItemOf(mProp->GetIndex()) == mFrame) {
    return;
  }
  Apply(from, time, IsLong(step));
  FindFrameTimes();
}

void MOAISpriteClip::FindFrameTimes() {
  if (!mFrames) return;
  const std::vector<MOAIAnimCurve::Key>& keys = mFrames->GetKeys();
  const auto next = std::ranges::upper_bound(keys, GetTime(), {}, &MOAIAnimCurve::Key::time);
  mFrameStart = next == keys.begin() ? -INFINITY : next[-1].time;
  mFrameEnd = next == keys.end() ? INFINITY : next->time;
}

bool MOAISpriteClip::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id != ATTR_FRAME) return MOAIAnim::ApplyAttrOp(id, op);
  mFrame = USLuaNumberTo<uint32_t>(op.Apply(mFrame));
  mFrameEnd = mFrameStart;  // `apply` may have given the frame of another time.
  if (op.Writes() && IsOnProp()) {
    const uint32_t index = mFrame | (mProp->GetIndex() & ~tuff::kTileItemMask);
    if (index != mProp->GetIndex()) mProp->SetIndex(index);
  }
  return true;
}

void MOAISpriteClip::RegisterLuaClass(USLuaState& state) {
  MOAIAnim::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAISpriteClip::RegisterLuaFuncs(USLuaState& state) {
  MOAIAnim::RegisterLuaFuncs(state);
  state.Method(
      "getLength", "Returns the seconds that all its frames take.",
      [](MOAISpriteClip& self) { return self.GetSpanLength(); }, kUSLuaLeaf);
  state.Method<&MOAISpriteClip::GetName>("getName", "Returns the clip's name.");
}

void MOAISpriteClip::RegisterPropFuncs(USLuaState& state) {
  state.Method("getClip", "Returns the name and the anim of the clip that is playing, or nil.",
               [](MOAIProp& self) -> std::optional<std::pair<std::string_view, MOAISpriteClip*>> {
                 MOAISpriteClip* clip = FindPlayingOn(self);
                 if (!clip) return std::nullopt;
                 return std::pair(std::string_view(clip->mName), clip);
               });
  state.Method<&MOAISpriteClip::PlayOn>(
      "playClip",
      "Plays a clip of its MOAISpriteDeck, unless it is playing already, and returns the anim.",
      "name", Opt("mode"), kUSLuaLeaf);
  state.Method<&MOAISpriteClip::StopOn>("stopClip", "Stops its clip at the present frame.");
}
