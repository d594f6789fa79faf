#include "moai/transforms/MOAIColor.h"

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/core/HexColor.h"

using tuff::Color;
using tuff::Vec3;

struct MOAIColor::Rarities {
  const Color* factor = nullptr;  // Inherited from a node that is no MOAIColor.
  const Color* term = nullptr;    // Linked to ADD_COLOR.
  float opacity = 1;
  Vec3 addedColor{0};
  Color flash{0};
  USWeak<MOAIAction> flashAction;
  tuff::Shading shading;
};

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

USRef<MOAIEaseDriver> SeekOpacity(MOAIColor& color, float opacity, float length, tuff::Ease ease) {
  if (!(length > 0)) {
    color.SetOpacity(opacity);
    return {};
  }
  const float delta = tuff::Clamp01(opacity) - color.GetOpacity();
  return MOAIEaseDriver::Move(color, {{MOAIColor::ATTR_OPACITY, delta}}, length, ease, true);
}

}  // namespace

MOAIColor::MOAIColor() { RTTI_SINGLE(MOAINode) }

MOAIColor::~MOAIColor() = default;

float MOAIColor::GetOpacity() const { return mRarities ? mRarities->opacity : 1; }

void MOAIColor::SetOpacity(float opacity) {
  EditRarities().opacity = tuff::Clamp01(opacity);
  ScheduleUpdate();
}

Vec3 MOAIColor::GetAddedColor() const { return mRarities ? mRarities->addedColor : Vec3(0); }

void MOAIColor::SetAddedColor(Vec3 color) {
  EditRarities().addedColor = color;
  ScheduleUpdate();
}

MOAIAction* MOAIColor::GetFlashAction() const {
  return mRarities ? mRarities->flashAction.Get() : nullptr;
}

void MOAIColor::SetFlash(const Color& color, MOAIAction* action) {
  EditRarities().flash = color;
  mRarities->flashAction = action;
  ScheduleUpdate();
}

tuff::Shading MOAIColor::GetRareShading() const { return mRarities->shading; }

MOAIColor::Rarities& MOAIColor::EditRarities() {
  if (!mRarities) mRarities = std::make_unique<Rarities>();
  return *mRarities;
}

tuff::Float4 MOAIColor::UpdateRarities(tuff::Float4 color) {
  Rarities& rare = EditRarities();
  if (rare.factor) color *= tuff::ToFloat4(*rare.factor);
  if (rare.term) color += tuff::ToFloat4(*rare.term);
  const uint32_t overlay = tuff::Shading::Layered(tuff::PackColor(Color(rare.addedColor, 0)),
                                                  tuff::PackColor(rare.flash));
  const tuff::Shading own{tuff::Clamp01(rare.opacity), overlay};
  rare.shading = mInherited ? own.Within(mInherited->GetShading()) : own;
  const bool isUsed = rare.factor || rare.term || rare.flashAction || rare.opacity != 1 ||
                      rare.shading != tuff::Shading();
  if (!isUsed) mRarities.reset();
  return color;
}

bool MOAIColor::ApplyToLink(AttrId id, MOAIAttrOp& op) {
  const Color* source = nullptr;
  if (!op.ReceiveTrait(source)) return false;
  if (id == INHERIT_COLOR) {
    mInherited = source ? USCast<MOAIColor>(op.GetValue().object) : nullptr;
    if (mInherited) source = nullptr;
  }
  if (source || mRarities) (id == ADD_COLOR ? EditRarities().term : EditRarities().factor) = source;
  return true;
}

bool MOAIColor::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id >= ATTR_R_COL && id <= ATTR_A_COL) {
    float& channel = mColor[static_cast<int>(id - ATTR_R_COL)];
    const auto value = static_cast<float>(op.Apply(channel));
    if (op.Writes()) channel = tuff::Clamp01(value);
    return true;
  }
  if (id == ATTR_OPACITY) {
    // It is clamped only when it is used, so that an ease that overshoots still ends at its goal.
    const auto opacity = static_cast<float>(op.Apply(GetOpacity()));
    if (op.Writes()) EditRarities().opacity = opacity;
    return true;
  }
  if (id == ADD_COLOR || id == INHERIT_COLOR) return ApplyToLink(id, op);
  if (id != COLOR_TRAIT) return false;
  op.ApplyObject(this);  // A child reads the shading through this.
  return op.ProvideTrait(mFinalColor);
}

void MOAIColor::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.Constant("ATTR_R_COL", ATTR_R_COL);
  state.Constant("ATTR_G_COL", ATTR_G_COL);
  state.Constant("ATTR_B_COL", ATTR_B_COL);
  state.Constant("ATTR_A_COL", ATTR_A_COL);
  state.Constant("ATTR_OPACITY", ATTR_OPACITY);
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
  state.MethodOverload(
      "seekColor", R"(The same for a colour such as "#f80".)",
      [](MOAIColor& self, std::string_view color, float length, tuff::Ease ease) {
        const Color goal = tuff::TimesAlpha(tuff::ParseHexColor(color));
        return EaseColor<true>(self, goal.r, goal.g, goal.b, goal.a, length, ease);
      },
      "color", "length", Opt("mode", tuff::Ease::Smooth));
  state.Method(
      "setColor", "Sets the colour, by which pixels are multiplied. To fade, use setOpacity.",
      [](MOAIColor& self, float r, float g, float b, float a) {
        self.SetColor({r, g, b, a});
      },
      "r", "g", "b", Opt("a", 1.f), kUSLuaLeaf);
  state.MethodOverload(
      "setColor", R"(The same for a colour such as "#f80", whose alpha fades all four channels.)",
      [](MOAIColor& self, std::string_view color) {
        self.SetColor(tuff::TimesAlpha(tuff::ParseHexColor(color)));
      },
      "color");
  state.Method<&MOAIColor::GetOpacity>("getOpacity",
                                       "Returns its own opacity, without what it inherits.");
  state.Method<&MOAIColor::SetOpacity>("setOpacity",
                                       "Fades it and its children: 0 is unseen, and 1 is as drawn.",
                                       "opacity", kUSLuaLeaf);
  state.Method<&SeekOpacity>("seekOpacity", "Eases the opacity to a goal.", "opacity", "length",
                             Opt("mode", tuff::Ease::Smooth));
  state.Method(
      "setParent", "Multiplies by another node's colour; nil ends that.",
      [](MOAIColor& self, MOAINode* parent) {
        self.InheritFrom(parent, {{INHERIT_COLOR, COLOR_TRAIT}});
        self.ScheduleUpdate();
      },
      Opt("parent"));
}
