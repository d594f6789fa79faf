#pragma once

#include "moai/animation/MOAITimer.h"

// A timer that samples curves into attributes.
class MOAIAnim : public MOAITimer {
  DECL_LUA_FACTORY(MOAIAnim)

 public:
  MOAIAnim();
  void RegisterLuaFuncs(USLuaState& state) override;

  void ReserveLinks(size_t count) {
    USReserve(mLinks, count);
    ++mLinkEdits;
  }
  // A relative link adds the curve's change. The span is extended to the longest curve.
  void SetLink(int slot, MOAIAnimCurveBase& curve, MOAINode& target, AttrId attr, bool relative);
  // Relative links need the time that they move `from`.
  void Apply(std::optional<float> from, float to, bool isLong = false);

 protected:
  uint32_t CountLinkEdits() const { return mLinkEdits; }
  void OnUpdate(float step) override;

 private:
  struct Link {
    USLuaMember<MOAIAnimCurveBase> curve;
    USLuaMember<MOAINode> target;
    AttrId attr = 0;
    bool relative = false;
  };

  std::vector<Link> mLinks;
  uint32_t mLinkEdits = 0;
  float mLength = 0;
};
