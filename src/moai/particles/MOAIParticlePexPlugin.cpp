#include "moai/particles/MOAIParticlePexPlugin.h"

#include "moai/core/Bounds.h"
#include "moai/files/FileSystem.h"

using tuff::ForEachLane;
using tuff::ParticleBlock;
using tuff::PexFile;
using tuff::SpriteLanes;

namespace {

// The sprite's columns that a PexFile::Look gives, in its order.
constexpr std::array kLookColumns{SpriteLanes::RED,     SpriteLanes::GREEN, SpriteLanes::BLUE,
                                  SpriteLanes::OPACITY, SpriteLanes::X_SCL, SpriteLanes::ROT};

enum PexColumn : size_t {
  ORIGIN_X,
  ORIGIN_Y,
  START_LOOK,
  FINISH_LOOK = START_LOOK + kLookColumns.size(),
  MOTION = FINISH_LOOK + kLookColumns.size(),
  // Under gravity.
  VELOCITY_X = MOTION,
  VELOCITY_Y,
  RADIAL_ACCELERATION,
  TANGENTIAL_ACCELERATION,
  PEX_COLUMN_COUNT,
  // When circling.
  ANGLE = MOTION,
  DEGREES_PER_SECOND,
  START_RADIUS,
  END_RADIUS,
};

void DrawColumn(const ParticleBlock& particles, size_t column, tuff::RandomRange range) {
  particles.random->Fill(particles.GetPluginColumn(column), particles.count, range);
}

void DrawLook(const ParticleBlock& particles, size_t column, const PexFile::Look& look) {
  for (const PexFile::Varied& channel : look.color) {
    DrawColumn(particles, column++, channel.GetPositiveRange());
  }
  DrawColumn(particles, column++, look.size.GetPositiveRange());
  DrawColumn(particles, column, look.rotation.GetRange());
}

void Launch(const PexFile& file, const ParticleBlock& particles) {
  for (size_t lane = 0; lane < particles.count; ++lane) {
    float& dx = particles[ParticleBlock::DX][lane];
    float& dy = particles[ParticleBlock::DY][lane];
    // A particle at rest may have a velocity of -0, whose angle would be 180 degrees.
    const bool isAimed = file.angle.variance == 0 && (dx != 0 || dy != 0);
    const float aim = isAimed ? std::atan2(dy, dx) * tuff::kDegreesPerRadian : 0;
    const tuff::SinCos heading =
        tuff::SinCosDegrees(particles.random->Draw(file.angle.GetRange()) + aim);
    const float speed = particles.random->Draw(file.speed.GetRange());
    dx = heading.cos;
    dy = heading.sin;
    particles.GetPluginColumn(VELOCITY_X)[lane] = dx * speed;
    particles.GetPluginColumn(VELOCITY_Y)[lane] = dy * speed;
  }
  DrawColumn(particles, RADIAL_ACCELERATION, file.radialAcceleration.GetRange());
  DrawColumn(particles, TANGENTIAL_ACCELERATION, file.tangentialAcceleration.GetRange());
}

float SecondsPassed(const ParticleBlock& particles, size_t lane) {
  return (particles.time[lane] - particles.timeBefore[lane]) * particles[ParticleBlock::TERM][lane];
}

// The block is a copy, so that the compiler knows that writing its columns leaves it alone.
void Fly(tuff::Vec2 gravity, const ParticleBlock particles) {
  ForEachLane(particles.count, [&](size_t lane) {
    const auto own = [&](size_t column) -> float& {
      return particles.GetPluginColumn(column)[lane];
    };
    float& x = particles[ParticleBlock::X][lane];
    float& y = particles[ParticleBlock::Y][lane];
    const tuff::Vec2 out = tuff::UnitOrZero({x - own(ORIGIN_X), y - own(ORIGIN_Y)});
    const float radial = own(RADIAL_ACCELERATION);
    const float tangential = own(TANGENTIAL_ACCELERATION);
    const float seconds = SecondsPassed(particles, lane);
    own(VELOCITY_X) += (gravity.x + radial * out.x - tangential * out.y) * seconds;
    own(VELOCITY_Y) += (gravity.y + radial * out.y + tangential * out.x) * seconds;
    x += own(VELOCITY_X) * seconds;
    y += own(VELOCITY_Y) * seconds;
  });
}

void Circle(const ParticleBlock particles) {
  float* angle = particles.GetPluginColumn(ANGLE);
  ForEachLane(particles.count, [&](size_t lane) {
    angle[lane] +=
        particles.GetPluginColumn(DEGREES_PER_SECOND)[lane] * SecondsPassed(particles, lane);
  });
  const tuff::SinCosLanes turns = tuff::SinCosLanes::OfDegrees(angle, particles.count);
  ForEachLane(particles.count, [&](size_t lane) {
    const auto own = [&](size_t column) { return particles.GetPluginColumn(column)[lane]; };
    const float radius =
        own(START_RADIUS) + (own(END_RADIUS) - own(START_RADIUS)) * particles.time[lane];
    particles[ParticleBlock::X][lane] = own(ORIGIN_X) - radius * turns.cos[lane];
    particles[ParticleBlock::Y][lane] = own(ORIGIN_Y) - radius * turns.sin[lane];
  });
}

}  // namespace

