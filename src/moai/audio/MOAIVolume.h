#pragma once

#include "moai/animation/MOAIEaseDriver.h"

class MOAIUntzBus;

// What sounds and buses share: a volume that can be linked, eased and faded, and a bus to play on.
class MOAIVolume : public virtual MOAINode {
 public:
  enum : AttrId { ATTR_VOLUME = tuff::FirstAttrOf("MOAIUntzSound") };

  MOAIVolume();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Ends a running fade.
  void SetVolume(float volume);
  // Without a length, these act at once and return null. The first two add up with other eases.
  USRef<MOAIEaseDriver> MoveVolume(float delta, float length, tuff::Ease ease);
  USRef<MOAIEaseDriver> SeekVolume(float goal, float length, tuff::Ease ease);
  USRef<MOAIEaseDriver> FadeTo(float goal, float length, tuff::Ease ease);

  MOAIUntzBus* GetBus() const { return mBus; }
  virtual void SetBus(MOAIUntzBus* bus);

 protected:
  // Returns the parent action for eases, or null for the current scope.
  virtual MOAIAction* FindHomeOfEases() const;
  virtual float ReadVolume() const = 0;
  virtual void WriteVolume(float volume) = 0;

 private:
  USRef<MOAIEaseDriver> EaseVolume(float delta, float length, tuff::Ease ease, bool isSeek);
  void StopFade();

  USWeak<MOAIEaseDriver> mFade;
  USLuaMember<MOAIUntzBus> mBus;
};
