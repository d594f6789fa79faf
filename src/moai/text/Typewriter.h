#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "moai/text/TextLayout.h"

namespace tuff {

// Reveals a page cluster by cluster, and obeys its pauses, cues and changes of speed.
//
// Time is counted in glyphs at the normal speed. The progress is the number of glyphs typed plus
// the time that has not been spent yet, and a pause takes it below that number.
class Typewriter {
 public:
  static constexpr uint32_t kAll = UINT32_MAX;

  // A cue, or else a cluster that has just been shown.
  struct Event {
    std::string cue;
    size_t firstGlyph = 0;
  };

  uint32_t GetShown() const { return mShown; }
  // Shows `shown` glyphs until the next step, which goes on from `typed`.
  void Restart(uint32_t shown, uint32_t typed);
  // Counts the restarts, by which a caller notices one that its listener has made.
  uint32_t GetRestartCount() const { return mRestartCount; }
  void SetSpeed(float glyphsPerSecond) { mSpeed = glyphsPerSecond; }

  void AddTime(float seconds);
  // Spends time up to the next event, and returns nothing if there is too little.
  std::optional<Event> Next(const TextLayout& layout);
  bool IsDone(const TextLayout& layout) const;
  std::vector<std::string> ListComingCues(const TextLayout& layout) const;
  // The seconds since a glyph was typed, or an hour if it was shown in another way. `now` is the
  // time of TextEffects.
  double GetAge(size_t glyph, double now) const;

 private:
  std::span<const RichText::Stop> ListComingStops(const TextLayout& layout) const;

  uint32_t mShown = kAll;
  uint32_t mTyped = 0;
  uint32_t mFirstTyped = 0;
  uint32_t mRestartCount = 0;
  float mProgress = 0;
  float mSpeed = 24;
  size_t mStopByte = 0;          // The stops before it have been obeyed.
  std::vector<double> mTypedAt;  // From mFirstTyped on, if the page has effects.
};

}  // namespace tuff
