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

void MOAIUntzBus::SetBus(MOAIUntzBus* bus) {
  int length = mLongestChainBelow;
  for (const MOAIUntzBus* above = bus; above; above = above->GetBus()) {
    if (above == this) USRefuse("a bus cannot play on itself");
    if (++length >= kLongestBusChain)
      USRefuse("buses may be nested only {} deep", kLongestBusChain);
  }
  length = mLongestChainBelow;
  for (MOAIUntzBus* above = bus; above; above = above->GetBus()) {
    above->mLongestChainBelow = std::max(above->mLongestChainBelow, ++length);
  }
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
