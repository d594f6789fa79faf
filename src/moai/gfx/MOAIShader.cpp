#include "moai/gfx/MOAIShader.h"

#include <glm/matrix.hpp>

#include "moai/files/FileObserver.h"
#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/MOAIShaderProgram.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlState.h"
#include "moai/gfx/gl/GlslTranslator.h"
#include "moai/gfx/gl/LinkedProgram.h"

using tuff::AutomaticInputs;
using tuff::UniformShape;

namespace {

struct UniformTraits {
  UniformShape shape;
  uint8_t inputs = 0;  // A sum of AutomaticInputs' flags.
};

constexpr uint8_t kWorldAndCamera = AutomaticInputs::kWorld | AutomaticInputs::kCamera;
constexpr UniformTraits kUniformTraits[] = {
    {UniformShape::Mat4},                            // UNIFORM_NONE, which is never sent
    {UniformShape::Vector4},                         // UNIFORM_COLOR
    {UniformShape::Float},                           // UNIFORM_FLOAT
    {UniformShape::Int},                             // UNIFORM_INT
    {UniformShape::Vector4, AutomaticInputs::kPen},  // UNIFORM_PEN_COLOR
    {UniformShape::Int},                             // UNIFORM_SAMPLER
    {UniformShape::Mat4},                            // UNIFORM_TRANSFORM
    {UniformShape::Mat4, AutomaticInputs::kCamera},  // UNIFORM_VIEW_PROJ
    {UniformShape::Mat4, AutomaticInputs::kWorld},   // UNIFORM_WORLD
    {UniformShape::Mat4, kWorldAndCamera},           // UNIFORM_WORLD_VIEW_PROJ
    {UniformShape::Mat4, kWorldAndCamera},           // UNIFORM_WORLD_VIEW
    {UniformShape::Vector2},                         // UNIFORM_VECTOR_2
    {UniformShape::Vector3}};                        // UNIFORM_VECTOR_3

UniformShape ShapeOf(MOAIShader::UniformType type) { return kUniformTraits[type].shape; }

// By their number of components, less one.
constexpr std::array kFloatTypes{MOAIShader::UNIFORM_FLOAT, MOAIShader::UNIFORM_VECTOR_2,
                                 MOAIShader::UNIFORM_VECTOR_3, MOAIShader::UNIFORM_COLOR};

// How many numbers a script can set; 0 if the value comes from elsewhere.
size_t CountComponents(MOAIShader::UniformType type) {
  if (ShapeOf(type) == tuff::UniformShape::Int) return 1;
  const auto found = std::find(kFloatTypes.begin(), kFloatTypes.end(), type);
  return found == kFloatTypes.end() ? 0 : static_cast<size_t>(found - kFloatTypes.begin()) + 1;
}

void DeclareUniformOfType(MOAIShader& shader, int64_t slot, std::string name, int type) {
  if (type < MOAIShader::UNIFORM_NONE || type > MOAIShader::UNIFORM_VECTOR_3) {
    USRefuse<"shader.uniformType", "{} is not a uniform type, such as MOAIShader.UNIFORM_FLOAT">(
        type);
  }
  shader.DeclareUniform(slot, std::move(name), static_cast<MOAIShader::UniformType>(type),
                        type == MOAIShader::UNIFORM_SAMPLER ? 1 : 0);
}

template <MOAIShader::UniformType kType, class Value>
void DeclareUniformWithValue(MOAIShader& shader, int64_t slot, std::string name, Value value) {
  shader.DeclareUniform(slot, std::move(name), kType, static_cast<float>(value));
}

}  // namespace

MOAIShader::MOAIShader(std::optional<tuff::ShaderPreset> preset) : mPreset(preset) {
  RTTI_BEGIN
  RTTI_EXTEND(MOAINode)
  RTTI_EXTEND(MOAIGfxResource)
  RTTI_END
}