MOAIParticlePexPlugin::MOAIParticlePexPlugin() { RTTI_SINGLE(MOAIParticlePlugin) }

USRef<MOAIParticlePexPlugin> MOAIParticlePexPlugin::Load(std::string_view path) {
  std::optional<PexFile> file = PexFile::Load(path);
  if (!file) return nullptr;
  USRef<MOAIParticlePexPlugin> plugin = USNew<MOAIParticlePexPlugin>();
  plugin->mPath = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  plugin->SetFile(std::move(*file));
  return plugin;
}

bool MOAIParticlePexPlugin::Reload(const tuff::FileChange& change) {
  if (mPath.empty() || !IsChanged(change, mPath)) return false;
  std::optional<PexFile> file = PexFile::Load(tuff::FileSystem::Get().GetRelativePath(mPath));
  if (file) SetFile(std::move(*file));
  return true;
}

void MOAIParticlePexPlugin::SetFile(PexFile file) {
  mFile = std::move(file);
  ++mLoadCount;
  if (mFile.picture.IsEmpty()) {
    mEmbeddedTexture.Clear();
  } else {
    if (!mEmbeddedTexture) mEmbeddedTexture.Set(*this, USNew<MOAITexture>());
    mEmbeddedTexture->SetBitmap(std::move(mFile.picture));
  }
  if (mFlipped) UpdateFlipped();
}

MOAIParticlePexPlugin* MOAIParticlePexPlugin::GetFlipped() {
  if (mOriginal) return mOriginal;
  if (mFlipped) return mFlipped;
  mFlipped.Set(*this, USNew<MOAIParticlePexPlugin>());
  mFlipped->mOriginal.Set(*mFlipped, this);
  UpdateFlipped();
  return mFlipped;
}

void MOAIParticlePexPlugin::UpdateFlipped() {
  mFlipped->mFile = mFile;
  mFlipped->mFile.FlipY();
  mFlipped->mLoadCount = mLoadCount;
  mFlipped->mEmbeddedTexture.Set(*mFlipped, mEmbeddedTexture.Get());
}

float MOAIParticlePexPlugin::GetSecondsPerParticle() const {
  return mFile.maxParticles > 0 ? mFile.GetRenewalSeconds() / static_cast<float>(mFile.maxParticles)
                                : 0;
}

float MOAIParticlePexPlugin::GetEmission() const {
  constexpr float kShortestInterval = 0.05f;
  const float seconds = GetSecondsPerParticle();
  return seconds > 0 && seconds < kShortestInterval ? std::ceil(kShortestInterval / seconds) : 1;
}

size_t MOAIParticlePexPlugin::GetSize() const {
  size_t size = 4;
  const auto count = [&](std::initializer_list<PexFile::Varied> values) {
    for (const PexFile::Varied& value : values) size += value.variance != 0 ? 1 : 0;
  };
  count({mFile.lifespan, mFile.angle, mFile.speed, mFile.radialAcceleration,
         mFile.tangentialAcceleration, mFile.maxRadius, mFile.minRadius});
  for (const PexFile::Look& look : {mFile.start, mFile.finish}) {
    count({look.color[0], look.color[1], look.color[2], look.color[3], look.size, look.rotation});
  }
  return size;
}

