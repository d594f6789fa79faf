#pragma once

#include <memory>

#include "uslua/uslua.h"

// The context's SFMT-19937 generator, seeded from the clock until a script seeds it.
class MOAIMath : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIMath)

  MOAIMath();
  ~MOAIMath() override;
  void RegisterLuaClass(USLuaState& state) override;

  void Seed(uint32_t seed);
  // Returns a number from `low` to `high`, both included.
  double Random(double low, double high);

 private:
  class Generator;
  std::unique_ptr<Generator> mGenerator;
};
