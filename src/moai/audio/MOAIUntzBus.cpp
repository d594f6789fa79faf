#include "moai/audio/MOAIUntzBus.h"

#include <algorithm>
#include <cmath>

#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/Mixer.h"
#include "moai/core/MOAIContext.h"

namespace {

constexpr int kLongestBusChain = 32;

void RefreshBusGains() {
  if (tuff::Mixer* mixer = MOAIUntzSystem::Get().FindMixer()) mixer->RefreshGains();
}

struct BusesWithEffects : tuff::Service<BusesWithEffects> {
  std::vector<USWeak<MOAIUntzBus>> all;
};

float CheckBusValue(const char* what, float value, float least, float most) {
  if (!(value >= least && value <= most)) {
    USRefuse<"value.range", "{} must be from {:g} to {:g}, got {}">(what, least, most, value);
  }
  return value;
}

float CheckFadeSeconds(float seconds) { return CheckBusValue("the fade", seconds, 0, 3600); }
float CheckHertz(float hertz) { return CheckBusValue("the frequency", hertz, 1, 100000); }

}  // namespace

MOAIUntzBus::MOAIUntzBus() { RTTI_SINGLE(MOAIVolume) }

MOAIUntzBus::~MOAIUntzBus() { LeaveBusAbove(); }

int MOAIUntzBus::MeasureChainBelow() const {
  int longest = 0;
  for (const MOAIUntzBus* below : mBusesBelow)
    longest = std::max(longest, below->MeasureChainBelow() + 1);
  return longest;
}

void MOAIUntzBus::LeaveBusAbove() {
  if (MOAIUntzBus* above = std::exchange(mBusAbove, nullptr)) above->mBusesBelow.erase(this);
}

void MOAIUntzBus::SetBus(MOAIUntzBus* bus) {
  int length = MeasureChainBelow();
  for (const MOAIUntzBus* above = bus; above; above = above->GetBus()) {
    if (above == this) USRefuse<"bus.ownParent", "a bus cannot play on itself">();
    if (++length >= kLongestBusChain)
      USRefuse<"bus.tooDeep", "buses may be nested only {} deep">(kLongestBusChain);
  }
  LeaveBusAbove();
  mBusAbove = bus;
  if (bus) bus->mBusesBelow.insert(this);
  MOAIVolume::SetBus(bus);
  mLevel->parent = bus ? bus->mLevel : nullptr;
  RefreshBusGains();
}

void MOAIUntzBus::WriteVolume(float volume) {
  if (std::exchange(mLevel->volume, volume) != volume) RefreshBusGains();
}

float MOAIUntzBus::Fade::Advance(std::optional<Goal> wanted, float seconds) {
  const Goal next = wanted.value_or(Goal{0, goal.seconds});
  if (next.amount != goal.amount) distance = std::abs(next.amount - amount);
  goal = next;
  const float reach = goal.seconds > 0 ? distance * seconds / goal.seconds : INFINITY;
  amount = std::clamp(goal.amount, amount - reach, amount + reach);
  return amount;
}

void MOAIUntzBus::SetLowPass(std::optional<float> hertz, float fadeSeconds) {
  const float gain = hertz ? tuff::FindHighShelfGain(CheckHertz(*hertz)) : 1;
  mLowPass.Set({-std::log(gain), CheckFadeSeconds(fadeSeconds)});
  StartEffects();
}

void MOAIUntzBus::SetHighPass(std::optional<float> hertz, float fadeSeconds) {
  const float gain = hertz ? tuff::FindLowShelfGain(CheckHertz(*hertz)) : 1;
  mHighPass.Set({-std::log(gain), CheckFadeSeconds(fadeSeconds)});
  StartEffects();
}

void MOAIUntzBus::SetReverb(float amount, float decay, float fadeSeconds) {
  mReverb.Set({{CheckBusValue("the amount", amount, 0, 1), CheckFadeSeconds(fadeSeconds)},
               CheckBusValue("the decay", decay, 0.1f, 20)});
  StartEffects();
}

