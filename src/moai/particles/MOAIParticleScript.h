#pragma once

#include <vector>

#include "moai/particles/ParticleOpcodes.h"
#include "moai/particles/SpritePool.h"

// Straight-line code that runs for each particle. As it has no branches, it runs one instruction at
// a time over a whole block, unless it writes a live register, which later particles must see.
//
// A subclass adds an instruction by calling BindOpcode from RegisterLuaFuncs.
class TUFF_API MOAIParticleScript : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIParticleScript)

 public:
  MOAIParticleScript();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Binds a method that appends `kOpcode`, with a name for each of its arguments.
  template <const tuff::ParticleOpcode& kOpcode, class... Names>
  static void BindOpcode(USLuaState& state, const char* name, const char* doc, Names... names) {
    state.Method<&AppendFromLua<kOpcode, NumberFor<Names>...>>(name, doc, Opt(names, 0)...,
                                                               kUSLuaLeaf);
  }

  // Lua holds an operand as the number kind * 2^32 + payload.
  static double PackConst(float value);
  static double PackReg(uint32_t number);
  static double PackLiveReg(uint32_t number);

  // Missing arguments are 0. The opcode must outlive the script.
  void Append(const tuff::ParticleOpcode& opcode, std::span<const double> arguments);
  void AppendSprite();
  // Makes the script ignore any instruction that is appended later.
  void Freeze() { mFrozen = true; }
  void SetLiveRegister(uint32_t operand, float value);

  size_t GetSpritesPerParticle() const { return mSpriteCount; }
  bool WritesLiveRegisters() const { return mWritesLiveRegisters; }
  // Each particle's sprites go to consecutive rows, from its place in `rows` on.
  void Run(const tuff::ParticleBlock& particles, tuff::SpritePool& sprites,
           tuff::SpritePool::Rows rows);

 private:
  enum class Kind : uint8_t { Constant = 1, Particle = 2, Sprite = 4, Live = 8 };

  struct Operand {
    Kind kind = Kind::Constant;
    uint16_t index = 0;
    uint16_t spareColumn = 0;  // Stands in for a particle register that is not reserved.
    float constant = 0;
  };

  struct Instruction {
    const tuff::ParticleOpcode* opcode = nullptr;  // Null for `sprite`.
    std::array<Operand, tuff::ParticleOperands::kMaxResults> results{};
    std::array<Operand, tuff::ParticleOperands::kMaxInputs> inputs{};
    uint32_t mode = 0;
  };

  template <class Name>
  using NumberFor = double;

  template <const tuff::ParticleOpcode& kOpcode, class... Numbers>
  static void AppendFromLua(MOAIParticleScript& self, Numbers... arguments) {
    self.Append(kOpcode, std::array<double, sizeof...(Numbers)>{arguments...});
  }

  static double Pack(Kind kind, uint32_t payload);
  static Operand Unpack(double packed);
  void NoteUse(Operand& operand);
  void RunTogether(const tuff::ParticleBlock& particles, tuff::SpritePool& sprites,
                   tuff::SpritePool::Rows rows);
  void Execute(const Instruction& instruction, const tuff::ParticleBlock& particles,
               tuff::SpriteLanes& sprite);
  float* FindColumn(const Operand& operand, const tuff::ParticleBlock& particles,
                    tuff::SpriteLanes& sprite);

  std::vector<Instruction> mInstructions;
  std::vector<uint16_t> mNamedColumns;  // The particle columns that operands name.
  std::vector<tuff::Lanes> mSpareColumns;
  std::array<float, 16> mLiveRegisters{};
  size_t mSpriteCount = 0;
  bool mUsesSpriteBeforeOpening = false;
  bool mWritesLiveRegisters = false;
  bool mFrozen = false;
};
