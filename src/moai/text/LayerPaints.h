#pragma once

#include <span>
#include <vector>

#include "moai/core/Affine3D.h"
#include "moai/text/ColrRecord.h"

// The arithmetic of the paints in an OpenType COLR table. Colours are premultiplied.
namespace tuff {

// The entry for the text's own colour, which is past the end, is white.
inline Color GetPaletteColor(std::span<const Color> palette, uint32_t index) {
  return index < palette.size() ? palette[index] : Color(1);
}

// A solid colour or a gradient.
class LayerFill {
 public:
  explicit LayerFill(const Color& color) : mStops{{0, color}} {}
  // The paint's format must be one of those from kSolid to kSweep, or their variable forms.
  LayerFill(ColrRecord paint, std::span<const Color> palette);

  size_t CountStops() const { return mStops.size(); }
  // The point is in the font's units.
  Color GetColorAt(Vec2 point) const;

 private:
  enum class Extend : uint32_t { Pad, Repeat, Reflect };

  struct Stop {
    float offset;
    Color color;
  };

  // These give a point's place on the colour line, or NaN if the gradient does not reach it.
  float LocateInLinear(Vec2 offset) const;
  float LocateInRadial(Vec2 offset) const;
  float LocateInSweep(Vec2 offset) const;

  std::vector<Stop> mStops;
  uint32_t mFormat = ColrRecord::kSolid;
  Extend mExtend = Extend::Pad;
  Vec2 mStart{0};
  Vec2 mDrift{0};  // To the end of the line, or to the second circle's centre.
  Vec2 mLevel{0};  // The direction in which a linear gradient's colour is constant.
  Vec2 mRange{0};  // The two radii, or the two angles.
};

// The paint's format must be one of those from kTransform to kSkewAround, or their variable forms.
Affine3D ReadLayerTransform(ColrRecord paint);

// The table's modes of compositing, after Porter and Duff's, which are from 0 to 11.
enum class LayerBlend : uint32_t {
  Xor = 11,
  Plus,
  Screen,
  Overlay,
  Darken,
  Lighten,
  ColorDodge,
  ColorBurn,
  HardLight,
  SoftLight,
  Difference,
  Exclusion,
  Multiply,
};

// The mode must not come after Multiply.
Color CompositeLayers(LayerBlend mode, const Color& source, const Color& backdrop);

}  // namespace tuff
