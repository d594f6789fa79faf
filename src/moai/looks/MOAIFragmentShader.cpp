#include "moai/looks/MOAIFragmentShader.h"

#include <glm/mat4x4.hpp>

#include "moai/files/FileSystem.h"
#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/LinkedProgram.h"
#include "moai/gfx/gl/Renderer.h"
#include "moai/resources/MOAIResourceMgr.h"
#include "moai/sim/MOAISim.h"

using tuff::UniformShape;

namespace {

size_t CountNumbersIn(UniformShape shape) {
  constexpr size_t kByShape[] = {1, 2, 3, 4, 1, 16};
  return kByShape[static_cast<size_t>(shape)];
}

}  // namespace

MOAIFragmentShader::MOAIFragmentShader() { RTTI_SINGLE(MOAIShader) }

void MOAIFragmentShader::LoadFile(const std::string& path) {
  tuff::FileSystem& files = tuff::FileSystem::Get();
  MOAIResourceMgr::MountArchives(path);
  const tuff::Result<std::string> bytes = files.ReadFile(path);
  if (!bytes)
    USRefuse<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(path,
                                                                                 bytes.GetReason());
  mPath = files.GetAbsoluteFilePath(path);
  LoadText(*bytes, path);
}

void MOAIFragmentShader::LoadText(std::string_view fragment, const std::string& name,
                                  std::string_view vertex) {
  mName = name;
  SetSource({fragment, name, vertex});
}

bool MOAIFragmentShader::Reload(const tuff::FileChange& change) {
  if (mPath.empty() || !IsChanged(change, mPath)) return false;
  if (const tuff::Result<std::string> bytes = tuff::FileSystem::Get().ReadFile(mPath)) {
    SetSource({*bytes, mName});
  } else {
    USWarn<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(mName,
                                                                               bytes.GetReason());
  }
  return true;
}

std::optional<MOAIFragmentShader::Input> MOAIFragmentShader::FindAutomaticInput(
    const tuff::UniformDeclaration& uniform) {
  constexpr std::pair<std::string_view, Input> kDeclarations[] = {
      {"sampler2D image", Input::Image},    {"vec2 imageSize", Input::ImageSize},
      {"float time", Input::Time},          {"mat4 tuff_transform", Input::Transform},
      {"vec4 tuff_pen", Input::Pen},        {"float tuff_isShape", Input::IsShape},
      {"vec4 tuff_overlay", Input::Overlay}};
  for (const auto& [declaration, input] : kDeclarations) {
    if (uniform.length == 0 && declaration == uniform.type + ' ' + uniform.name) return input;
  }
  return std::nullopt;
}

void MOAIFragmentShader::SetSource(tuff::FragmentSource source) {
  ReleaseGpuCopy();
  Version version{std::move(source), {}};
  size_t units = 1;  // The first is the image's.
  for (const tuff::UniformDeclaration& uniform : version.source.uniforms) {
    if (!uniform.shape) continue;
    const UniformShape shape = *uniform.shape;
    if (const std::optional<Input> input = FindAutomaticInput(uniform)) {
      version.slots.push_back({uniform.name, shape, *input});
    } else if (uniform.type == "sampler2D") {
      // The compiler refuses a text that reads more.
      const size_t unit = std::min(units++, tuff::kTextureUnits - 1);
      version.slots.push_back(
          {uniform.name, shape, Input::Texture, AffirmValue(uniform.name, 0), unit});
    } else {
      const size_t items = std::max<size_t>(uniform.length, 1);
      const size_t value = AffirmValue(uniform.name, items * CountNumbersIn(shape));
      for (size_t item = 0; item < items; ++item) {
        version.slots.push_back(
            {uniform.length == 0 ? uniform.name : fmt::format("{}[{}]", uniform.name, item), shape,
             Input::Numbers, mValues[value].first + item * CountNumbersIn(shape)});
      }
    }
  }
  mLatest = std::make_shared<const Version>(std::move(version));
}

// A uniform whose type has changed gets a new value, since the working version may read the old.
size_t MOAIFragmentShader::AffirmValue(const std::string& name, size_t count) {
  const Value* known = FindValue(name);
  if (known && known->count == count) return static_cast<size_t>(known - mValues.data());
  Value& value = mValues.emplace_back();
  value.name = name;
  value.first = mNumbers.size();
  value.count = count;
  mNumbers.resize(mNumbers.size() + count);
  return mValues.size() - 1;
}

const MOAIFragmentShader::Value* MOAIFragmentShader::FindValue(std::string_view name) const {
  const auto found = std::find_if(mValues.rbegin(), mValues.rend(),
                                  [&](const Value& value) { return value.name == name; });
  return found == mValues.rend() ? nullptr : &*found;
}

void MOAIFragmentShader::Set(std::string_view name, std::initializer_list<float> numbers) {
  const Value* value = FindValue(name);
  if (!value || value->count != numbers.size()) return;
  USDrawBuffer::FlushIfDrawing();
  std::copy(numbers.begin(), numbers.end(), &mNumbers[value->first]);
}

