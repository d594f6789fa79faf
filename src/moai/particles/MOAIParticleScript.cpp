#include "moai/particles/MOAIParticleScript.h"

#include <bit>

#include "moai/animation/Ease.h"

using tuff::ParticleBlock;
using tuff::ParticleOperands;
using tuff::SpriteLanes;
using tuff::SpritePool;

namespace {

constexpr double kOperandKindUnit = 0x1p32;
constexpr size_t kMaxSpritesPerParticle = 4096;

void CheckNotFrozen(bool isFrozen) {
  if (isFrozen)
    USRefuse<"particles.scriptInUse",
             "a script takes no more instructions once it is given to a state">();
}

bool IsReserved(size_t column, const ParticleBlock& particles) {
  return column < ParticleBlock::FIRST_REGISTER + particles.registerCount;
}

}  // namespace

MOAIParticleScript::MOAIParticleScript() { RTTI_SINGLE(USLuaObject) }

double MOAIParticleScript::Pack(Kind kind, uint32_t payload) {
  return static_cast<int>(kind) * kOperandKindUnit + payload;
}

double MOAIParticleScript::PackConst(float value) {
  return Pack(Kind::Constant, std::bit_cast<uint32_t>(value));
}

double MOAIParticleScript::PackReg(uint32_t number) {
  if (number > tuff::kMaxParticleRegisters) {
    USRefuse<"particles.register", "register {} is outside 1 to {}">(static_cast<int32_t>(number),
                                                                     tuff::kMaxParticleRegisters);
  }
  return Pack(Kind::Particle, number + ParticleBlock::DY - ParticleBlock::X);
}

double MOAIParticleScript::PackLiveReg(uint32_t number) {
  return Pack(Kind::Live, (number - 1) % std::tuple_size_v<decltype(mLiveRegisters)>);
}

// An operand that names no register is the constant 0.
MOAIParticleScript::Operand MOAIParticleScript::Unpack(double packed) {
  if (!(packed >= 0 && packed < 256 * kOperandKindUnit)) return {};
  const auto kind = static_cast<Kind>(static_cast<uint8_t>(packed / kOperandKindUnit));
  const auto payload = USLuaNumberTo<uint32_t>(packed);
  const auto within = [kind](size_t index, size_t end) {
    return index < end ? Operand{kind, static_cast<uint16_t>(index)} : Operand();
  };
  switch (kind) {
    case Kind::Constant:
      return {.constant = std::bit_cast<float>(payload)};
    case Kind::Particle:
      return within(ParticleBlock::X + payload,
                    ParticleBlock::FIRST_REGISTER + tuff::kMaxParticleRegisters);
    case Kind::Sprite:
      return within(payload, SpriteLanes::COLUMN_COUNT);
    case Kind::Live:
      return within(payload, std::tuple_size_v<decltype(mLiveRegisters)>);
  }
  return {};
}

void MOAIParticleScript::Append(const tuff::ParticleOpcode& opcode,
                                std::span<const double> arguments) {
  CheckNotFrozen(mFrozen);
  size_t taken = 0;
  const auto next = [&] { return taken < arguments.size() ? arguments[taken++] : 0; };
  Instruction instruction{&opcode};
  for (size_t i = 0; i < opcode.resultCount; ++i) {
    instruction.results.at(i) = Unpack(next());
    if (i < opcode.requiredResults && instruction.results[i].kind == Kind::Constant) return;
  }
  for (size_t i = 0; i < opcode.inputCount; ++i) {
    const double packed = next();
    if (packed != 0 && packed < kOperandKindUnit) {
      USWarn<"particles.plainNumber",
             "the plain number {0} reads as 0; write MOAIParticleScript.packConst({0})">(packed);
    }
    instruction.inputs.at(i) = Unpack(packed);
  }
  if (opcode.hasMode) instruction.mode = static_cast<uint32_t>(tuff::CheckEase(next()));

  for (Operand& input : instruction.inputs) NoteUse(input);
  for (Operand& result : instruction.results) {
    NoteUse(result);
    if (result.kind == Kind::Live) mWritesLiveRegisters = true;
  }
  mInstructions.push_back(instruction);
}

