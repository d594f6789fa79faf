#include "moai/audio/EffectRack.h"

#include <algorithm>
#include <cmath>

#include "moai/audio/OpenAL.h"

namespace tuff {
namespace {

// The frequencies of the shelves, which are fixed.
constexpr float kHighShelfHertz = 5000;
constexpr float kLowShelfHertz = 250;

// OpenAL has no filter with a cut-off. Its shelves are biquads of slope 1, whose response at w
// times their fixed frequency is |H|^2 = g^2 (g^2 w^4 + 1) / (w^4 + g^2). For a small gain g that
// is a Butterworth filter of the second order, with its cut-off at the square root of g. This
// solves |H|^2 = 1/2 for g.
float FindShelfGain(double w) {
  constexpr double kLeastGain = 0.001;
  const double fourth = w * w * w * w;
  return static_cast<float>(
      std::max(std::sqrt(2 * fourth / (1 + std::sqrt(1 + 8 * fourth * fourth))), kLeastGain));
}

}  // namespace

float FindHighShelfGain(float hertz) {
  constexpr float kHighestHeard = 20000;
  return hertz < kHighestHeard ? FindShelfGain(hertz / kHighShelfHertz) : 1;
}

float FindLowShelfGain(float hertz) {
  constexpr float kLowestHeard = 20;
  return hertz > kLowestHeard ? FindShelfGain(kLowShelfHertz / hertz) : 1;
}

uint32_t EffectRack::AffirmSlot(const std::shared_ptr<const BusLevel>& bus) {
  auto reverb = std::find_if(mReverbs.begin(), mReverbs.end(),
                             [&](const Reverb& each) { return each.bus.lock() == bus; });
  if (reverb == mReverbs.end()) {
    ALuint slot = 0;
    alGetError();
    alGenAuxiliaryEffectSlots(1, &slot);
    if (alGetError() != AL_NO_ERROR) return 0;
    reverb = mReverbs.insert(reverb, {bus, slot, 0});
  }
  if (reverb->decay != bus->reverb.decay) {
    reverb->decay = bus->reverb.decay;
    ALuint effect = 0;
    alGenEffects(1, &effect);
    alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect, AL_REVERB_GAIN, 1);
    alEffectf(effect, AL_REVERB_DECAY_TIME, reverb->decay);
    alAuxiliaryEffectSloti(reverb->slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
    alDeleteEffects(1, &effect);
  }
  return reverb->slot;
}

EffectRack::Route EffectRack::FindRoute(const std::shared_ptr<const BusLevel>& bus, int rate) {
  if (!bus) return {};
  Route route{bus->GetShelves()};
  // A shelf above half the rate would be unstable.
  if (static_cast<float>(rate) <= 2 * kHighShelfHertz) route.shelves.high = 1;
  for (const auto* level = &bus; *level; level = &(*level)->parent) {
    if ((*level)->reverb.amount == 0) continue;
    route.slot = AffirmSlot(*level);
    route.send = (*level)->reverb.amount;
    break;
  }
  return route;
}

void EffectRack::Connect(std::span<const uint32_t> sources, const Route& route) {
  if (mFilter == 0) {
    alGenFilters(1, &mFilter);
    alFilteri(mFilter, AL_FILTER_TYPE, AL_FILTER_BANDPASS);
  }
  const auto filter = static_cast<ALint>(mFilter);
  alFilterf(mFilter, AL_BANDPASS_GAINHF, route.shelves.high);
  alFilterf(mFilter, AL_BANDPASS_GAINLF, route.shelves.low);
  alFilterf(mFilter, AL_BANDPASS_GAIN, 1);
  for (const ALuint source : sources) alSourcei(source, AL_DIRECT_FILTER, filter);
  alFilterf(mFilter, AL_BANDPASS_GAIN, route.send);
  for (const ALuint source : sources) {
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(route.slot), 0, filter);
  }
}

void EffectRack::DropUnused() {
  std::erase_if(mReverbs, [](const Reverb& reverb) {
    if (reverb.bus.expired()) alDeleteAuxiliaryEffectSlots(1, &reverb.slot);
    return reverb.bus.expired();
  });
}

void EffectRack::Clear() {
  for (const Reverb& reverb : mReverbs) alDeleteAuxiliaryEffectSlots(1, &reverb.slot);
  mReverbs.clear();
  if (mFilter != 0) alDeleteFilters(1, &mFilter);
  mFilter = 0;
}

}  // namespace tuff
