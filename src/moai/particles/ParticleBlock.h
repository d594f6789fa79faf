#pragma once

#include "moai/particles/Lanes.h"
#include "moai/particles/ParticleRandom.h"

namespace tuff {

// How many registers a script can name, and a plugin can have.
constexpr size_t kMaxParticleRegisters = 1024;

// Up to kMaxLanes consecutive particles of one state, oldest first: what scripts, forces and
// plugins work on. Each column has `count` lanes.
struct ParticleBlock {
  // The reserved registers follow these, and then the plugin's columns. From X on, the order is
  // that of a script's operands.
  enum Column : size_t { STATE, AGE, TERM, MASS, X, Y, DX, DY, FIRST_REGISTER };

  float* operator[](size_t column) const { return cells + column * stride; }
  float* GetPluginColumn(size_t index) const {
    return (*this)[FIRST_REGISTER + registerCount + index];
  }

  ParticleBlock GetLane(size_t lane) const {
    ParticleBlock single = *this;
    single.count = 1;
    single.cells += lane;
    single.timeBefore += lane;
    single.time += lane;
    return single;
  }

  size_t count;
  float* cells;
  size_t stride;
  size_t registerCount;
  // The elapsed fraction of the term, before and after this update.
  const float* timeBefore;
  const float* time;
  Color systemColor;
  ParticleRandom* random;
};

// One sprite for each particle of a block.
struct TUFF_API SpriteLanes {
  // In the order of a script's operands.
  enum Column : size_t {
    X_LOC,
    Y_LOC,
    ROT,
    X_SCL,
    Y_SCL,
    RED,
    GREEN,
    BLUE,
    OPACITY,
    GLOW,
    IDX,
    COLUMN_COUNT
  };

  float* operator[](size_t column) { return columns[column].data(); }
  const float* operator[](size_t column) const { return columns[column].data(); }

  // Sets each sprite to index 1, scale 1, no rotation and its particle's position.
  void Reset(const ParticleBlock& particles, const Color& color);

  alignas(64) std::array<Lanes, COLUMN_COUNT> columns;
};

inline void SpriteLanes::Reset(const ParticleBlock& particles, const Color& color) {
  const float* x = particles[ParticleBlock::X];
  const float* y = particles[ParticleBlock::Y];
  ForEachLane(particles.count, [this, x, y, color](size_t lane) {
    columns[X_LOC][lane] = x[lane];
    columns[Y_LOC][lane] = y[lane];
    columns[ROT][lane] = columns[GLOW][lane] = 0;
    columns[X_SCL][lane] = columns[Y_SCL][lane] = columns[IDX][lane] = 1;
    columns[RED][lane] = color.r;
    columns[GREEN][lane] = color.g;
    columns[BLUE][lane] = color.b;
    columns[OPACITY][lane] = color.a;
  });
}

}  // namespace tuff
