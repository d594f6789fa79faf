#pragma once

#include <glm/vec2.hpp>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/MOAIGfxResource.h"
#include "moai/gfx/MOAIGfxState.h"
#include "moai/gfx/TextureTraits.h"
#include "moai/images/Bitmap.h"

// One OpenGL texture and how it is sampled. A derived class supplies the pixels when asked.
class TUFF_API MOAITextureBase : public MOAIGfxState, public MOAIGfxResource {
 public:
  MOAITextureBase();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  virtual glm::ivec2 GetSize() const = 0;
  // Whether v = 0 is the picture's bottom row, and not its top.
  virtual bool IsBottomUp() const { return false; }
  // Makes the texture 0 x 0.
  virtual void Clear() = 0;

  // Magnification ignores the mipmap part of its filter.
  void SetFilter(tuff::TextureFilter minify, tuff::TextureFilter magnify);
  void SetWrap(bool wrap);

  MOAITextureBase* GetTextureUnit(size_t unit) final { return unit == 0 ? this : nullptr; }
  // During a render: brings the GPU's copy up to date and returns its name, or 0 if it is empty.
  // For a font's page, grey pixels are treated as alpha.
  uint32_t PrepareToDraw(bool asFontPage = false);
  // Describes the texture as of the last PrepareToDraw.
  tuff::TextureTraits GetTraits() const;

 protected:
  // Must call Upload. It is called at the first draw, after Invalidate and after a context loss.
  virtual void SupplyPixels() = 0;
  // False if the bitmap is empty or too large for the GPU, which leaves no texture there.
  bool Upload(const tuff::Bitmap& bitmap);
  void Invalidate();
  void InvalidateMipmaps() { mMipmapsStale = true; }

  bool IsOnGpu() const override { return static_cast<bool>(mCopy.name); }
  void ReleaseGpuCopy() override { DropGpuCopy(); }
  void DropGpuCopy();

 private:
  friend struct MOAIObjectState;

  struct GpuCopy {
    tuff::GpuName name;
    uint32_t generation = 0;  // Of the context that has the current pixels.
  };

  GpuCopy mCopy;
  // Grey pixels are uploaded differently for a font's page. This is the form not used last.
  GpuCopy mOtherCopy;
  tuff::TextureFilter mMinify = tuff::TextureFilter::Linear;
  tuff::TextureFilter mMagnify = tuff::TextureFilter::Nearest;
  bool mWraps = false;
  glm::ivec2 mUploadedSize{0};
  bool mIsGrey = false;
  bool mIsFontPage = false;
  bool mSamplingStale = true;
  bool mMipmapsStale = true;
};
