#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "moai/animation/MOAINode.h"
#include "moai/files/Reloadable.h"
#include "moai/gfx/DrawingState.h"
#include "moai/gfx/MOAIGfxResource.h"
#include "moai/gfx/ShaderSource.h"

class MOAIShaderProgram;

namespace tuff {
struct AutomaticInputs;
struct Batch;
class GlState;
class LinkedProgram;
}  // namespace tuff

// A script's own program, or a stand-in for a built-in one. Uniform slot k is attribute k.
class TUFF_API MOAIShader : public virtual MOAINode,
                            public MOAIGfxResource,
                            public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAIShader)

 public:
  enum UniformType : uint8_t {
    UNIFORM_NONE,
    UNIFORM_COLOR,
    UNIFORM_FLOAT,
    UNIFORM_INT,
    UNIFORM_PEN_COLOR,
    UNIFORM_SAMPLER,
    UNIFORM_TRANSFORM,
    UNIFORM_VIEW_PROJ,
    UNIFORM_WORLD,
    UNIFORM_WORLD_VIEW_PROJ,
    UNIFORM_WORLD_VIEW,
    UNIFORM_VECTOR_2,
    UNIFORM_VECTOR_3,
  };

  explicit MOAIShader(std::optional<tuff::ShaderPreset> preset = std::nullopt);
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // See GlslTranslator.h for the dialect. It is compiled at the first draw.
  void Load(std::string_view vertexSource, std::string_view fragmentSource);
  // Scripts give a shader its text, not its file, so a stage is known by what the file held before.
  bool Reload(const tuff::FileChange& change) override;
  // Slots count from 1.
  void SetVertexAttribute(int slot, std::string name);
  void ReserveUniforms(size_t count);
  // Automatic matrices are for `vector * matrix`, unless `forColumnVectors` is set.
  void DeclareUniform(int64_t slot, std::string name, UniformType type, float value,
                      bool forColumnVectors = false);
  // Takes up to 4 components, and any that are missing are 0. A vector makes a float's slot a
  // vector's. Refuses a slot that cannot hold the value.
  void SetUniform(int64_t slot, std::span<const float> components);

  // Drops the text and the attributes, before a shared program copies its own in.
  void StartFrom(MOAIShaderProgram& origin);
  const MOAIShaderProgram* GetOrigin() const { return mOrigin; }

  // For the draw buffer. Returns OpenGL's name of the program, or 0 if there is no working one and
  // a preset is to be used.
  virtual uint32_t PrepareToDraw();
  std::optional<tuff::ShaderPreset> GetPreset() const { return mPreset; }
  // A sum of AutomaticInputs' flags, valid after PrepareToDraw, when it replaces that preset.
  virtual uint8_t GetAutomaticInputs(tuff::ShaderPreset /*preset*/) const {
    return mAutomaticInputs;
  }
  virtual void Use(tuff::GlState& state, const tuff::Batch& batch) const;

 protected:
  bool IsOnGpu() const override;
  void ReleaseGpuCopy() override;

 private:
  friend struct MOAIObjectState;

  struct Uniform {
    std::string name;
    UniformType type = UNIFORM_NONE;
    float number = 0;
    bool forColumnVectors = false;
    tuff::Color color{1};
    tuff::Affine3D transform{};
  };

  void FindProgram();
  void LocateUniforms();
  void Send(size_t slot, const tuff::AutomaticInputs& automatic) const;

  std::optional<tuff::ShaderPreset> mPreset;
  std::vector<tuff::ShaderSource> mSources;
  std::vector<tuff::AttributeBinding> mAttributes;
  std::vector<Uniform> mUniforms;
  USLuaMember<MOAIShaderProgram> mOrigin;
  // The last sources that compiled, which are used if a reloaded source does not.
  std::vector<tuff::ShaderSource> mWorkingSources;
  std::shared_ptr<tuff::LinkedProgram> mProgram;
  uint32_t mBuiltGeneration = 0;  // Of the context of the last attempt to build it.
  uint8_t mAutomaticInputs = 0;
  bool mUniformsLocated = false;
};
