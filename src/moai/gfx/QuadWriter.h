#pragma once

#include "moai/gfx/ClipTransform.h"
#include "moai/gfx/TexturedQuad.h"

namespace tuff {

// What the GPU is sent for one sprite, tile or glyph. The vertex shader makes four vertices of it.
//
// Most quads have one depth and a rectangle of UVs, and fit one record. Any other is followed by an
// extension record, whose `x`, `y` and `uvs` hold each corner's z, each corner's w, and the UVs of
// corners 1 and 3. So is a quad with a Shading's overlay, which is the extension's `color`.
struct QuadRecord {
  // The parts of `flags`. The slot and the scissor are places in the batch's lists.
  static constexpr uint32_t kTextureSlot = 0xFF;
  static constexpr uint32_t kHasExtension = 1U << 8U;
  static constexpr uint32_t kIsExtension = 1U << 9U;
  // These two make a batch that blends normally add the quad, at full strength or by its alpha.
  static constexpr uint32_t kAdds = 1U << 10U;
  static constexpr uint32_t kAddsByAlpha = 1U << 11U;
  static constexpr uint32_t kScissorShift = 16;

  // The four corners, in clip space.
  Float4 x;
  Float4 y;
  Float4 uvs;  // Of corners 0 and 2.
  uint32_t color;
  uint32_t flags;
  float z;
  float w;
};

// The vertex of a shape, and of a quad that a script's shader draws.
struct BatchVertex {
  Float4 position;  // In clip space.
  Vec2 uv;
  uint32_t color;
  uint32_t padding = 0;  // Is set, since checksums read it.
};

// Writes quads into room that USDrawBuffer has reserved. It is a value, so that a loop can keep it
// in registers.
class QuadWriter {
 public:
  QuadWriter(const ClipTransform& toClip, QuadRecord* cursor, uint32_t flags, uint32_t overlay = 0)
      : mToClip(toClip), mCursor(cursor), mFlags(flags), mOverlay(overlay) {}

  void Write(const TexturedQuad& quad, uint32_t color) { WriteCorners(quad, mToClip, color); }

  // Writes the quad with its axes and origin placed; `Vec` is Vec2 or Vec3.
  template <class Vec>
  void Write(const TexturedQuad& quad, Vec xAxis, Vec yAxis, Vec origin, uint32_t color) {
    WriteCorners(quad,
                 {mToClip.TransformVector(xAxis), mToClip.TransformVector(yAxis), mToClip.z,
                  mToClip.TransformPoint(origin)},
                 color);
  }

  // Writes TexturedQuad::Of(rect, uvRect), for two Rects that are already in registers.
  void WriteRect(Float4 rect, Float4 uvRect, uint32_t color) {
    WriteRecord(__builtin_shufflevector(rect, rect, 0, 2, 2, 0),
                __builtin_shufflevector(rect, rect, 3, 3, 1, 1),
                __builtin_shufflevector(uvRect, uvRect, 0, 3, 2, 1),
                __builtin_shufflevector(uvRect, uvRect, 2, 3, 0, 1), mToClip, color);
  }

  QuadRecord* GetCursor() const { return mCursor; }

 private:
  void WriteCorners(const TexturedQuad& quad, const ClipTransform& toClip, uint32_t color) {
    const Float4 top = LoadFloats(&quad.positions[0]);
    const Float4 bottom = LoadFloats(&quad.positions[2]);
    const Float4 topUVs = LoadFloats(&quad.uvs[0]);
    const Float4 bottomUVs = LoadFloats(&quad.uvs[2]);
    WriteRecord(__builtin_shufflevector(top, bottom, 0, 2, 4, 6),
                __builtin_shufflevector(top, bottom, 1, 3, 5, 7),
                __builtin_shufflevector(topUVs, bottomUVs, 0, 1, 4, 5),
                __builtin_shufflevector(topUVs, bottomUVs, 2, 3, 6, 7), toClip, color);
  }

  // `xs` and `ys` have a lane for each corner. The UVs are those of corners 0 and 2, and 1 and 3.
  void WriteRecord(Float4 xs, Float4 ys, Float4 evenUVs, Float4 oddUVs, const ClipTransform& toClip,
                   uint32_t color) {
    const auto coordinate = [&](int axis) {
      return xs * toClip.x[axis] + ys * toClip.y[axis] + toClip.origin[axis];
    };
    const Float4 depthSlopes = __builtin_shufflevector(toClip.x, toClip.y, 2, 3, 6, 7);
    const Float4 oddUVsOfRect = __builtin_shufflevector(evenUVs, evenUVs, 2, 1, 0, 3);
    QuadRecord& record = *mCursor++;
    record = {coordinate(0), coordinate(1),    evenUVs,         color,
              mFlags,        toClip.origin[2], toClip.origin[3]};
    if ((LaneBits((depthSlopes != 0) | (oddUVs != oddUVsOfRect)) | mOverlay) != 0) [[unlikely]] {
      record.flags |= QuadRecord::kHasExtension;
      *mCursor++ = {coordinate(2), coordinate(3), oddUVs, mOverlay, QuadRecord::kIsExtension, 0, 0};
    }
  }

  ClipTransform mToClip;
  QuadRecord* mCursor;
  uint32_t mFlags;
  uint32_t mOverlay;
};

}  // namespace tuff
