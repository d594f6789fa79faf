#include "moai/transforms/MOAIColor.h"

#include "moai/animation/MOAIEaseDriver.h"

using tuff::Color;

namespace {

// Eases to a goal or by an amount. With a length of 0 it acts at once and returns null.
template <bool kIsSeek>
USRef<MOAIEaseDriver> EaseColor(MOAIColor& color, float r, float g, float b, float a, float length,
                                tuff::Ease ease) {
  const Color given(r, g, b, a);
  if (!(length > 0)) {
    color.SetColor(kIsSeek ? given : color.GetColor() + given);
    return {};
  }
  const Color delta = kIsSeek ? given - color.GetColor() : given;
  return MOAIEaseDriver::Move(color,
                              {{MOAIColor::ATTR_R_COL, delta.r},
                               {MOAIColor::ATTR_G_COL, delta.g},
                               {MOAIColor::ATTR_B_COL, delta.b},
                               {MOAIColor::ATTR_A_COL, delta.a}},
                              length, ease, kIsSeek);
}

}  // namespace

MOAIColor::MOAIColor() { RTTI_SINGLE(MOAINode) }

bool MOAIColor::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id >= ATTR_R_COL && id <= ATTR_A_COL) {
    float& channel = mColor[static_cast<int>(id - ATTR_R_COL)];
    const auto value = static_cast<float>(op.Apply(channel));
    if (op.Writes()) channel = tuff::Clamp01(value);
    return true;
  }
  if (id == ADD_COLOR) return op.ReceiveTrait(mAdded);
  if (id == INHERIT_COLOR) return op.ReceiveTrait(mInherited);
  return id == COLOR_TRAIT && op.ProvideTrait(mFinalColor);
}

void MOAIColor::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.Constant("ATTR_R_COL", ATTR_R_COL);
  state.Constant("ATTR_G_COL", ATTR_G_COL);
  state.Constant("ATTR_B_COL", ATTR_B_COL);
  state.Constant("ATTR_A_COL", ATTR_A_COL);
  state.Constant("ADD_COLOR", ADD_COLOR);
  state.Constant("INHERIT_COLOR", INHERIT_COLOR);
  state.Constant("COLOR_TRAIT", COLOR_TRAIT);
}

void MOAIColor::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  state.Method<&MOAIColor::GetColor>("getColor",
                                     "Returns its own r, g, b and a, without what it inherits.");
  state.Method<&EaseColor<false>>("moveColor", "Eases the colour by an amount.", "r", "g", "b", "a",
                                  "length", Opt("mode", tuff::Ease::Smooth));
  state.Method<&EaseColor<true>>("seekColor", "Eases the colour to a goal.", "r", "g", "b", "a",
                                 "length", Opt("mode", tuff::Ease::Smooth));
  state.Method(
      "setColor", "Sets the colour. It is not premultiplied, so fade all four channels.",
      [](MOAIColor& self, float r, float g, float b, float a) {
        self.SetColor({r, g, b, a});
      },
      "r", "g", "b", Opt("a", 1.f), kUSLuaLeaf);
  state.Method(
      "setParent", "Multiplies by another node's colour; nil ends that.",
      [](MOAIColor& self, MOAINode* parent) {
        self.InheritFrom(parent, {{INHERIT_COLOR, COLOR_TRAIT}});
        self.ScheduleUpdate();
      },
      Opt("parent"));
}
