#include "moai/gfx/MOAIShaderProgram.h"

#include "moai/gfx/VertexLayout.h"

namespace {

using UniformType = MOAIShader::UniformType;

// The GLOBAL_ constants start here, so that a uniform's slot is never mistaken for one.
constexpr int kGlobalBase = 1 << 20;
// A flag in a GLOBAL_ constant: the shader multiplies as `matrix * vector`.
constexpr int kForColumnVectors = 1 << 8;
constexpr int kMatrixWidth = 16;

UniformType WidenFloat(int width) {
  constexpr UniformType kByWidth[] = {MOAIShader::UNIFORM_FLOAT, MOAIShader::UNIFORM_VECTOR_2,
                                      MOAIShader::UNIFORM_VECTOR_3, MOAIShader::UNIFORM_COLOR};
  if (width >= 1 && width <= 4) return kByWidth[width - 1];
  if (width == kMatrixWidth) return MOAIShader::UNIFORM_TRANSFORM;
  USRefuse<"shaderProgram.uniformWidth",
           "{} is not a uniform's width, such as MOAIShaderProgram.UNIFORM_WIDTH_VEC_2">(width);
}

bool IsAutomatic(int type) {
  return type == MOAIShader::UNIFORM_PEN_COLOR ||
         (type >= MOAIShader::UNIFORM_VIEW_PROJ && type <= MOAIShader::UNIFORM_WORLD_VIEW);
}

}  // namespace

template <class Change>
void MOAIShaderProgram::ForEachShader(Change change) {
  // Forgets the shaders that were collected or given another program.
  std::erase_if(mShaders,
                [&](MOAIShader* shader) { return !shader || shader->GetOrigin() != this; });
  for (MOAIShader* shader : mShaders) change(*shader);
}

void MOAIShaderProgram::Attach(MOAIShader& shader) {
  if (shader.GetOrigin() != this) {
    if (mShaders.size() == mShaders.capacity()) ForEachShader([](MOAIShader& /*other*/) {});
    mShaders.emplace_back(&shader);
  }
  shader.StartFrom(*this);
  if (mSources) shader.Load(mSources->first, mSources->second);
  for (const auto& [slot, name] : mAttributes) shader.SetVertexAttribute(slot, name);
  shader.ReserveUniforms(mUniforms.size());
  for (size_t index = 0; index < mUniforms.size(); ++index) CopyUniform(shader, index);
}

void MOAIShaderProgram::CopyUniform(MOAIShader& shader, size_t index) const {
  const Uniform& uniform = mUniforms[index];
  const auto slot = static_cast<int64_t>(index + 1);
  shader.DeclareUniform(slot, uniform.name, uniform.type, uniform.value, uniform.forColumnVectors);
  // A program's vectors start at zero, whereas DeclareUniform makes them white.
  if (uniform.type == MOAIShader::UNIFORM_COLOR || uniform.type >= MOAIShader::UNIFORM_VECTOR_2) {
    shader.SetUniform(slot, {});
  }
}

void MOAIShaderProgram::Load(std::string vertexSource, std::string fragmentSource) {
  mSources.emplace(std::move(vertexSource), std::move(fragmentSource));
  ForEachShader([&](MOAIShader& shader) { shader.Load(mSources->first, mSources->second); });
}

void MOAIShaderProgram::SetVertexAttribute(int slot, std::string name) {
  tuff::CheckAttributeSlot(slot);
  ForEachShader([&](MOAIShader& shader) { shader.SetVertexAttribute(slot, name); });
  std::erase_if(mAttributes, [&](const auto& attribute) { return attribute.first == slot; });
  mAttributes.emplace_back(slot, std::move(name));
}

void MOAIShaderProgram::ReserveUniforms(size_t count) {
  USReserve(mUniforms, count);
  ForEachShader([&](MOAIShader& shader) { shader.ReserveUniforms(count); });
}

void MOAIShaderProgram::Declare(int64_t slot, Uniform uniform) {
  USSlot(mUniforms, slot) = std::move(uniform);
  ForEachShader([&](MOAIShader& shader) {
    // The script may have reserved fewer slots on the shader itself.
    if (shader.HasAttr(static_cast<AttrId>(slot))) CopyUniform(shader, slot - 1);
  });
}

void MOAIShaderProgram::DeclareOfType(int64_t slot, std::string name, int type, int width,
                                      int count) {
  if (type < MOAIShader::UNIFORM_NONE || type > MOAIShader::UNIFORM_TRANSFORM) {
    USRefuse<"shaderProgram.uniformType",
             "{} is not a uniform type, such as MOAIShaderProgram.UNIFORM_FLOAT">(type);
  }
  if (count != 1 || (type != MOAIShader::UNIFORM_FLOAT && width != 1)) {
    USRefuse<"shaderProgram.unsupportedUniform",
             "Tuff leaves out uniforms that are arrays or vectors of integers">();
  }
  const UniformType declared =
      type == MOAIShader::UNIFORM_FLOAT ? WidenFloat(width) : static_cast<UniformType>(type);
  Declare(slot, {std::move(name), declared, type == MOAIShader::UNIFORM_SAMPLER ? 1.f : 0.f});
}

