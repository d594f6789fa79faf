#pragma once

#include <span>

#include "moai/gfx/QuadWriter.h"
#include "moai/gfx/TextureTraits.h"

// Fitting makes a textured quad show the right texels, however a GPU rounds:
//
// - An upright quad that gives each texel a whole number of pixels has its corners moved to the
//   nearest pixel corners. That is what the nearest filter would show, without its ties.
// - The choice between the two filters is made away from the rounding at a scale of exactly 1.
// - No filter reads outside the quad's own rectangle of texels, which is called its frame.
//
// The built-in shaders do this on the GPU (gl/QuadFittingGlsl.h), at no cost to the processor.
namespace tuff {

// Lengths that differ by less than this, in pixels or texels, are taken to be equal. It covers the
// rounding of floats 200,000 pixels from the origin.
constexpr float kFittingSlack = 1.f / 32;
// Added before rounding down. It is just short of a half, so that half pixels, which are common,
// all go the same way, and it is no round number, so that no common position is a tie.
constexpr float kFittingHalf = 0.4789f;

// Fits quads for a script's shader, whose sampling Tuff cannot change, by moving their vertices.
// A frame that would be blended gives up the outer half of its edge texels.
void FitQuads(std::span<BatchVertex> vertices, const TextureTraits& texture, Vec2 viewSize);

}  // namespace tuff