void MOAIUntzBus::DuckUnder(MOAIUntzBus* other, float volume, float fadeSeconds) {
  if (other == this) USRefuse<"bus.ownDuck", "a bus cannot duck under itself">();
  mDucking.Set({{1 - CheckBusValue("the volume", volume, 0, 1), CheckFadeSeconds(fadeSeconds)},
                other ? other->mLevel : nullptr});
  StartEffects();
}

void MOAIUntzBus::StartEffects() {
  if (!std::exchange(mHasEffects, true)) BusesWithEffects::Get().all.emplace_back(this);
  if (UpdateEffects(0)) RefreshBusGains();
}

bool MOAIUntzBus::UpdateEffects(float seconds) {
  const tuff::Shelves shelves{std::exp(-mLowPassFade.Advance(mLowPass.Get(), seconds)),
                              std::exp(-mHighPassFade.Advance(mHighPass.Get(), seconds))};

  // A reverb that is fading out keeps its decay.
  const std::optional<Reverb> room = mReverb.Get();
  const tuff::ReverbLevel reverb{
      mReverbFade.Advance(room ? std::optional(room->goal) : std::nullopt, seconds),
      room && room->goal.amount > 0 ? room->decay : mLevel->reverb.decay};

  const std::optional<Ducking> duck = mDucking.Get();
  const std::shared_ptr<const tuff::BusLevel> under = duck ? duck->under.lock() : nullptr;
  tuff::Mixer* mixer = MOAIUntzSystem::Get().FindMixer();
  const bool ducks = duck && under && mixer && mixer->IsSounding(*under);
  const float ducking =
      1 - mDuckingFade.Advance(ducks ? std::optional(duck->goal) : std::nullopt, seconds);

  const bool hasChanged =
      shelves != mLevel->shelves || reverb != mLevel->reverb || ducking != mLevel->ducking;
  mLevel->shelves = shelves;
  mLevel->reverb = reverb;
  mLevel->ducking = ducking;
  return hasChanged;
}

void MOAIUntzBus::UpdateAll(double seconds) {
  std::vector<USWeak<MOAIUntzBus>>& buses = BusesWithEffects::Get().all;
  bool hasChanged = std::erase_if(buses, [](const MOAIUntzBus* bus) { return !bus; }) > 0;
  for (MOAIUntzBus* bus : buses) {
    if (bus->UpdateEffects(static_cast<float>(std::max(seconds, 0.0)))) hasChanged = true;
  }
  if (hasChanged) RefreshBusGains();
}

void MOAIUntzBus::RegisterLuaFuncs(USLuaState& state) {
  MOAIVolume::RegisterLuaFuncs(state);
  state.Method<&MOAIUntzBus::DuckUnder>(
      "duckUnder",
      "Lowers this bus to a share of its volume while another is heard; nil ends that.",
      Opt("other"), Opt("volume", 0.3f), Opt("fadeSeconds", 0.2f));
  state.Method<&MOAIUntzBus::SetHighPass>("setHighPass",
                                          "Cuts what is below a frequency; nil is off.",
                                          Opt("hertz"), Opt("fadeSeconds", 0.f));
  state.Method<&MOAIUntzBus::SetLowPass>("setLowPass",
                                         "Cuts what is above a frequency; nil is off.",
                                         Opt("hertz"), Opt("fadeSeconds", 0.f));
  state.Method<&MOAIUntzBus::SetReverb>(
      "setReverb", "Adds the echoes of a room, by an amount from 0 to 1.", Opt("amount", 0.f),
      Opt("decaySeconds", 1.5f), Opt("fadeSeconds", 0.f));
  state.Method<&MOAIUntzBus::ReadVolume>("getVolume", "The volume, from 0 to 1.");
}
