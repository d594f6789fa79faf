#pragma once

#include "moai/gfx/MOAIShader.h"

// The text and declarations that several shaders share, while each has its own uniform values.
// They are copied into each shader that uses the program, and again after every change.
class MOAIShaderProgram : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIShaderProgram)

  MOAIShaderProgram() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Gives the shader this program in place of what it had.
  void Attach(MOAIShader& shader);

 private:
  struct Uniform {
    std::string name;
    MOAIShader::UniformType type = MOAIShader::UNIFORM_NONE;
    float value = 0;
    bool forColumnVectors = false;
  };

  void Load(std::string vertexSource, std::string fragmentSource);
  void SetVertexAttribute(int slot, std::string name);
  void ReserveUniforms(size_t count);
  void Declare(int64_t slot, Uniform uniform);
  void DeclareOfType(int64_t slot, std::string name, int type, int width, int count);
  template <MOAIShader::UniformType kType>
  void DeclareWithValue(int64_t slot, std::string name, float value) {
    Declare(slot, {std::move(name), kType, value});
  }
  void SetGlobal(int64_t globalSlot, int64_t slot, int global);

  void CopyUniform(MOAIShader& shader, size_t index) const;
  template <class Change>
  void ForEachShader(Change change);

  std::optional<std::pair<std::string, std::string>> mSources;
  std::vector<std::pair<int, std::string>> mAttributes;
  std::vector<Uniform> mUniforms;
  size_t mGlobalCount = 0;
  std::vector<USWeak<MOAIShader>> mShaders;
};