void MOAIShaderProgram::SetGlobal(int64_t globalSlot, int64_t slot, int global) {
  if (globalSlot < 1 || static_cast<size_t>(globalSlot) > mGlobalCount) {
    USRefuse<"index.outOfRange", "index {} is outside 1 to {}", USLogId::IndexOutOfRange>(
        globalSlot, mGlobalCount);
  }
  const int type = global < kGlobalBase ? 0 : (global - kGlobalBase) & ~kForColumnVectors;
  if (!IsAutomatic(type))
    USRefuse<"shaderProgram.global",
             "argument 3 (global) must be a constant such as MOAIShaderProgram.GLOBAL_WORLD">();
  Declare(slot, {USSlot(mUniforms, slot).name, static_cast<UniformType>(type), 0,
                 (global & kForColumnVectors) != 0});
}

void MOAIShaderProgram::RegisterLuaClass(USLuaState& state) {
  state.Constant("UNIFORM_FLOAT", MOAIShader::UNIFORM_FLOAT);
  state.Constant("UNIFORM_INDEX", MOAIShader::UNIFORM_SAMPLER);
  state.Constant("UNIFORM_INT", MOAIShader::UNIFORM_INT);
  state.Constant("UNIFORM_MATRIX_F4", MOAIShader::UNIFORM_TRANSFORM);
  state.Constant("UNIFORM_VECTOR_F4", MOAIShader::UNIFORM_COLOR);
  state.Constant("UNIFORM_WIDTH_VEC_2", 2);
  state.Constant("UNIFORM_WIDTH_VEC_3", 3);
  state.Constant("UNIFORM_WIDTH_VEC_4", 4);
  state.Constant("UNIFORM_WIDTH_MATRIX_4X4", kMatrixWidth);

  const auto addMatrix = [&](const char* name, const char* columnName, UniformType type) {
    state.Constant(name, kGlobalBase + type);
    state.Constant(columnName, kGlobalBase + kForColumnVectors + type);
  };
  state.Constant("GLOBAL_PEN_COLOR", kGlobalBase + MOAIShader::UNIFORM_PEN_COLOR);
  addMatrix("GLOBAL_VIEW_PROJ", "GLOBAL_WORLD_TO_CLIP_MTX", MOAIShader::UNIFORM_VIEW_PROJ);
  addMatrix("GLOBAL_WORLD", "GLOBAL_MODEL_TO_WORLD_MTX", MOAIShader::UNIFORM_WORLD);
  addMatrix("GLOBAL_WORLD_VIEW", "GLOBAL_MODEL_TO_VIEW_MTX", MOAIShader::UNIFORM_WORLD_VIEW);
  addMatrix("GLOBAL_WORLD_VIEW_PROJ", "GLOBAL_MODEL_TO_CLIP_MTX",
            MOAIShader::UNIFORM_WORLD_VIEW_PROJ);
}

void MOAIShaderProgram::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIShaderProgram;
  state.Method(
      "clearUniform", "Stops a uniform from being sent.",
      [](Self& self, int64_t slot) { self.Declare(slot, {}); }, "index");
  state.Method<&Self::DeclareOfType>("declareUniform", "Gives a slot a uniform's name and type.",
                                     "index", "name", Opt("type", MOAIShader::UNIFORM_FLOAT),
                                     Opt("width", 1), Opt("count", 1));
  state.Method<&Self::DeclareWithValue<MOAIShader::UNIFORM_FLOAT>>(
      "declareUniformFloat", "Gives a slot a float's name and first value.", "index", "name",
      Opt("value", 0));
  state.Method<&Self::DeclareWithValue<MOAIShader::UNIFORM_INT>>(
      "declareUniformInt", "Gives a slot an int's name and first value.", "index", "name",
      Opt("value", 0));
  state.Method<&Self::DeclareWithValue<MOAIShader::UNIFORM_SAMPLER>>(
      "declareUniformSampler", "Gives a slot a sampler's name and texture unit, counting from 1.",
      "index", "name", Opt("textureUnit", 1));
  state.Method<&Self::Load>("load", "Takes the GLSL text of the two stages.", "vertexSource",
                            "fragmentSource");
  state.Method(
      "reserveGlobals", "Makes slots for setGlobal.",
      [](Self& self, size_t count) { self.mGlobalCount = count; }, Opt("count", 0), kUSLuaLeaf);
  state.Method<&Self::ReserveUniforms>(
      "reserveUniforms", "Replaces the uniform slots with that many empty ones.", Opt("count", 0));
  state.Method<&Self::SetGlobal>("setGlobal", "Has the engine fill a uniform with a GLOBAL_ value.",
                                 "index", "uniform", "global");
  state.Method<&Self::SetVertexAttribute>(
      "setVertexAttribute", "Names the attribute that reads a vertex slot, counting from 1.",
      "index", "name");
}
