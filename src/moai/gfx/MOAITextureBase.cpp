#include "moai/gfx/MOAITextureBase.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlContext.h"
#include "moai/gfx/gl/GpuImages.h"

using tuff::TextureFilter;

namespace {

// By TextureFilter.
constexpr const char* kFilters[] = {
    "GL_LINEAR",  "GL_LINEAR_MIPMAP_LINEAR",  "GL_LINEAR_MIPMAP_NEAREST",
    "GL_NEAREST", "GL_NEAREST_MIPMAP_LINEAR", "GL_NEAREST_MIPMAP_NEAREST"};
constexpr size_t kFirstFilter = static_cast<size_t>(TextureFilter::Linear);

TextureFilter CheckFilter(int number) {
  if (static_cast<size_t>(number) - kFirstFilter >= std::size(kFilters)) {
    USRefuse<"texture.filter", "{} is not a filter, such as MOAITexture.GL_LINEAR">(number);
  }
  return static_cast<TextureFilter>(number);
}

bool HasMipmaps(TextureFilter minify) {
  return minify != TextureFilter::Linear && minify != TextureFilter::Nearest;
}

}  // namespace

MOAITextureBase::MOAITextureBase() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIGfxState)
  RTTI_EXTEND(MOAIGfxResource)
  RTTI_END
}

void MOAITextureBase::RegisterLuaClass(USLuaState& state) {
  for (size_t i = 0; i < std::size(kFilters); ++i) state.Constant(kFilters[i], kFirstFilter + i);
  state.Constant("GL_RGB5_A1", 73);
  state.Constant("GL_RGBA4", 78);
  state.Constant("GL_RGBA8", 79);
  state.Constant("GL_DEPTH_COMPONENT16", 81);
  state.Constant("GL_STENCIL_INDEX8", 82);
}

void MOAITextureBase::RegisterLuaFuncs(USLuaState& state) {
  MOAIGfxResource::RegisterLuaFuncs(state);
  state.Method<&MOAITextureBase::GetSize>("getSize", "Returns the width and height in pixels.");
  state.Method<&MOAITextureBase::Clear>("release", "Empties the texture and frees its memory.");
  state.Method(
      "setFilter", "Sets how the texture is sampled when shrunk, and when enlarged.",
      [](MOAITextureBase& self, int minify, std::optional<int> magnify) {
        self.SetFilter(CheckFilter(minify), CheckFilter(magnify.value_or(minify)));
      },
      "min", Opt("mag"), kUSLuaLeaf);
  state.Method<&MOAITextureBase::SetWrap>(
      "setWrap", "Makes the texture repeat, or clamp to its edge.", "wrap", kUSLuaLeaf);
}

void MOAITextureBase::SetFilter(TextureFilter minify, TextureFilter magnify) {
  USDrawBuffer::FlushIfDrawing();
  mMinify = minify;
  mMagnify = magnify;
  mSamplingStale = true;
}

void MOAITextureBase::SetWrap(bool wrap) {
  USDrawBuffer::FlushIfDrawing();
  mWraps = wrap;
  mSamplingStale = true;
}

uint32_t MOAITextureBase::PrepareToDraw(bool asFontPage) {
  MarkUsed();
  if (std::exchange(mIsFontPage, asFontPage) != asFontPage && mIsGrey) {
    std::swap(mCopy, mOtherCopy);
    mSamplingStale = true;
  }
  const uint32_t generation = tuff::GlContext::Get().GetGeneration();
  if (mCopy.generation != generation) {
    SupplyPixels();
    // An empty texture has not had its first draw yet.
    if (GetSize().x > 0) mCopy.generation = generation;
  }
  const uint32_t name = mCopy.name.Get();
  if (name == 0 || !(mSamplingStale || mMipmapsStale)) return name;

  if (mSamplingStale) {
    SetSampling(name, mMinify, mMagnify, mWraps);
    if (auto* drawn = tuff::DrawChecksum::Find())
      drawn->NoteSampling(name, mMinify, IsNearest(mMagnify), mWraps);
  }
  if (HasMipmaps(mMinify)) tuff::GenerateMipmaps(name);
  mSamplingStale = mMipmapsStale = false;
  return name;
}

tuff::TextureTraits MOAITextureBase::GetTraits() const {
  using tuff::TextureTraits;
  const bool enlargesNearest = IsNearest(mMagnify);
  int32_t flags = enlargesNearest ? TextureTraits::kNearestWhenEnlarged : 0;
  if (mMinify == TextureFilter::Nearest) flags |= TextureTraits::kNearestWhenShrunk;
  if (HasMipmaps(mMinify) && mUploadedSize != glm::ivec2(1)) flags |= TextureTraits::kMipmapped;
  if (mIsFontPage && !enlargesNearest) flags |= TextureTraits::kPadded;
  return {mUploadedSize.x, mUploadedSize.y, flags};
}

bool MOAITextureBase::Upload(const tuff::Bitmap& bitmap) {
  tuff::GlContext& context = tuff::GlContext::Get();
  const int width = bitmap.GetWidth();
  const int height = bitmap.GetHeight();
  const bool fits = std::max(width, height) <= context.GetMaxTextureSize();
  if (!fits) {
    USWarn<"gpu.textureSize",
           "a texture of {} x {} is not drawn: this GPU's limit is {} pixels a side">(
        width, height, context.GetMaxTextureSize());
  }
  if (!fits || bitmap.IsEmpty()) {
    mCopy.name = {};
    return false;
  }

  if (!mCopy.name) mCopy.name = tuff::GpuName(tuff::GpuKind::Texture);
  mUploadedSize = {width, height};
  mIsGrey = bitmap.IsGrey();
  UploadTexture(mCopy.name.Get(), bitmap, mIsGrey && !mIsFontPage);
  context.SetTextureBytes(mCopy.name.Get(), size_t{4} * width * height);
  if (auto* drawn = tuff::DrawChecksum::Find()) drawn->NoteTexture(mCopy.name.Get(), bitmap);
  mSamplingStale = mMipmapsStale = true;
  return true;
}

void MOAITextureBase::Invalidate() {
  USDrawBuffer::FlushIfDrawing();
  mCopy.generation = 0;
  mOtherCopy = {};
}

void MOAITextureBase::DropGpuCopy() {
  Invalidate();
  mCopy.name = {};
}
