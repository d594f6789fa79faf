#pragma once

#include "moai/particles/ColumnQueue.h"
#include "moai/particles/ParticleBlock.h"

namespace tuff {

// A system's sprites, oldest first. Sprites are added in three steps, Open, Write and Close, so
// that a block can write one sprite of every particle at a time and still keep each particle's
// sprites together.
class TUFF_API SpritePool {
 public:
  // Lane i is written to row first + i * step.
  struct Rows {
    size_t first;
    size_t step;
  };
  enum class Coloring { AsGiven, ByOpacityAndGlow };

  // Valid until the pool changes.
  struct Columns {
    float* x;
    float* y;
    float* rotation;
    float* xScale;
    float* yScale;
    uint32_t* color;  // See PackColor.
    uint32_t* index;
  };

  void Reserve(size_t capacity);
  void SetCapped(bool capped) { mCapped = capped; }
  // While there is no deck to draw them, sprites are dropped.
  void SetAccepting(bool accepting) { mAccepting = accepting; }
  void Clear() { mTable.Clear(); }

  size_t GetCount() const { return mTable.GetRowCount(); }
  bool HasRoom() const { return mAccepting && mCapacity > (mCapped ? GetCount() : 0); }
  Columns GetColumns(size_t first = 0) const;

  // Makes room for `perParticle` sprites of each of `particles`, all of which must be written.
  Rows Open(size_t particles, size_t perParticle);
  void Write(const SpriteLanes& sprites, size_t count, Rows rows, Coloring coloring);
  // Drops what does not fit.
  void Close();

 private:
  static constexpr size_t kColumnCount = 7;

  ColumnQueue mTable;
  size_t mCapacity = 0;
  size_t mCountBeforeOpen = 0;
  bool mCapped = false;
  bool mAccepting = false;
};

}  // namespace tuff
