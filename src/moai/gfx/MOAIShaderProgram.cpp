#include "moai/gfx/MOAIShaderProgram.h"

#include "moai/gfx/VertexLayout.h"

namespace {

using UniformType = MOAIShader::UniformType;

// Moai 2.0 swapped two of setGlobal's arguments. Globals' ids lie above any uniform's slot, which
// tells the two orders apart.
constexpr int kGlobalBase = 1 << 20;
// Added to the ids of Moai 2.0, whose shaders say `matrix * vector`.
constexpr int kForColumnVectors = 1 << 8;
constexpr int kMatrixWidth = 16;

UniformType WidenFloat(int width) {
  switch (width) {
    case 1:
      return MOAIShader::UNIFORM_FLOAT;
    case 2:
      return MOAIShader::UNIFORM_VECTOR_2;
    case 3:
      return MOAIShader::UNIFORM_VECTOR_3;
    case 4:
      return MOAIShader::UNIFORM_COLOR;
    case kMatrixWidth:
      return MOAIShader::UNIFORM_TRANSFORM;
    default:
      USRefuse("{} is not a uniform's width, such as MOAIShaderProgram.UNIFORM_WIDTH_VEC_2", width);
  }
}

bool IsAutomatic(int type) {
  return type == MOAIShader::UNIFORM_PEN_COLOR ||
         (type >= MOAIShader::UNIFORM_VIEW_PROJ && type <= MOAIShader::UNIFORM_WORLD_VIEW);
}

}  // namespace

template <class Change>
void MOAIShaderProgram::ForEachShader(Change change) {
  // A shader that has been given another program is no longer ours.
  std::erase_if(mShaders,
                [&](MOAIShader* shader) { return !shader || shader->GetOrigin() != this; });
  for (MOAIShader* shader : mShaders) change(*shader);
}

void MOAIShaderProgram::Attach(MOAIShader& shader) {
  if (shader.GetOrigin() != this) {
    ForEachShader([](MOAIShader& /*other*/) {});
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
  // A program's vectors start at zero, and a shader's own are white.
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
  if (count >= kGlobalBase) USRefuse("{} uniforms are too many", count);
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
    USRefuse("{} is not a uniform type, such as MOAIShaderProgram.UNIFORM_FLOAT", type);
  }
  if (count != 1 || (type != MOAIShader::UNIFORM_FLOAT && width != 1)) {
    USRefuse("Tuff leaves out uniforms that are arrays or vectors of integers");
  }
  const UniformType declared =
      type == MOAIShader::UNIFORM_FLOAT ? WidenFloat(width) : static_cast<UniformType>(type);
  Declare(slot, {std::move(name), declared, type == MOAIShader::UNIFORM_SAMPLER ? 1.f : 0.f});
}

void MOAIShaderProgram::SetGlobal(int64_t globalSlot, int first, int second) {
  if (globalSlot < 1 || static_cast<size_t>(globalSlot) > mGlobalCount) {
    USRefuse(USLogId::IndexOutOfRange, "index {} is outside 1 to {}", globalSlot, mGlobalCount);
  }
  const auto [slot, global] = std::minmax(first, second);
  const int type = global < kGlobalBase ? 0 : (global - kGlobalBase) & ~kForColumnVectors;
  if (!IsAutomatic(type)) USRefuse("no global is named, such as MOAIShaderProgram.GLOBAL_WORLD");
  Declare(slot, {USSlot(mUniforms, slot).name, static_cast<UniformType>(type), 0,
                 (global & kForColumnVectors) != 0});
}

