#include "moai/particles/ParticleOpcodes.h"

#include <functional>

#include "moai/animation/Ease.h"

namespace tuff::opcodes {
namespace {

float DegreesOf(float y, float x) { return std::atan2(y, x) * kDegreesPerRadian; }

// std::floor is a call, not an instruction, on the oldest processors that we compile for.
float Floor(float value) {
  const bool isWhole = !(std::abs(value) < 0x1p23f);
  const auto truncated = static_cast<float>(static_cast<int32_t>(isWhole ? 0 : value));
  return isWhole ? value : truncated - (truncated > value ? 1.f : 0.f);
}

float Wrapped(float value, float low, float high) {
  const float length = high - low;
  const float shifted = value - length * Floor((value - low) / length);
  // Rounding can leave the result just outside the range.
  const bool inside = shifted >= low && shifted < high;
  return value >= low && value < high ? value : inside ? shifted : low;
}

float Cycled(float value, float low, float high) {
  const float height = std::abs(high - low);
  const float phase = Wrapped(value - low, 0, 2 * height);
  return low + (phase < height ? phase : 2 * height - phase);
}

float Sine(float sin, float /*cos*/) { return sin; }
float Cosine(float /*sin*/, float cos) { return cos; }
float Tangent(float sin, float cos) { return sin / cos; }

template <auto kPick>
void RunTrigonometry(const ParticleOperands& operands) {
  const SinCosLanes turns = SinCosLanes::OfRadians(operands.inputs[0], operands.particles.count);
  float* result = operands.results[0];
  ForEachLane(operands.particles.count,
              [&](size_t lane) { result[lane] = kPick(turns.sin[lane], turns.cos[lane]); });
}

template <class VectorAt>
void WriteVectors(const ParticleOperands& operands, VectorAt vectorAt) {
  float* x = operands.results[0];
  float* y = operands.results[1];
  ForEachLane(operands.particles.count, [&](size_t lane) {
    const Vec2 vector = vectorAt(lane);
    x[lane] = vector.x;
    y[lane] = vector.y;
  });
}

void RunAngleVec(const ParticleOperands& operands) {
  const SinCosLanes turns = SinCosLanes::OfDegrees(operands.inputs[0], operands.particles.count);
  WriteVectors(operands, [&](size_t lane) { return Vec2(turns.cos[lane], turns.sin[lane]); });
}

void RunNorm(const ParticleOperands& operands) {
  WriteVectors(operands, [inputs = operands.inputs](size_t lane) {
    return UnitOrZero({inputs[0][lane], inputs[1][lane]});
  });
}

float DrawBetweenInputs(const ParticleOperands& operands, size_t lane) {
  return operands.particles.random->Draw({operands.inputs[0][lane], operands.inputs[1][lane]});
}

void RunRand(const ParticleOperands& operands) {
  for (size_t lane = 0; lane < operands.particles.count; ++lane) {
    operands.results[0][lane] = DrawBetweenInputs(operands, lane);
  }
}

void RunRandVec(const ParticleOperands& operands) {
  for (size_t lane = 0; lane < operands.particles.count; ++lane) {
    const float length = DrawBetweenInputs(operands, lane);
    const SinCos turn = SinCosDegrees(operands.particles.random->Draw({0, 360}));
    operands.results[0][lane] = turn.cos * length;
    operands.results[1][lane] = turn.sin * length;
  }
}

void RunTime(const ParticleOperands& operands) {
  std::copy_n(operands.particles.time, operands.particles.count, operands.results[0]);
}

void RunColor(const ParticleOperands& operands) {
  for (int channel = 0; channel < 4; ++channel) {
    std::fill_n(operands.results[static_cast<size_t>(channel)], operands.particles.count,
                operands.particles.systemColor[channel]);
  }
}

// Calls `work` with the mode's curve as a type of its own, so that loops hold no switch.
template <uint32_t kType = 0, class Work>
void WithCurve(uint32_t mode, Work work) {
  if constexpr (kType <= static_cast<uint32_t>(Ease::SoftSmooth)) {
    if (mode != kType) return WithCurve<kType + 1>(mode, work);
    work([](float time) { return EaseFraction(static_cast<Ease>(kType), time); });
  } else {
    work([mode](float time) { return RareEaseFraction(static_cast<Ease>(mode), time); });
  }
}

TUFF_WIDEST_VECTORS void RunEase(const ParticleOperands& operands) {
  float* result = operands.results[0];
  const float* from = operands.inputs[0];
  const float* to = operands.inputs[1];
  const float* time = operands.particles.time;
  WithCurve(operands.mode, [&](auto curve) {
    ForEachLane(operands.particles.count, [&](size_t lane) {
      result[lane] = from[lane] + (to[lane] - from[lane]) * curve(time[lane]);
    });
  });
}

TUFF_WIDEST_VECTORS void RunEaseDelta(const ParticleOperands& operands) {
  float* result = operands.results[0];
  const float* from = operands.inputs[0];
  const float* to = operands.inputs[1];
  const float* before = operands.particles.timeBefore;
  const float* time = operands.particles.time;
  WithCurve(operands.mode, [&](auto curve) {
    ForEachLane(operands.particles.count, [&](size_t lane) {
      result[lane] += (to[lane] - from[lane]) * (curve(time[lane]) - curve(before[lane]));
    });
  });
}

}  // namespace

constexpr ParticleOpcode kAdd = OpcodeOf<std::plus<>{}, 2>();
constexpr ParticleOpcode kAngleVec{2, 1, RunAngleVec, false, 2};
constexpr ParticleOpcode kColor{4, 0, RunColor, false, 3};
constexpr ParticleOpcode kCos{1, 1, RunTrigonometry<Cosine>};
constexpr ParticleOpcode kCycle = OpcodeOf<Cycled, 3>();
constexpr ParticleOpcode kDiv = OpcodeOf<std::divides<>{}, 2>();
constexpr ParticleOpcode kEase{1, 2, RunEase, true};
constexpr ParticleOpcode kEaseDelta{1, 2, RunEaseDelta, true};
constexpr ParticleOpcode kMul = OpcodeOf<std::multiplies<>{}, 2>();
constexpr ParticleOpcode kNorm{2, 2, RunNorm, false, 2};
constexpr ParticleOpcode kRand{1, 2, RunRand};
constexpr ParticleOpcode kRandVec{2, 2, RunRandVec};
constexpr ParticleOpcode kSet = OpcodeOf<std::identity{}, 1>();
constexpr ParticleOpcode kSin{1, 1, RunTrigonometry<Sine>};
constexpr ParticleOpcode kSub = OpcodeOf<std::minus<>{}, 2>();
constexpr ParticleOpcode kTan{1, 1, RunTrigonometry<Tangent>};
constexpr ParticleOpcode kTime{1, 0, RunTime};
constexpr ParticleOpcode kVecAngle = OpcodeOf<DegreesOf, 2>();
constexpr ParticleOpcode kWrap = OpcodeOf<Wrapped, 3>();

}  // namespace tuff::opcodes
