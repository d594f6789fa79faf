#pragma once

#include <array>

#include "moai/gfx/DrawingState.h"
#include "uslua/uslua.h"

// The objects that stand for the built-in shaders in scripts.
class MOAIShaderMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIShaderMgr)

 public:
  MOAIShaderMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // Null if the number is no ShaderPreset.
  MOAIShader* GetShader(uint32_t preset);

 private:
  std::array<USLuaMember<MOAIShader>, tuff::kShaderPresetCount> mShaders;
};
