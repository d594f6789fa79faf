#pragma once

#include <span>
#include <string>
#include <vector>

#include "moai/text/TextLayout.h"

namespace tuff {

class Typewriter;

// What effects have made of one glyph, in the layout's space.
struct GlyphPose {
  Vec2 GetYAxis() const { return {-xAxis.y, xAxis.x}; }

  Vec2 xAxis{1, 0};
  Vec2 origin{0};
  Vec3 paint{1};
  float opacity = 1;
  bool isPainted = false;  // The paint then replaces the glyph's own colour.
};

// Runs the effects of a page, at most once in a step.
class GlyphPoser {
 public:
  // Returns a pose for each glyph that is shown, or none if an effect has failed. A script's effect
  // may change the box, so the caller must then check that the layout is the same.
  std::span<const GlyphPose> Pose(const TextLayout& layout, const std::string& text,
                                  const Typewriter& typewriter);

 private:
  struct Moment {
    double time = -1;
    uint32_t layoutVersion = 0;
    size_t count = 0;

    bool operator==(const Moment&) const = default;
  };

  Moment mPosedAt;
  std::vector<GlyphPose> mPoses;
};

}  // namespace tuff
