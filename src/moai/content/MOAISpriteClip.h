#pragma once

#include "moai/animation/MOAIAnim.h"

class MOAIProp;
class MOAISpriteDeck;

// Plays one of a sprite deck's clips on a prop. The animation drives an attribute of the clip,
// which forwards it to the prop. So the clip does not keep the prop alive, and it stops writing as
// soon as a listener replaces it.
class MOAISpriteClip : public MOAIAnim {
  DECL_LUA_FACTORY(MOAISpriteClip)

 public:
  MOAISpriteClip();
  ~MOAISpriteClip() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  static void RegisterPropFuncs(USLuaState& state);
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  bool IsDone() override { return !IsOnProp() || MOAIAnim::IsDone(); }

  // Replaces the prop's clip, unless that is this one and has not ended. Refuses an unknown name.
  static MOAISpriteClip* PlayOn(MOAIProp& prop, std::string_view name,
                                std::optional<Mode> mode = {});
  static void StopOn(MOAIProp& prop);
  // Returns null once the prop's clip has ended.
  static MOAISpriteClip* FindPlayingOn(const MOAIProp& prop);

  const std::string& GetName() const { return mName; }

 protected:
  void OnUpdate(float step) override;

 private:
  enum : AttrId { ATTR_FRAME = tuff::FirstAttrOf("MOAISpriteClip") };

  static MOAISpriteClip* FindOn(const MOAIProp& prop);
  bool IsOnProp() const;
  void LinkFrames();
  void LeaveProp();
  void FindFrameTimes();

  USWeak<MOAIProp> mProp;
  const MOAIProp* mListedUnder = nullptr;
  USLuaMember<MOAISpriteDeck> mDeck;
  std::string mName;
  Mode mModeAtStart = Mode::Loop;
  uint32_t mDeckLoadCount = 0;
  uint32_t mFrame = 1;
  // The curve that LinkFrames made, and the times between which it gives mFrame.
  USWeak<MOAIAnimCurve> mFrames;
  uint32_t mLinkEditsOfFrames = 0;
  float mFrameStart = 0;
  float mFrameEnd = 0;
};
