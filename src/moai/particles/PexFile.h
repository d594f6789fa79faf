#pragma once

#include <optional>
#include <string>

#include "moai/core/Math.h"
#include "moai/gfx/RenderState.h"
#include "moai/images/Bitmap.h"
#include "moai/particles/ParticleRandom.h"

namespace tuff {

// The settings in a Particle Designer file. What the file leaves out is 0.
struct PexFile {
  struct Varied {
    RandomRange GetRange() const { return {value - variance, value + variance}; }
    RandomRange GetPositiveRange() const {
      return {std::max(0.f, value - variance), value + variance};
    }

    float value = 0;
    float variance = 0;
  };

  // What changes steadily over a particle's life.
  struct Look {
    std::array<Varied, 4> color;
    Varied size;
    Varied rotation;
  };

  // Warns, and gives nothing, if the file cannot be read or is not XML.
  static std::optional<PexFile> Load(std::string_view path);

  // Makes the effect move as its mirror image in the x axis.
  void FlipY();
  // The seconds in which the effect makes `maxParticles`.
  float GetRenewalSeconds() const {
    return lifespan.value > 0 ? lifespan.value : std::max(lifespan.GetPositiveRange().max, 0.f) / 2;
  }

  std::string texturePath;
  Bitmap picture;  // The embedded one, premultiplied, if no file is at that path.
  BlendFactor sourceFactor = BlendFactor::Zero;
  BlendFactor destinationFactor = BlendFactor::Zero;
  int32_t maxParticles = 0;
  float duration = 0;
  Vec2 positionVariance{0};
  Varied lifespan;
  Varied angle;
  Look start;
  Look finish;

  // Particles either fly under gravity, or circle their birthplace.
  bool isRadial = false;

  Vec2 gravity{0};
  Varied speed;
  Varied radialAcceleration;
  Varied tangentialAcceleration;

  Varied maxRadius;
  Varied minRadius;
  Varied degreesPerSecond;
};

}  // namespace tuff
