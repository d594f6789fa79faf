#include "moai/animation/MOAIAnim.h"

namespace {

// The change between two samples, rounded so that the attribute takes all of it.
tuff::Vec4 ExactChange(const tuff::AttrValue& present, const tuff::Vec4& from,
                       const tuff::Vec4& to) {
  using Kind = tuff::AttrValue::Kind;
  if (present.kind == Kind::Rotation) return to - from;
  const tuff::Vec4 fields = present.kind == Kind::Number
                                ? tuff::Vec4(static_cast<float>(present.number))
                                : present.vector;
  tuff::Vec4 change;
  for (int part = 0; part < tuff::Vec4::length(); ++part) {
    change[part] = tuff::ExactIncrement(fields[part], 0, from[part], to[part]);
  }
  return change;
}

}  // namespace

MOAIAnim::MOAIAnim() {
  RTTI_SINGLE(MOAITimer)
  EnableFastPaths();
}

void MOAIAnim::SetLink(int slot, MOAIAnimCurveBase& curve, MOAINode& target, AttrId attr,
                       bool relative) {
  Link& link = USSlot(mLinks, slot);
  if (!target.HasAttr(attr)) return;
  ++mLinkEdits;
  link.curve.Set(*this, &curve);
  link.target.Set(*this, &target);
  link.attr = attr;
  link.relative = relative;
  mLength = std::max(mLength, curve.GetLength());
  SetSpan(GetSpanStart(), mLength);
}

void MOAIAnim::Apply(std::optional<float> from, float to, bool isLong) {
  for (const Link& link : mLinks) {
    if (!link.curve || !link.target) continue;
    const MOAIAnimCurveBase& curve = *link.curve;
    if (!link.relative) {
      link.target->WriteAttr(link.attr, MOAIAttrOp::SET, curve.ToAttrValue(curve.Sample(to)));
    } else if (from) {
      const tuff::Vec4 first = curve.Sample(*from);
      const tuff::Vec4 last = curve.Sample(to);
      const auto present = isLong ? link.target->ReadAttr(link.attr) : std::nullopt;
      const tuff::Vec4 change = present ? ExactChange(*present, first, last) : last - first;
      link.target->WriteAttr(link.attr, MOAIAttrOp::ADD, curve.ToAttrValue(change));
    }
  }
}

void MOAIAnim::OnUpdate(float step) {
  const float from = GetTime();
  Advance(step);
  Apply(from, GetTime(), IsLong(step));
}

void MOAIAnim::RegisterLuaFuncs(USLuaState& state) {
  MOAITimer::RegisterLuaFuncs(state);
  state.Method(
      "apply", "Applies all links for a move between two times; the timer stays.",
      [](MOAIAnim& self, float from, float to) { self.Apply(from, to); }, "t0", "t1");
  state.MethodOverload(
      "apply", "Applies the absolute links at a time; the timer stays.",
      [](MOAIAnim& self, float time) { self.Apply(std::nullopt, time); }, Opt("t0", 0.f));
  state.Method(
      "getLength", "Returns the length of the longest curve linked.",
      [](MOAIAnim& self) { return self.mLength; }, kUSLuaLeaf);
  state.Method<&MOAIAnim::ReserveLinks>(
      "reserveLinks", "Discards the links and makes room for new ones.", "nLinks");
  state.Method<&MOAIAnim::SetLink>(
      "setLink", "Drives an attribute with a curve, and ends the span at the longest curve.",
      "linkID", "curve", "target", "attrID", Opt("asDelta", false));
}
