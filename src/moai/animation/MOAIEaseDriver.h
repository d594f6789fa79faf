#pragma once

#include <span>

#include "moai/animation/MOAITimer.h"

// A timer that adds increments to attributes, so eases stack with each other and with direct
// writes.
class MOAIEaseDriver : public MOAITimer {
  DECL_LUA_FACTORY(MOAIEaseDriver)

 public:
  struct Change {
    AttrId attr;
    float amount;
  };

  MOAIEaseDriver();
  void RegisterLuaFuncs(USLuaState& state) override;

  // What every `move` and `seek` method returns: a driver, started under the root. A seek
  // that joins a chain measures its distances again at each start. Attribute 0 is no change.
  static USRef<MOAIEaseDriver> Move(MOAINode& target, std::span<const Change> changes, float length,
                                    tuff::Ease ease, bool isSeek = false);
  static USRef<MOAIEaseDriver> Move(MOAINode& target, std::initializer_list<Change> changes,
                                    float length, tuff::Ease ease, bool isSeek = false) {
    return Move(target, std::span(changes.begin(), changes.size()), length, ease, isSeek);
  }

  void ReserveLinks(size_t count) {
    USReserve(mLinks.Change(*this), count);
    mSoughtAttrs = 0;
  }
  void SetLink(int slot, MOAINode& target, AttrId attr, float amount, tuff::Ease ease);
  // Eases towards whatever the source's attribute is at each step.
  void SetChasingLink(int slot, MOAINode& target, AttrId attr, MOAINode& source, AttrId sourceAttr,
                      tuff::Ease ease);

 protected:
  void OnStart() override;
  void OnUpdate(float step) override;
  void OnChained() override;

 private:
  struct Chase {
    USLuaMember<MOAINode> source;
    AttrId attr;
    float start;
    float reached;
  };

  struct Link {
    float* field = nullptr;  // The attribute's storage in the target, if it is a plain member.
    float amount = 0;
    tuff::Ease ease = tuff::Ease::Smooth;
    std::unique_ptr<Chase> chase;
    USLuaMember<MOAINode> target;
    AttrId attr = 0;
    float goal = NAN;  // Set only for a seek in a chain.
  };

  // Whole spans, and the fraction of the present one.
  struct Progress {
    float cycle;
    float fraction;
    template <class Number = float>
    Number Eased(tuff::Ease ease) const {
      return Number{cycle} * tuff::EaseTravel(ease) + tuff::EaseFraction(ease, fraction);
    }
  };

  Progress GetProgress() const { return {GetCycle(), tuff::Clamp01(GetFractionOfSpan())}; }
  void EaseSteadilyIfPlain();
  float StepChase(const Link& link, float progress, bool isLong) const;
  static float ReadTarget(const Link& link);

  EaseInput<std::vector<Link, USPoolAllocator<Link>>> mLinks;
  // Until a seek joins a chain: a bit for each of its attributes, counted from the first. Those
  // that are at their goal have no link.
  AttrId mFirstSought = 0;
  uint32_t mSoughtAttrs = 0;
  USBackLink mTieToTarget;  // To that of the first link.
  tuff::EaseKeeper mCustomEases;
};