void MOAIShader::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.Constant("UNIFORM_COLOR", UNIFORM_COLOR);
  state.Constant("UNIFORM_FLOAT", UNIFORM_FLOAT);
  state.Constant("UNIFORM_INT", UNIFORM_INT);
  state.Constant("UNIFORM_PEN_COLOR", UNIFORM_PEN_COLOR);
  state.Constant("UNIFORM_SAMPLER", UNIFORM_SAMPLER);
  state.Constant("UNIFORM_TRANSFORM", UNIFORM_TRANSFORM);
  state.Constant("UNIFORM_VECTOR_2", UNIFORM_VECTOR_2);
  state.Constant("UNIFORM_VECTOR_3", UNIFORM_VECTOR_3);
  state.Constant("UNIFORM_VECTOR_4", UNIFORM_COLOR);
  state.Constant("UNIFORM_VIEW_PROJ", UNIFORM_VIEW_PROJ);
  state.Constant("UNIFORM_WORLD", UNIFORM_WORLD);
  state.Constant("UNIFORM_WORLD_VIEW", UNIFORM_WORLD_VIEW);
  state.Constant("UNIFORM_WORLD_VIEW_PROJ", UNIFORM_WORLD_VIEW_PROJ);
}

void MOAIShader::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  MOAIGfxResource::RegisterLuaFuncs(state);
  state.Method(
      "clearUniform", "Stops a uniform from being sent.",
      [](MOAIShader& self, int64_t slot) { self.DeclareUniform(slot, "", UNIFORM_NONE, 0); },
      "index");
  state.Method<&DeclareUniformOfType>("declareUniform", "Gives a slot a uniform's name and type.",
                                      "index", "name", Opt("type", UNIFORM_NONE));
  state.Method<&DeclareUniformWithValue<UNIFORM_FLOAT, float>>(
      "declareUniformFloat", "Gives a slot a float's name and value.", "index", "name",
      Opt("value", 0));
  state.Method<&DeclareUniformWithValue<UNIFORM_INT, int>>("declareUniformInt",
                                                           "Gives a slot an int's name and value.",
                                                           "index", "name", Opt("value", 0));
  state.Method<&DeclareUniformWithValue<UNIFORM_SAMPLER, int>>(
      "declareUniformSampler", "Gives a slot a sampler's name and texture unit, counting from 1.",
      "index", "name", Opt("textureUnit", 1));
  state.Method<&MOAIShader::Load>("load", "Takes the GLSL text of the two stages.", "vertexSource",
                                  "fragmentSource");
  state.Method<&MOAIShader::ReserveUniforms>(
      "reserveUniforms", "Replaces the uniform slots with that many empty ones.", Opt("count", 0));
  state.Method(
      "setProgram", "Takes the text, attributes and uniforms of a program.",
      [](MOAIShader& self, MOAIShaderProgram& program) { program.Attach(self); }, "program");
  state.Method(
      "setUniform", "Sets a uniform that is a number or a vector; missing components are 0.",
      [](MOAIShader& self, int64_t slot, float x, std::optional<float> y, std::optional<float> z,
         std::optional<float> w) {
        const std::array components{x, y.value_or(0), z.value_or(0), w.value_or(0)};
        self.SetUniform(slot, std::span(components).first(w ? 4 : z ? 3 : y ? 2 : 1));
      },
      "index", Opt("x", 0), Opt("y"), Opt("z"), Opt("w"), kUSLuaLeaf);
  state.Method<&MOAIShader::SetVertexAttribute>(
      "setVertexAttribute", "Names the attribute that reads a vertex slot, counting from 1.",
      "index", "name");
}

bool MOAIShader::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id < 1 || id > mUniforms.size()) return MOAINode::ApplyAttrOp(id, op);
  if (op.GetType() != MOAIAttrOp::GET) USDrawBuffer::FlushIfDrawing();
  Uniform& uniform = mUniforms[id - 1];
  if (uniform.type == UNIFORM_COLOR) return op.CopyTrait(uniform.color);
  if (uniform.type == UNIFORM_TRANSFORM) return op.CopyTrait(uniform.transform);
  uniform.number = static_cast<float>(op.Apply(uniform.number));
  return true;
}