void MOAIShaderProgram::RegisterLuaClass(USLuaState& state) {
  state.Constant("UNIFORM_FLOAT", MOAIShader::UNIFORM_FLOAT);
  state.Constant("UNIFORM_INDEX", MOAIShader::UNIFORM_SAMPLER);
  state.Constant("UNIFORM_INT", MOAIShader::UNIFORM_INT);
  state.Constant("UNIFORM_MATRIX_F4", MOAIShader::UNIFORM_TRANSFORM);
  state.Constant("UNIFORM_VECTOR_F4", MOAIShader::UNIFORM_COLOR);
  state.Constant("UNIFORM_TYPE_FLOAT", MOAIShader::UNIFORM_FLOAT);
  state.Constant("UNIFORM_TYPE_INT", MOAIShader::UNIFORM_INT);
  state.Constant("UNIFORM_WIDTH_VEC_2", 2);
  state.Constant("UNIFORM_WIDTH_VEC_3", 3);
  state.Constant("UNIFORM_WIDTH_VEC_4", 4);
  state.Constant("UNIFORM_WIDTH_MATRIX_4X4", kMatrixWidth);

  const auto addMatrix = [&](const char* name, const char* laterName, UniformType type) {
    state.Constant(name, kGlobalBase + type);
    state.Constant(laterName, kGlobalBase + kForColumnVectors + type);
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
  state.Method(
      "declareUniformFloat", "Gives a slot a float's name and first value.",
      [](Self& self, int64_t slot, std::string name, float value) {
        self.Declare(slot, {std::move(name), MOAIShader::UNIFORM_FLOAT, value});
      },
      "index", "name", Opt("value", 0));
  state.Method(
      "declareUniformInt", "Gives a slot an int's name and first value.",
      [](Self& self, int64_t slot, std::string name, float value) {
        self.Declare(slot, {std::move(name), MOAIShader::UNIFORM_INT, value});
      },
      "index", "name", Opt("value", 0));
  state.Method(
      "declareUniformSampler", "Gives a slot a sampler's name and texture unit, counting from 1.",
      [](Self& self, int64_t slot, std::string name, float unit) {
        self.Declare(slot, {std::move(name), MOAIShader::UNIFORM_SAMPLER, unit});
      },
      "index", "name", Opt("textureUnit", 1));
  state.Method<&Self::Load>("load", "Takes the GLSL text of the two stages.", "vertexSource",
                            "fragmentSource");
  state.Method(
      "reserveGlobals", "Makes slots for setGlobal.",
      [](Self& self, size_t count) { self.mGlobalCount = count; }, Opt("count", 0), kUSLuaLeaf);
  state.Method(
      "reserveTextures", "Moai 2.0: makes slots for setTexture.",
      [](Self& self, size_t count) { self.mTextureCount = count; }, Opt("count", 0), kUSLuaLeaf);
  state.Method<&Self::ReserveUniforms>(
      "reserveUniforms", "Replaces the uniform slots with that many empty ones.", Opt("count", 0));
  state.Method<&Self::SetGlobal>(
      "setGlobal", "Has the engine fill a uniform; the last two may come in either order.", "index",
      "uniform", "global");
  state.Method(
      "setTexture", "Moai 2.0: confirms that a deck's texture goes to the unit of its number.",
      [](Self& self, size_t slot, int texture, int unit) {
        if (slot < 1 || slot > self.mTextureCount) {
          USRefuse(USLogId::IndexOutOfRange, "index {} is outside 1 to {}", slot,
                   self.mTextureCount);
        }
        if (texture != unit) USRefuse("Tuff sends texture {0} to unit {0}, not {1}", texture, unit);
      },
      "index", "texture", "unit", kUSLuaLeaf);
  state.Method<&Self::SetVertexAttribute>(
      "setVertexAttribute", "Names the attribute that reads a vertex slot, counting from 1.",
      "index", "name");
}

void MOAIShaderProgram::BindShaderMethods(USLuaState& state) {
  state.Method(
      "setProgram", "Moai 1.6: takes the text, attributes and uniforms of a program.",
      [](MOAIShader& self, MOAIShaderProgram& program) { program.Attach(self); }, "program");
  state.Method(
      "setUniform", "Sets a uniform that is a number or a vector; missing components are 0.",
      [](MOAIShader& self, int64_t slot, float x, std::optional<float> y, std::optional<float> z,
         std::optional<float> w) {
        const std::array components{x, y.value_or(0), z.value_or(0), w.value_or(0)};
        self.SetUniform(slot, std::span(components).first(w ? 4 : z ? 3 : y ? 2 : 1));
      },
      "index", Opt("x", 0), Opt("y"), Opt("z"), Opt("w"), kUSLuaLeaf);
}
