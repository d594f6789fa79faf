#include "moai/particles/SpritePool.h"

namespace tuff {
namespace {

// Packs one channel as PackColor does, in a form that vectorises across sprites.
uint32_t ChannelByte(float channel) {
  const float positive = channel > 0 ? channel : 0;
  return static_cast<uint32_t>(static_cast<int32_t>((positive < 1 ? positive : 1) * 255));
}

// A step that is a constant 1 lets the loops vectorise.
template <class Step>
TUFF_WIDEST_VECTORS void WriteSpriteRows(const SpriteLanes& sprites, size_t count,
                                         const SpritePool::Columns& to, Step step,
                                         SpritePool::Coloring coloring) {
  ForEachLane(count, [&, to](size_t lane) {
    const size_t row = lane * step;
    to.x[row] = sprites[SpriteLanes::X_LOC][lane];
    to.y[row] = sprites[SpriteLanes::Y_LOC][lane];
    to.rotation[row] = sprites[SpriteLanes::ROT][lane];
    to.xScale[row] = sprites[SpriteLanes::X_SCL][lane];
    to.yScale[row] = sprites[SpriteLanes::Y_SCL][lane];
    const float index = sprites[SpriteLanes::IDX][lane];
    to.index[row] =
        static_cast<uint32_t>(static_cast<int32_t>(std::abs(index) < 0x1p31f ? index : 0));
  });
  const auto writeColors = [&, colors = to.color](auto premultiplies) {
    ForEachLane(count, [&](size_t lane) {
      const float opacity = sprites[SpriteLanes::OPACITY][lane];
      const float light = premultiplies ? opacity : 1;
      const float cover = premultiplies ? 1 - sprites[SpriteLanes::GLOW][lane] : 1;
      colors[lane * step] = ChannelByte(sprites[SpriteLanes::RED][lane] * light) |
                            ChannelByte(sprites[SpriteLanes::GREEN][lane] * light) << 8U |
                            ChannelByte(sprites[SpriteLanes::BLUE][lane] * light) << 16U |
                            ChannelByte(opacity * cover) << 24U;
    });
  };
  if (coloring == SpritePool::Coloring::AsGiven) {
    writeColors(std::false_type());
  } else {
    writeColors(std::true_type());
  }
}

}  // namespace

void SpritePool::Reserve(size_t capacity) {
  mTable.Reserve(capacity, kColumnCount);
  mCapacity = capacity;
}

SpritePool::Columns SpritePool::GetColumns(size_t first) const {
  return {mTable.GetColumn(0) + first,          mTable.GetColumn(1) + first,
          mTable.GetColumn(2) + first,          mTable.GetColumn(3) + first,
          mTable.GetColumn(4) + first,          mTable.GetColumn<uint32_t>(5) + first,
          mTable.GetColumn<uint32_t>(6) + first};
}

SpritePool::Rows SpritePool::Open(size_t particles, size_t perParticle) {
  mCountBeforeOpen = GetCount();
  if (HasRoom()) mTable.Append(particles * perParticle);
  return {mCountBeforeOpen, perParticle};
}

void SpritePool::Write(const SpriteLanes& sprites, size_t count, Rows rows, Coloring coloring) {
  if (GetCount() == mCountBeforeOpen) return;
  if (rows.step == 1) {
    WriteSpriteRows(sprites, count, GetColumns(rows.first), std::integral_constant<size_t, 1>(),
                    coloring);
  } else {
    WriteSpriteRows(sprites, count, GetColumns(rows.first), rows.step, coloring);
  }
}

void SpritePool::Close() {
  if (GetCount() <= mCapacity) return;
  if (mCapped) {
    mTable.DropNewest(GetCount() - mCapacity);
  } else {
    mTable.DropOldest(GetCount() - mCapacity);
  }
}

}  // namespace tuff