size_t MOAIParticlePexPlugin::GetColumnCount() const { return PEX_COLUMN_COUNT; }

void MOAIParticlePexPlugin::OnInit(const ParticleBlock& particles) {
  std::copy_n(particles[ParticleBlock::X], particles.count, particles.GetPluginColumn(ORIGIN_X));
  std::copy_n(particles[ParticleBlock::Y], particles.count, particles.GetPluginColumn(ORIGIN_Y));
  DrawLook(particles, START_LOOK, mFile.start);
  DrawLook(particles, FINISH_LOOK, mFile.finish);
  if (!mFile.isRadial) return Launch(mFile, particles);
  DrawColumn(particles, ANGLE, mFile.angle.GetRange());
  DrawColumn(particles, DEGREES_PER_SECOND, mFile.degreesPerSecond.GetRange());
  DrawColumn(particles, START_RADIUS, mFile.maxRadius.GetRange());
  DrawColumn(particles, END_RADIUS, mFile.minRadius.GetRange());
}

void MOAIParticlePexPlugin::OnRender(const ParticleBlock& particles, SpriteLanes& sprites) {
  if (mFile.isRadial) {
    Circle(particles);
  } else {
    Fly(mFile.gravity, particles);
  }
  for (size_t i = 0; i < kLookColumns.size(); ++i) {
    const float* start = particles.GetPluginColumn(START_LOOK + i);
    const float* finish = particles.GetPluginColumn(FINISH_LOOK + i);
    const float* time = particles.time;
    float* look = sprites[kLookColumns[i]];
    ForEachLane(particles.count, [&](size_t lane) {
      look[lane] = start[lane] + (finish[lane] - start[lane]) * time[lane];
    });
  }
  std::copy_n(sprites[SpriteLanes::X_SCL], particles.count, sprites[SpriteLanes::Y_SCL]);
  std::copy_n(particles[ParticleBlock::X], particles.count, sprites[SpriteLanes::X_LOC]);
  std::copy_n(particles[ParticleBlock::Y], particles.count, sprites[SpriteLanes::Y_LOC]);
}

void MOAIParticlePexPlugin::RegisterLuaClass(USLuaState& state) {
  state.Function<&Load>("load", "Returns a plugin for a .pex file; nothing if it cannot be read.",
                        "fileName");
}

void MOAIParticlePexPlugin::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIParticlePexPlugin;
  MOAIParticlePlugin::RegisterLuaFuncs(state);
  state.Method(
      "getBlendMode", "Returns the two factors for the system's setBlendMode.",
      [](Self& self) { return std::pair(self.mFile.sourceFactor, self.mFile.destinationFactor); },
      kUSLuaLeaf);
  state.Method(
      "getDuration", "Returns for how many seconds to emit; -1 is for ever.",
      [](Self& self) { return self.mFile.duration; }, kUSLuaLeaf);
  state.Method<&Self::GetEmbeddedTexture>(
      "getEmbeddedTexture",
      "Returns the texture in the file; nil if it has none, or the named one exists.");
  state.Method<&Self::GetFlipped>(
      "getFlipped", "Returns a plugin for the same file, whose y runs the other way.");
  state.Method<&Self::GetEmission>("getEmission",
                                   "Returns the number for an emitter's setEmission.");
  state.Method<&Self::GetFrequency>("getFrequency",
                                    "Returns the seconds for an emitter's setFrequency.");
  state.Method(
      "getLifespan", "Returns the range for the state's setTerm.",
      [](Self& self) {
        const tuff::RandomRange range = self.mFile.lifespan.GetPositiveRange();
        return std::pair(range.min, range.max);
      },
      kUSLuaLeaf);
  state.Method(
      "getMaxParticles", "Returns how many particles and sprites to reserve.",
      [](Self& self) { return self.mFile.maxParticles; }, kUSLuaLeaf);
  state.Method(
      "getRect", "Returns the rectangle for an emitter's setRect.",
      [](Self& self) {
        const tuff::Vec2 reach = self.mFile.positionVariance;
        return tuff::Rect{0 - reach.x, 0 - reach.y, reach.x, reach.y};
      },
      kUSLuaLeaf);
  state.Method("getTextureName", "Returns the absolute path of the texture.",
               [](Self& self) { return self.mFile.texturePath; });
}
