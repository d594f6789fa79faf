#include "moai/gfx/MOAITextureBase.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/Renderer.h"

using tuff::TextureFilter;

namespace {

struct FilterInfo {
  const char* name;
  GLint minify;
  GLint magnify;
};

// By TextureFilter.
constexpr FilterInfo kFilters[] = {
    {"GL_LINEAR", GL_LINEAR, GL_LINEAR},
    {"GL_LINEAR_MIPMAP_LINEAR", GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR},
    {"GL_LINEAR_MIPMAP_NEAREST", GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR},
    {"GL_NEAREST", GL_NEAREST, GL_NEAREST},
    {"GL_NEAREST_MIPMAP_LINEAR", GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST},
    {"GL_NEAREST_MIPMAP_NEAREST", GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST}};
constexpr size_t kFirstFilter = static_cast<size_t>(TextureFilter::Linear);

const FilterInfo& InfoOf(TextureFilter filter) {
  return kFilters[static_cast<size_t>(filter) - kFirstFilter];
}

TextureFilter CheckFilter(int number) {
  if (static_cast<size_t>(number) - kFirstFilter >= std::size(kFilters)) {
    USRefuse("{} is not a filter, such as MOAITexture.GL_LINEAR", number);
  }
  return static_cast<TextureFilter>(number);
}

struct UploadFormat {
  GLint stored;
  GLenum channels;
  GLenum type;
};

// By ColorFormat.
constexpr UploadFormat kUploadFormats[] = {{GL_R8, GL_RED, GL_UNSIGNED_BYTE},
                                           {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
                                           {GL_RGB8, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
                                           {GL_RGBA8, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1},
                                           {GL_RGBA8, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
                                           {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}};

}  // namespace

MOAITextureBase::MOAITextureBase() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIGfxState)
  RTTI_EXTEND(MOAIGfxResource)
  RTTI_END
}

void MOAITextureBase::RegisterLuaClass(USLuaState& state) {
  for (size_t i = 0; i < std::size(kFilters); ++i)
    state.Constant(kFilters[i].name, kFirstFilter + i);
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
  if (std::exchange(mIsFontPage, asFontPage) != asFontPage && mIsGrey) mSamplingStale = true;
  const uint32_t generation = tuff::GlContext::Get().GetGeneration();
  if (mSuppliedGeneration != generation) {
    SupplyPixels();
    // An empty texture has not had its first draw yet.
    if (GetSize().x > 0) mSuppliedGeneration = generation;
  }
  if (mName.Get() != 0 && (mSamplingStale || mMipmapsStale)) ApplySampling();
  return mName.Get();
}

tuff::TextureTraits MOAITextureBase::GetTraits() const {
  using tuff::TextureTraits;
  const bool enlargesNearest = InfoOf(mMagnify).magnify == GL_NEAREST;
  int32_t flags = enlargesNearest ? TextureTraits::kNearestWhenEnlarged : 0;
  if (mMinify == TextureFilter::Nearest) flags |= TextureTraits::kNearestWhenShrunk;
  if (HasMipmaps() && mUploadedSize != glm::ivec2(1)) flags |= TextureTraits::kMipmapped;
  if (mIsFontPage && !enlargesNearest) flags |= TextureTraits::kPadded;
  return {mUploadedSize.x, mUploadedSize.y, flags};
}

bool MOAITextureBase::Upload(const tuff::Bitmap& bitmap) {
  tuff::GlContext& context = tuff::GlContext::Get();
  const int width = bitmap.GetWidth();
  const int height = bitmap.GetHeight();
  const bool fits = std::max(width, height) <= context.GetMaxTextureSize();
  if (!fits) {
    USWarn("a texture of {} x {} is not drawn: this GPU's limit is {} pixels a side", width, height,
           context.GetMaxTextureSize());
  }
  if (!fits || bitmap.IsEmpty()) {
    mName = {};
    return false;
  }

  if (!mName) mName = tuff::GpuName(tuff::GpuKind::Texture);
  tuff::Renderer::Get().GetGlState().EditTexture(mName.Get());
  const GladGLContext& gl = context.GetFunctions();
  const UploadFormat& format = kUploadFormats[static_cast<size_t>(bitmap.GetFormat())];
  gl.TexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.channels, format.type,
                bitmap.GetData());

  mUploadedSize = {width, height};
  mHasOneChannel = bitmap.GetFormat() == tuff::ColorFormat::A8;
  mIsGrey = bitmap.IsGrey();

  const size_t pixels = static_cast<size_t>(width) * static_cast<size_t>(height);
  context.SetTextureBytes(mName.Get(), mHasOneChannel ? pixels : pixels * 4);
  if (auto* drawn = tuff::DrawChecksum::Find()) drawn->NoteTexture(mName.Get(), bitmap);
  mSamplingStale = mMipmapsStale = true;
  return true;
}

void MOAITextureBase::Invalidate() {
  USDrawBuffer::FlushIfDrawing();
  mSuppliedGeneration = 0;
}

void MOAITextureBase::DropGpuCopy() {
  Invalidate();
  mName = {};
}

void MOAITextureBase::ApplySampling() {
  const GladGLContext& gl = tuff::Gl();
  tuff::Renderer::Get().GetGlState().EditTexture(mName.Get());
  if (mSamplingStale) {
    const GLint wrap = mWraps ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, InfoOf(mMinify).minify);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, InfoOf(mMagnify).magnify);
    ApplySwizzle();
    if (auto* drawn = tuff::DrawChecksum::Find())
      drawn->NoteSampling(mName.Get(), InfoOf(mMinify).minify, InfoOf(mMagnify).magnify, wrap);
  }
  if (HasMipmaps()) gl.GenerateMipmap(GL_TEXTURE_2D);
  mSamplingStale = mMipmapsStale = false;
}

// The core profile has no alpha-only or grey format.
void MOAITextureBase::ApplySwizzle() const {
  using Swizzle = std::array<GLint, 4>;
  Swizzle sources{GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA};
  if (mHasOneChannel) {
    sources = mIsGrey && !mIsFontPage ? Swizzle{GL_RED, GL_RED, GL_RED, GL_ONE}
                                      : Swizzle{GL_ZERO, GL_ZERO, GL_ZERO, GL_RED};
  }
  for (GLenum channel = 0; channel < sources.size(); ++channel) {
    tuff::Gl().TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_R + channel, sources[channel]);
  }
}

bool MOAITextureBase::HasMipmaps() const {
  return mMinify != TextureFilter::Linear && mMinify != TextureFilter::Nearest;
}
