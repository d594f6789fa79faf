#pragma once

#include <initializer_list>
#include <memory>

#include "moai/animation/Ease.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/looks/FragmentSource.h"

class MOAIEaseDriver;

// A shader that is one fragment stage, whose uniforms are set by name. Each number of a uniform is
// an attribute, and keeps its id and its value when the file is reloaded.
class MOAIFragmentShader : public MOAIShader {
  DECL_LUA_FACTORY(MOAIFragmentShader)

 public:
  MOAIFragmentShader();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Refuses a file that cannot be read. It is compiled at the first draw.
  void LoadFile(const std::string& path);
  // For the engine's own shaders. `name` stands for a path in messages.
  void LoadText(std::string_view fragment, const std::string& name, std::string_view vertex = {});
  bool Reload(const tuff::FileChange& change) override;

  // These take a script's values, and refuse an unknown name or a value of the wrong form.
  void SetFromLua(std::string_view name, const USLuaRef& given);
  void SetAllFromLua(const USLuaRef& table);

  // These are for names that the text is known to declare. The texture is not kept alive.
  void Set(std::string_view name, std::initializer_list<float> numbers);
  float GetNumber(std::string_view name) const;
  void LendTexture(std::string_view name, MOAITextureBase* texture);

  uint32_t PrepareToDraw() override;
  uint8_t GetAutomaticInputs(tuff::ShaderPreset preset) const override;
  void Use(tuff::GlState& state, const tuff::Batch& batch) const override;

 protected:
  bool IsOnGpu() const override;
  void ReleaseGpuCopy() override;
  // For an override of Use, after the base's: sends a float for this draw call alone.
  void SendNow(std::string_view name, float number) const;

 private:
  // Where a uniform of the program gets its value.
  enum class Input : uint8_t {
    Numbers,
    Texture,
    Image,
    ImageSize,
    Time,
    Transform,
    Pen,
    IsShape,
    Overlay
  };

  // What a script has set, or may set, under one name.
  struct Value {
    std::string name;
    size_t first = 0;  // In mNumbers.
    size_t count = 0;  // 0 for a texture.
    USLuaMember<MOAITextureBase> held;
    USWeak<MOAITextureBase> texture;
    uint32_t textureName = 0;  // As of the last PrepareToDraw.
  };

  struct Slot {
    std::string name;
    tuff::UniformShape shape;
    Input input;
    size_t index = 0;  // In mNumbers, or for a texture in mValues.
    size_t unit = 0;
  };

  struct Version {
    tuff::FragmentSource source;
    std::vector<Slot> slots;
  };

  static std::optional<Input> FindAutomaticInput(const tuff::UniformDeclaration& uniform);
  void SetSource(tuff::FragmentSource source);
  size_t AffirmValue(const std::string& name, size_t count);
  const Value* FindValue(std::string_view name) const;
  Value& RequireValue(std::string_view name);
  std::vector<float> ReadValue(const Value& value, const USLuaRef& given) const;
  void SetTextureFromLua(Value& value, const USLuaRef& given);
  USRef<MOAIEaseDriver> Seek(std::string_view name, const USLuaRef& goal, float length,
                             tuff::Ease ease);
  void Link();
  void SendSlot(size_t number, const tuff::Batch& batch) const;

  std::string mPath;  // Absolute, or empty for the engine's own.
  std::string mName;
  std::shared_ptr<const Version> mLatest;
  std::shared_ptr<const Version> mWorking;  // The last that compiled.
  std::shared_ptr<tuff::LinkedProgram> mLinked;
  uint32_t mLinkedGeneration = 0;
  std::vector<Value> mValues;
  std::vector<float> mNumbers;
};

namespace tuff {

// One of the engine's own shaders, made at its first use.
template <const std::string_view& kFragment, class Shader = MOAIFragmentShader>
Shader& GetBuiltInShader(std::string_view vertex = {}) {
  struct Holder : Service<Holder> {
    USRef<Shader> shader;
  };
  USRef<Shader>& shader = Holder::Get().shader;
  if (!shader) {
    shader = USNew<Shader>();
    shader->LoadText(kFragment, "a built-in shader", vertex);
  }
  return *shader;
}

}  // namespace tuff
