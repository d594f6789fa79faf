#include "moai/animation/MOAIEaseDriver.h"

#include <algorithm>
#include <bit>

using tuff::AttrValue;
using tuff::Ease;

constexpr AttrId kMostSoughtAttrs = 32;

MOAIEaseDriver::MOAIEaseDriver() {
  RTTI_SINGLE(MOAITimer)
  EnableFastPaths();
}

USRef<MOAIEaseDriver> MOAIEaseDriver::Move(MOAINode& target, std::span<const Change> changes,
                                           float length, Ease ease, bool isSeek) {
  USRef<MOAIEaseDriver> driver = USNew<MOAIEaseDriver>();
  const size_t count =
      std::ranges::count_if(changes, [](const Change& change) { return change.amount != 0; });
  const auto first = std::ranges::find_if(changes, &Change::attr);
  isSeek = isSeek && first != changes.end();
  driver->ReserveLinks(isSeek ? std::max<size_t>(count, 1) : count);
  int slot = 0;
  for (const Change& change : changes) {
    if (change.amount != 0) driver->SetLink(++slot, target, change.attr, change.amount, ease);
  }
  if (isSeek) {
    // One link must remember the target and the ease.
    if (count == 0) driver->SetLink(1, target, first->attr, 0, ease);
    driver->mFirstSought = first->attr;
    for (const Change& change : changes) {
      const AttrId offset = change.attr - first->attr;
      if (offset < kMostSoughtAttrs) driver->mSoughtAttrs |= 1U << offset;
    }
  }
  driver->SetSpan(0, length);
  driver->Start();
  return driver;
}

void MOAIEaseDriver::OnChained() {
  const uint32_t sought = std::exchange(mSoughtAttrs, 0);
  if (sought == 0 || !mLinks->front().target) return;
  const auto moving = std::exchange(mLinks.Change(*this), {});
  const Ease ease = moving[0].ease;
  const float shareLeft = 1 - GetProgress().Eased(ease);
  ReserveLinks(std::popcount(sought));
  int slot = 0;
  for (AttrId offset = 0; offset < kMostSoughtAttrs; ++offset) {
    if ((sought >> offset & 1U) == 0) continue;
    const auto old = std::ranges::find(moving, mFirstSought + offset, &Link::attr);
    SetLink(++slot, *moving[0].target, mFirstSought + offset, old == moving.end() ? 0 : old->amount,
            ease);
    Link& link = USSlot(mLinks.Change(*this), slot);
    link.goal = ReadTarget(link) + (GetSpanLength() > 0 ? link.amount * shareLeft : link.amount);
  }
}

void MOAIEaseDriver::OnStart() {
  for (Link& link : mLinks.Change(*this)) {
    if (link.target && !std::isnan(link.goal)) link.amount = link.goal - ReadTarget(link);
  }
  MOAITimer::OnStart();
}

void MOAIEaseDriver::SetLink(int slot, MOAINode& target, AttrId attr, float amount, Ease ease) {
  Link& link = USSlot(mLinks.Change(*this), slot);
  MOAIAttrOp probe(MOAIAttrOp::GET);
  target.ApplyAttrOp(attr, probe);
  link.target.Set(*this, &target);
  link.field = probe.GetField();
  link.attr = attr;
  link.amount = amount;
  link.ease = ease;
  mCustomEases.Keep(slot, ease);
  if (slot == 1) mTieToTarget.Set(*this, &target);
  link.chase.reset();
  link.goal = NAN;
  mSoughtAttrs = 0;
}

void MOAIEaseDriver::SetChasingLink(int slot, MOAINode& target, AttrId attr, MOAINode& source,
                                    AttrId sourceAttr, Ease ease) {
  const auto start = static_cast<float>(target.GetAttr(attr));
  SetLink(slot, target, attr, 0, ease);
  auto chase = std::make_unique<Chase>(Chase{{}, sourceAttr, start, start});
  chase->source.Set(*this, &source);
  USSlot(mLinks.Change(*this), slot).chase = std::move(chase);
}