void MOAIParticleScript::NoteUse(Operand& operand) {
  if (operand.kind == Kind::Sprite && mSpriteCount == 0) mUsesSpriteBeforeOpening = true;
  if (operand.kind != Kind::Particle || operand.index < ParticleBlock::FIRST_REGISTER) return;
  const auto named = std::find(mNamedColumns.begin(), mNamedColumns.end(), operand.index);
  operand.spareColumn = static_cast<uint16_t>(named - mNamedColumns.begin());
  if (named == mNamedColumns.end()) mNamedColumns.push_back(operand.index);
}

void MOAIParticleScript::AppendSprite() {
  CheckNotFrozen(mFrozen);
  if (mSpriteCount == kMaxSpritesPerParticle) {
    USRefuse<"particles.spriteCount", "a script can make at most {} sprites">(
        kMaxSpritesPerParticle);
  }
  mInstructions.emplace_back();
  ++mSpriteCount;
}

void MOAIParticleScript::SetLiveRegister(uint32_t operand, float value) {
  const uint32_t index = operand & 0xffU;
  if (index < mLiveRegisters.size()) mLiveRegisters[index] = value;
}

void MOAIParticleScript::Run(const ParticleBlock& particles, SpritePool& sprites,
                             SpritePool::Rows rows) {
  if (!mWritesLiveRegisters) return RunTogether(particles, sprites, rows);
  for (size_t lane = 0; lane < particles.count; ++lane) {
    RunTogether(particles.GetLane(lane), sprites, {rows.first + lane * rows.step, 1});
  }
}

void MOAIParticleScript::RunTogether(const ParticleBlock& particles, SpritePool& sprites,
                                     SpritePool::Rows rows) {
  for (size_t spare = 0; spare < mNamedColumns.size(); ++spare) {
    if (IsReserved(mNamedColumns[spare], particles)) continue;
    mSpareColumns.resize(mNamedColumns.size());
    std::fill_n(mSpareColumns[spare].data(), particles.count, 0);
  }
  SpriteLanes sprite;
  if (mUsesSpriteBeforeOpening) {
    for (tuff::Lanes& column : sprite.columns) std::fill_n(column.data(), particles.count, 0);
  }

  bool spriteIsOpen = false;
  const auto emit = [&] {
    if (!spriteIsOpen) return;
    sprites.Write(sprite, particles.count, rows, SpritePool::Coloring::ByOpacityAndGlow);
    ++rows.first;
  };
  for (const Instruction& instruction : mInstructions) {
    if (instruction.opcode) {
      Execute(instruction, particles, sprite);
    } else {
      emit();
      sprite.Reset(particles, particles.systemColor);
      spriteIsOpen = true;
    }
  }
  emit();
}

// Returns null for an operand that is the same in every lane.
inline float* MOAIParticleScript::FindColumn(const Operand& operand, const ParticleBlock& particles,
                                             SpriteLanes& sprite) {
  switch (operand.kind) {
    case Kind::Particle:
      return IsReserved(operand.index, particles) ? particles[operand.index]
                                                  : mSpareColumns[operand.spareColumn].data();
    case Kind::Sprite:
      return sprite[operand.index];
    case Kind::Live:
      return particles.count == 1 ? &mLiveRegisters[operand.index] : nullptr;
    case Kind::Constant:
      break;
  }
  return nullptr;
}

void MOAIParticleScript::Execute(const Instruction& instruction, const ParticleBlock& particles,
                                 SpriteLanes& sprite) {
  alignas(64) std::array<tuff::Lanes, ParticleOperands::kMaxInputs> repeated;
  tuff::Lanes discarded;
  const auto filled = [count = particles.count](tuff::Lanes& lanes, float value) {
    tuff::ForEachLane(count, [&](size_t lane) { lanes[lane] = value; });
    return lanes.data();
  };

  ParticleOperands operands{particles, {}, {}, instruction.mode};
  for (size_t i = 0; i < instruction.opcode->resultCount; ++i) {
    float* column = FindColumn(instruction.results[i], particles, sprite);
    operands.results[i] = column ? column : filled(discarded, 0);
  }
  for (size_t i = 0; i < instruction.opcode->inputCount; ++i) {
    const Operand& input = instruction.inputs[i];
    const float* column = FindColumn(input, particles, sprite);
    const float value = input.kind == Kind::Live ? mLiveRegisters[input.index] : input.constant;
    operands.inputs[i] = column ? column : filled(repeated[i], value);
  }
  instruction.opcode->run(operands);
}

