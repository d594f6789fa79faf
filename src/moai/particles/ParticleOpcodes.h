#pragma once

#include <utility>

#include "moai/particles/ParticleBlock.h"

namespace tuff {

// An instruction's operands, as columns of `particles.count` lanes. Any two may be the same column.
struct ParticleOperands {
  static constexpr size_t kMaxResults = 4;
  static constexpr size_t kMaxInputs = 4;

  const ParticleBlock& particles;
  std::array<float*, kMaxResults> results;
  std::array<const float*, kMaxInputs> inputs;
  uint32_t mode;
};

// A kind of instruction. Lua passes its destinations, then its inputs, then its mode if it has one.
struct ParticleOpcode {
  size_t resultCount;
  size_t inputCount;
  void (*run)(const ParticleOperands& operands);
  // The mode is a plain number, such as an ease type.
  bool hasMode = false;
  // Nothing is written unless this many of the first destinations are registers.
  size_t requiredResults = 0;
};

template <auto kFunction, size_t... kInput>
constexpr ParticleOpcode OpcodeOf(std::index_sequence<kInput...> /*inputs*/) {
  return {1, sizeof...(kInput), [](const ParticleOperands& operands) {
            float* result = operands.results[0];
            const auto inputs = operands.inputs;
            ForEachLane(operands.particles.count,
                        [&](size_t lane) { result[lane] = kFunction(inputs[kInput][lane]...); });
          }};
}

// The opcode whose one result is `kFunction` of `kInputs` floats, lane by lane.
template <auto kFunction, size_t kInputs>
constexpr ParticleOpcode OpcodeOf() {
  return OpcodeOf<kFunction>(std::make_index_sequence<kInputs>());
}

namespace opcodes {

extern const ParticleOpcode kAdd, kAngleVec, kColor, kCos, kCycle, kDiv, kEase, kEaseDelta, kMul,
    kNorm, kRand, kRandVec, kSet, kSin, kSub, kTan, kTime, kVecAngle, kWrap;

}  // namespace opcodes
}  // namespace tuff