void MOAIShader::Load(std::string_view vertexSource, std::string_view fragmentSource) {
  using tuff::ShaderStage;
  ReleaseGpuCopy();
  mWorkingSources.clear();
  mSources = {{ShaderStage::Vertex, TranslateGlsl(vertexSource, ShaderStage::Vertex)},
              {ShaderStage::Fragment, TranslateGlsl(fragmentSource, ShaderStage::Fragment)}};
}

bool MOAIShader::Reload(const tuff::FileChange& change) {
  bool isOwn = false;
  for (tuff::ShaderSource& source : mSources) {
    if (change.before.empty() || change.after.empty()) break;
    if (source.text != TranslateGlsl(change.before, source.stage)) continue;
    source.text = TranslateGlsl(change.after, source.stage);
    isOwn = true;
  }
  if (isOwn) ReleaseGpuCopy();
  return isOwn;
}

void MOAIShader::SetVertexAttribute(int slot, std::string name) {
  const uint32_t checked = tuff::CheckAttributeSlot(slot);
  ReleaseGpuCopy();
  std::erase_if(mAttributes, [&](const auto& attribute) { return attribute.slot == checked; });
  // Only an old source's names are translated, so both spellings are bound.
  mAttributes.push_back({checked, tuff::TranslateGlslName(name)});
  mAttributes.push_back({checked, std::move(name)});
}

void MOAIShader::ReserveUniforms(size_t count) {
  USDrawBuffer::FlushIfDrawing();
  USReserve(mUniforms, count);
  mUniformsLocated = false;
}

void MOAIShader::DeclareUniform(int64_t slot, std::string name, UniformType type, float value,
                                bool forColumnVectors) {
  USDrawBuffer::FlushIfDrawing();
  Uniform& uniform = USSlot(mUniforms, slot);
  // Scripts also declare a uniform again to set its value.
  if (uniform.name != name || uniform.type != type) mUniformsLocated = false;
  uniform = {std::move(name), type, value, forColumnVectors};
  ScheduleUpdate();  // So that an earlier link fills the slot again.
}

void MOAIShader::SetUniform(int64_t slot, std::span<const float> components) {
  Uniform& uniform = USSlot(mUniforms, slot);
  if (uniform.type == UNIFORM_NONE)
    USRefuse<"shader.emptySlot", "no uniform is declared in slot {}">(slot);
  const size_t count = CountComponents(uniform.type);
  if (count == 0)
    USRefuse<"shader.fixedUniform", R"(the uniform "{}" is automatic or a matrix)">(uniform.name);
  const bool widens = uniform.type == UNIFORM_FLOAT && components.size() > 1;
  if (components.size() > (widens ? kFloatTypes.size() : count)) {
    USRefuse<"shader.uniformSize", R"(the uniform "{}" has no room for {} numbers)">(
        uniform.name, components.size());
  }

  USDrawBuffer::FlushIfDrawing();
  if (widens) {
    uniform.type = kFloatTypes[components.size() - 1];
    mUniformsLocated = false;
  }
  uniform.color = tuff::Color(0);
  for (int i = 0; i < std::ssize(components); ++i) uniform.color[i] = components[i];
  uniform.number = uniform.color.x;
}

void MOAIShader::StartFrom(MOAIShaderProgram& origin) {
  ReleaseGpuCopy();
  mSources.clear();
  mWorkingSources.clear();
  mAttributes.clear();
  mOrigin.Set(*this, &origin);
}

uint32_t MOAIShader::PrepareToDraw() {
  MarkUsed();
  if (mSources.empty()) return 0;
  const uint32_t generation = tuff::GlContext::Get().GetGeneration();
  const bool isBuilt = std::exchange(mBuiltGeneration, generation) == generation;
  if (isBuilt && mUniformsLocated) return mProgram->GetName();
  if (isBuilt && mProgram.use_count() == 1) {
    mProgram->MakePrivate();
  } else {
    FindProgram();
  }
  if (mProgram->GetName() != 0) LocateUniforms();
  mUniformsLocated = true;
  return mProgram->GetName();
}