[[gnu::flatten]] void MOAIEaseDriver::OnUpdate(float step) {
  const Progress before = GetProgress();
  Advance(step);
  const Progress after = GetProgress();
  const bool isLong = IsLong(step);

  // Neighbouring links nearly always share an ease.
  std::optional<Ease> ease;
  tuff::EaseStep curve{};
  for (const Link& link : *mLinks) {
    if (!link.target) continue;
    if (link.ease != ease) {
      ease = link.ease;
      curve = {before.Eased<double>(link.ease), after.Eased<double>(link.ease), isLong};
    }
    const float increment = link.chase
                                ? StepChase(link, static_cast<float>(curve.to), isLong)
                                : curve.GetIncrement(link.amount, [&] { return ReadTarget(link); });
    if (increment == 0) continue;
    if (link.field) {
      *link.field += increment;
      link.target->ScheduleUpdate();
    } else {
      link.target->WriteAttr(link.attr, MOAIAttrOp::ADD, AttrValue::Of(increment));
    }
  }
  EaseSteadilyIfPlain();
}

[[gnu::noinline]] void MOAIEaseDriver::EaseSteadilyIfPlain() {
  tuff::SteadyEase steady;
  if (mLinks->empty() || mLinks->size() > steady.amounts.size() || !DescribeSteadily(steady))
    return;
  const Link& first = mLinks->front();
  const auto bytesBetween = [](const void* from, const void* to) {
    return reinterpret_cast<intptr_t>(to) - reinterpret_cast<intptr_t>(from);
  };
  constexpr intptr_t kFieldSize = sizeof(float);
  // The fields must rise. Any that they skip gets an amount of zero.
  for (const Link& link : *mLinks) {
    if (!link.field || link.chase || link.target != first.target.Get() || link.ease != first.ease)
      return;
    const intptr_t index = bytesBetween(first.field, link.field) / kFieldSize;
    if (index < steady.fieldCount || index >= std::ssize(steady.amounts)) return;
    steady.amounts[index] = link.amount;
    steady.fieldCount = static_cast<uint8_t>(index + 1);
  }
  const intptr_t offset = bytesBetween(first.target.Get(), first.field);
  if (!first.target || !std::in_range<int16_t>(offset) || first.ease > Ease::LastBuiltIn) return;
  steady.target = first.target.Get();
  steady.offset = static_cast<int16_t>(offset);
  steady.ease = static_cast<uint8_t>(first.ease);
  steady.eased = GetProgress().Eased(first.ease);
  StartSteadyEase(std::move(steady));
}

float MOAIEaseDriver::ReadTarget(const Link& link) {
  if (link.field) return *link.field;
  return static_cast<float>(link.target->ReadAttr(link.attr).value_or(AttrValue()).number);
}

[[gnu::noinline]] float MOAIEaseDriver::StepChase(const Link& link, float progress,
                                                  bool isLong) const {
  Chase& chase = *link.chase;
  const std::optional<AttrValue> goal =
      chase.source ? chase.source->ReadAttr(chase.attr) : std::nullopt;
  if (!goal || RunsBackward()) return 0;
  // An ease may overshoot within its first span, but later spans go no further.
  if (GetCycle() >= 1) progress = tuff::EaseTravel(link.ease);
  const float value = chase.start + (static_cast<float>(goal->number) - chase.start) * progress;
  const float reached = std::exchange(chase.reached, value);
  return isLong ? tuff::ExactIncrement(ReadTarget(link), 0, reached, value) : value - reached;
}

void MOAIEaseDriver::RegisterLuaFuncs(USLuaState& state) {
  MOAITimer::RegisterLuaFuncs(state);
  state.Method<&MOAIEaseDriver::ReserveLinks>(
      "reserveLinks", "Discards the links and makes room for new ones.", "nLinks");
  state.Method<&MOAIEaseDriver::SetChasingLink>(
      "setLink", "Eases an attribute towards one of another node.", "idx", "target", "attrID",
      "source", "sourceAttrID", Opt("mode", Ease::Smooth));
  state.MethodOverload<&MOAIEaseDriver::SetLink>("setLink", "Eases an attribute by an amount.",
                                                 "idx", "target", "attrID", Opt("value", 0.f),
                                                 Opt("mode", Ease::Smooth));
}
