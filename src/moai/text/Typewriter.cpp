#include "moai/text/Typewriter.h"

#include <algorithm>

#include "moai/text/TextEffects.h"

namespace tuff {

void Typewriter::Restart(uint32_t shown, uint32_t typed) {
  mShown = shown;
  mTyped = mFirstTyped = typed;
  mProgress = static_cast<float>(typed);
  mStopByte = 0;
  mTypedAt.clear();
  ++mRestartCount;
}

void Typewriter::AddTime(float seconds) {
  mProgress += mSpeed * seconds;
  // A negative speed takes glyphs back.
  if (mSpeed < 0) mTyped = static_cast<uint32_t>(std::max(ToInt(mProgress), 0));
  mFirstTyped = std::min(mFirstTyped, mTyped);
  mShown = mTyped;
}

std::span<const RichText::Stop> Typewriter::ListComingStops(const TextLayout& layout) const {
  if (!layout.rich || mFirstTyped > layout.glyphs.size()) return {};
  const size_t start = mFirstTyped > 0 ? layout.glyphs[mFirstTyped - 1].byte : 0;
  const std::vector<RichText::Stop>& stops = layout.rich->stops;
  const auto isPast = [&](const RichText::Stop& stop) {
    return stop.begin < std::max(start, mStopByte);
  };
  return std::span(stops).subspan(std::partition_point(stops.begin(), stops.end(), isPast) -
                                  stops.begin());
}

std::optional<Typewriter::Event> Typewriter::Next(const TextLayout& layout) {
  const auto& glyphs = layout.glyphs;
  const auto typed = static_cast<float>(mTyped);
  for (const RichText::Stop& stop : ListComingStops(layout)) {
    if (mProgress < typed || (mTyped < glyphs.size() && glyphs[mTyped].byte < stop.begin)) break;
    mStopByte = stop.begin + 1;
    if (!stop.cue.empty()) return Event{stop.cue};
    mProgress -= stop.seconds * mSpeed;
  }
  if (mTyped >= glyphs.size()) {
    // A finished page stays whole, though a prompt that is spelt out may gain glyphs.
    if (layout.rich && IsDone(layout)) mShown = kAll;
    return std::nullopt;
  }
  const float cost = 1 / layout.spans[glyphs[mTyped].span].pace;
  if (!(mProgress >= typed + cost)) return std::nullopt;

  const size_t first = mTyped;
  mShown = mTyped = static_cast<uint32_t>(layout.FindClusterEnd(first));
  mProgress =
      std::max(mProgress + (static_cast<float>(mTyped - first) - cost), static_cast<float>(mTyped));
  if (layout.HasEffects()) mTypedAt.resize(mTyped - mFirstTyped, TextEffects::Get().GetTime());
  return Event{{}, first};
}

bool Typewriter::IsDone(const TextLayout& layout) const {
  if (mShown < layout.glyphs.size()) return false;
  // A pause at the end of the page is waited for.
  return !layout.rich || mShown != mTyped ||
         (ListComingStops(layout).empty() && !(mProgress < static_cast<float>(mTyped)));
}

std::vector<std::string> Typewriter::ListComingCues(const TextLayout& layout) const {
  std::vector<std::string> cues;
  for (const RichText::Stop& stop : ListComingStops(layout)) {
    if (!stop.cue.empty()) cues.push_back(stop.cue);
  }
  return cues;
}

double Typewriter::GetAge(size_t glyph, double now) const {
  constexpr double kLongAgo = 3600;
  const bool wasTyped = glyph >= mFirstTyped && glyph - mFirstTyped < mTypedAt.size();
  return wasTyped ? now - mTypedAt[glyph - mFirstTyped] : kLongAgo;
}

}  // namespace tuff