void MOAIParticleScript::RegisterLuaClass(USLuaState& state) {
  uint32_t payload = 0;
  for (const char* name : {"PARTICLE_X", "PARTICLE_Y", "PARTICLE_DX", "PARTICLE_DY"}) {
    state.Constant(name, Pack(Kind::Particle, payload++));
  }
  payload = 0;
  for (const char* name :
       {"SPRITE_X_LOC", "SPRITE_Y_LOC", "SPRITE_ROT", "SPRITE_X_SCL", "SPRITE_Y_SCL", "SPRITE_RED",
        "SPRITE_GREEN", "SPRITE_BLUE", "SPRITE_OPACITY", "SPRITE_GLOW", "SPRITE_IDX"}) {
    state.Constant(name, Pack(Kind::Sprite, payload++));
  }
  state.Function<&PackConst>("packConst", "Returns the operand for a number.", "value", kUSLuaLeaf);
  state.Function<&PackLiveReg>(
      "packLiveReg", "Returns the operand for one of the 16 registers that all particles share.",
      "regIdx", kUSLuaLeaf);
  state.Function<&PackReg>("packReg", "Returns the operand for one of a particle's own registers.",
                           "regIdx", kUSLuaLeaf);
}

void MOAIParticleScript::RegisterLuaFuncs(USLuaState& state) {
  using namespace tuff::opcodes;
  BindOpcode<kAdd>(state, "add", "r0 = v0 + v1.", "r0", "v0", "v1");
  BindOpcode<kAngleVec>(state, "angleVec", "r0, r1 = the unit vector at v0 degrees.", "r0", "r1",
                        "v0");
  BindOpcode<kColor>(state, "color", "r0 to r3 = the system's own red, green, blue and alpha.",
                     "r0", "r1", "r2", "r3");
  BindOpcode<kCos>(state, "cos", "r0 = the cosine of v0 radians.", "r0", "v0");
  BindOpcode<kCycle>(state, "cycle", "r0 = v0 folded back and forth between v1 and v2.", "r0", "v0",
                     "v1", "v2");
  BindOpcode<kDiv>(state, "div", "r0 = v0 / v1.", "r0", "v0", "v1");
  BindOpcode<kEase>(state, "ease", "r0 = the value that eases from v0 to v1 over the term.", "r0",
                    "v0", "v1", "easeType");
  BindOpcode<kEaseDelta>(state, "easeDelta",
                         "Adds to r0 this update's part of an ease from v0 to v1.", "r0", "v0",
                         "v1", "easeType");
  BindOpcode<kMul>(state, "mul", "r0 = v0 * v1.", "r0", "v0", "v1");
  BindOpcode<kNorm>(state, "norm", "r0, r1 = the vector v0, v1 at unit length.", "r0", "r1", "v0",
                    "v1");
  BindOpcode<kRand>(state, "rand", "r0 = a random number from v0 to v1.", "r0", "v0", "v1");
  BindOpcode<kRandVec>(state, "randVec", "r0, r1 = a random vector with a length from v0 to v1.",
                       "r0", "r1", "v0", "v1");
  BindOpcode<kSet>(state, "set", "r0 = v0.", "r0", "v0");
  BindOpcode<kSin>(state, "sin", "r0 = the sine of v0 radians.", "r0", "v0");
  BindOpcode<kSub>(state, "sub", "r0 = v0 - v1.", "r0", "v0", "v1");
  BindOpcode<kTan>(state, "tan", "r0 = the tangent of v0 radians.", "r0", "v0");
  BindOpcode<kTime>(state, "time", "r0 = the fraction of the term that has passed.", "r0");
  BindOpcode<kVecAngle>(state, "vecAngle",
                        "r0 = the angle in degrees of the vector x = v1, y = v0.", "r0", "v0",
                        "v1");
  BindOpcode<kWrap>(state, "wrap", "r0 = v0 wrapped into the range from v1 to v2.", "r0", "v0",
                    "v1", "v2");
  state.Method<&MOAIParticleScript::AppendSprite>(
      "sprite", "Starts a sprite, which the SPRITE_ registers then describe.", kUSLuaLeaf);
  state.Method<&MOAIParticleScript::SetLiveRegister>("setReg", "Sets a live register at once.",
                                                     "liveReg", "value", kUSLuaLeaf);
}
