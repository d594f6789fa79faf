#include "moai/audio/MOAIUntzBus.h"

#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/Mixer.h"

namespace {

constexpr int kLongestBusChain = 32;

void RefreshBusGains() {
  if (tuff::Mixer* mixer = MOAIUntzSystem::Get().FindMixer()) mixer->RefreshGains();
}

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
    if (above == this) USRefuse("a bus cannot play on itself");
    if (++length >= kLongestBusChain)
      USRefuse("buses may be nested only {} deep", kLongestBusChain);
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

void MOAIUntzBus::RegisterLuaFuncs(USLuaState& state) {
  MOAIVolume::RegisterLuaFuncs(state);
  state.Method<&MOAIUntzBus::ReadVolume>("getVolume", "The volume, from 0 to 1.");
}