float MOAIFragmentShader::GetNumber(std::string_view name) const {
  const Value* value = FindValue(name);
  return value && value->count != 0 ? mNumbers[value->first] : 0;
}

void MOAIFragmentShader::LendTexture(std::string_view name, MOAITextureBase* texture) {
  USDrawBuffer::FlushIfDrawing();
  for (Value& value : mValues) {
    if (value.name == name) value.texture = texture;
  }
}

bool MOAIFragmentShader::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id < 1 || id > mNumbers.size()) return MOAIShader::ApplyAttrOp(id, op);
  if (op.Writes()) USDrawBuffer::FlushIfDrawing();
  mNumbers[id - 1] = static_cast<float>(op.Apply(mNumbers[id - 1]));
  return true;
}

uint32_t MOAIFragmentShader::PrepareToDraw() {
  MarkUsed();
  const uint32_t generation = tuff::GlContext::Get().GetGeneration();
  if (std::exchange(mLinkedGeneration, generation) != generation) Link();
  if (!mLinked) return 0;
  for (Value& value : mValues)
    value.textureName = value.texture ? value.texture->PrepareToDraw() : 0;
  return mLinked->GetName();
}

void MOAIFragmentShader::Link() {
  for (const std::shared_ptr<const Version>& version : {mLatest, mWorking}) {
    if (!version) continue;
    const std::vector<tuff::ShaderSource>& stages = version->source.stages;
    mLinked = tuff::LinkedProgram::Find(stages, {}, mName);
    if (mLinked->GetName() == 0) continue;
    mWorking = version;
    if (mLinked->HasSlots()) return;
    std::vector<int> locations;
    for (const Slot& slot : version->slots)
      locations.push_back(tuff::LocateUniform(mLinked->GetName(), stages, slot.name, slot.shape));
    return mLinked->SetSlots(locations);
  }
}

uint8_t MOAIFragmentShader::GetAutomaticInputs(tuff::ShaderPreset preset) const {
  using Inputs = tuff::AutomaticInputs;
  return preset == tuff::ShaderPreset::Mesh ? Inputs::kWorld | Inputs::kCamera | Inputs::kPen : 0;
}

void MOAIFragmentShader::Use(tuff::GlState& state, const tuff::Batch& batch) const {
  if (auto* drawn = tuff::DrawChecksum::Find()) {
    drawn->AddContent(tuff::GpuKind::Program, mLinked->GetName());
    drawn->AddBytes(std::as_bytes(std::span(mNumbers)));
  }
  state.UseProgram(mLinked->GetName());
  for (size_t slot = 0; slot < mWorking->slots.size(); ++slot) {
    if (mLinked->Reads(slot)) SendSlot(slot, batch);
  }
}

void MOAIFragmentShader::SendSlot(size_t number, const tuff::Batch& batch) const {
  const Slot& slot = mWorking->slots[number];
  const auto send = [&](const float& values) { mLinked->Send(number, slot.shape, &values); };
  const std::optional<tuff::AutomaticInputs>& inputs = batch.setup.inputs;
  const tuff::TextureTraits& image = batch.textures.traits[0];
  switch (slot.input) {
    case Input::Numbers:
      return send(mNumbers[slot.index]);
    case Input::Texture:
      tuff::Renderer::Get().BindShadersTexture(slot.unit, mValues[slot.index].textureName);
      return send(static_cast<float>(slot.unit));
    case Input::Image:
      return send(0);
    case Input::ImageSize:
      return send(tuff::Vec2(std::max(image.width, 1), std::max(image.height, 1)).x);
    case Input::Time:
      return send(static_cast<float>(MOAISim::Get().GetElapsedTime()));
    case Input::Transform:
      return send((inputs ? inputs->projection * inputs->view * inputs->world : glm::mat4(1))[0].x);
    case Input::Pen:
      return send((inputs ? inputs->penColor : tuff::Color(1)).x);
    case Input::IsShape:
      return send(batch.setup.kind == tuff::BatchKind::Fills ? 1 : 0);
    case Input::Overlay:
      return send(tuff::UnpackColor(batch.setup.overlay).x);
  }
}

void MOAIFragmentShader::SendNow(std::string_view name, float number) const {
  for (size_t slot = 0; slot < mWorking->slots.size(); ++slot) {
    if (mWorking->slots[slot].name == name) mLinked->Send(slot, UniformShape::Float, &number);
  }
}

bool MOAIFragmentShader::IsOnGpu() const {
  return mLinked && mLinked->GetName() != 0 &&
         mLinkedGeneration == tuff::GlContext::Get().GetGeneration();
}

void MOAIFragmentShader::ReleaseGpuCopy() {
  USDrawBuffer::FlushIfDrawing();
  mLinked = {};
  mLinkedGeneration = 0;
}
