#pragma once

#include "moai/gfx/MOAIShader.h"

// From Moai 1.6 on, a shader's text and declarations are an object of their own. Ours is a recipe
// that is copied into each shader that uses it, again after every change.
class MOAIShaderProgram : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIShaderProgram)

  MOAIShaderProgram() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  static void BindShaderMethods(USLuaState& state);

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
  void SetGlobal(int64_t globalSlot, int first, int second);

  void Attach(MOAIShader& shader);
  void CopyUniform(MOAIShader& shader, size_t index) const;
  template <class Change>
  void ForEachShader(Change change);

  std::optional<std::pair<std::string, std::string>> mSources;
  std::vector<std::pair<int, std::string>> mAttributes;
  std::vector<Uniform> mUniforms;
  size_t mGlobalCount = 0;
  size_t mTextureCount = 0;
  std::vector<USWeak<MOAIShader>> mShaders;
};