void MOAIShader::FindProgram() {
  std::string declarations;
  for (const Uniform& uniform : mUniforms)
    declarations += fmt::format("{},{}:{};", +uniform.type, uniform.name.size(), uniform.name);
  mProgram = tuff::LinkedProgram::Find(mSources, mAttributes, declarations);
  if (mProgram->GetName() != 0) {
    if (tuff::FileObserver::Find()) mWorkingSources = mSources;
  } else if (!mWorkingSources.empty()) {
    mProgram = tuff::LinkedProgram::Find(mWorkingSources, mAttributes, declarations);
  }
}

void MOAIShader::LocateUniforms() {
  if (!mProgram->HasSlots()) {
    std::vector<int> locations;
    for (const Uniform& uniform : mUniforms) {
      const bool isSent = uniform.type != UNIFORM_NONE;
      if (!isSent && !uniform.name.empty())
        USWarn<"shader.untypedUniform", R"(MOAIShader: the uniform "{}" has no type)">(
            uniform.name);
      locations.push_back(isSent ? tuff::LocateUniform(mProgram->GetName(), mSources, uniform.name,
                                                       ShapeOf(uniform.type))
                                 : -1);
    }
    mProgram->SetSlots(locations);
  }
  mAutomaticInputs = 0;
  for (size_t slot = 0; slot < mUniforms.size(); ++slot) {
    if (mProgram->Reads(slot)) mAutomaticInputs |= kUniformTraits[mUniforms[slot].type].inputs;
  }
}

void MOAIShader::Use(tuff::GlState& state, const tuff::Batch& batch) const {
  const std::optional<AutomaticInputs>& inputs = batch.setup.inputs;
  if (auto* drawn = tuff::DrawChecksum::Find()) {
    drawn->AddContent(tuff::GpuKind::Program, mProgram->GetName());
    for (const Uniform& each : mUniforms)
      drawn->AddValues(each.type, each.number, each.color, each.transform);
  }
  state.UseProgram(mProgram->GetName());
  static const AutomaticInputs kNoInputs;
  for (size_t slot = 0; slot < mUniforms.size(); ++slot) {
    if (mProgram->Reads(slot)) Send(slot, inputs ? *inputs : kNoInputs);
  }
}

void MOAIShader::Send(size_t slot, const AutomaticInputs& automatic) const {
  const Uniform& uniform = mUniforms[slot];
  const auto send = [&](const float& values) {
    mProgram->Send(slot, ShapeOf(uniform.type), &values);
  };
  const auto sendAutomatic = [&](const glm::mat4& matrix) {
    send((uniform.forColumnVectors ? matrix : glm::transpose(matrix))[0].x);
  };
  switch (uniform.type) {
    case UNIFORM_FLOAT:
    case UNIFORM_INT:
      return send(uniform.number);
    case UNIFORM_PEN_COLOR:
      return send(automatic.penColor.x);
    case UNIFORM_SAMPLER:
      return send(uniform.number - 1);
    case UNIFORM_TRANSFORM:
      return send(uniform.transform.ToMatrix()[0].x);
    case UNIFORM_VIEW_PROJ:
      return sendAutomatic(automatic.projection * automatic.view);
    case UNIFORM_WORLD:
      return sendAutomatic(automatic.world);
    case UNIFORM_WORLD_VIEW:
      return sendAutomatic(automatic.view * automatic.world);
    case UNIFORM_WORLD_VIEW_PROJ:
      return sendAutomatic(automatic.projection * automatic.view * automatic.world);
    default:
      return send(uniform.color.x);
  }
}

bool MOAIShader::IsOnGpu() const {
  return mProgram && mProgram->GetName() != 0 &&
         mBuiltGeneration == tuff::GlContext::Get().GetGeneration();
}

void MOAIShader::ReleaseGpuCopy() {
  USDrawBuffer::FlushIfDrawing();
  mProgram = {};
  mBuiltGeneration = 0;
}
