#include "moai/gfx/gl/GpuImages.h"

#include <algorithm>
#include <vector>

#include "moai/gfx/gl/Gl.h"
#include "moai/gfx/gl/Renderer.h"

namespace tuff {
namespace {

const GlFunctions& EditTexture(uint32_t texture) {
  Renderer::Get().GetGlState().EditTexture(texture);
  return Gl();
}

// OpenGL 3.3 core has no alpha or grey format, and WebGL cannot swizzle, so the pixels are widened
// to RGBA. Doing so in bands needs no second copy of a large bitmap.
void UploadOneChannel(const GlFunctions& gl, const Bitmap& bitmap, bool asGrey) {
  constexpr int kBandRows = 32;
  const int width = bitmap.GetWidth();
  const int height = bitmap.GetHeight();
  gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  std::vector<uint32_t> band(bitmap.GetRowSize() * kBandRows);
  for (int top = 0; top < height; top += kBandRows) {
    const int rows = std::min(kBandRows, height - top);
    const uint8_t* values = bitmap.GetAddress(0, top);
    std::transform(values, values + rows * width, band.begin(), [asGrey](uint32_t value) {
      return asGrey ? value * 0x010101U | 0xff000000U : value << 24U;
    });
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, top, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, band.data());
  }
}

GLint ToGl(TextureFilter filter) {
  constexpr GLint kFilters[] = {GL_LINEAR,  GL_LINEAR_MIPMAP_LINEAR,  GL_LINEAR_MIPMAP_NEAREST,
                                GL_NEAREST, GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST_MIPMAP_NEAREST};
  return kFilters[static_cast<size_t>(filter) - static_cast<size_t>(TextureFilter::Linear)];
}

}  // namespace

void UploadTexture(uint32_t texture, const Bitmap& bitmap, bool asGrey) {
  const GlFunctions& gl = EditTexture(texture);
  if (bitmap.GetFormat() == ColorFormat::A8) return UploadOneChannel(gl, bitmap, asGrey);
  // The stored format, the channels and the type, for each ColorFormat after A8.
  constexpr GLenum kFormats[][3] = {{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
                                    {GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
                                    {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1},
                                    {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
                                    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}};
  const auto& [stored, channels, type] = kFormats[static_cast<size_t>(bitmap.GetFormat()) - 1];
  gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(stored), bitmap.GetWidth(), bitmap.GetHeight(),
                0, channels, type, bitmap.GetData());
}

void SetSampling(uint32_t texture, TextureFilter minify, TextureFilter magnify, bool wraps) {
  const GlFunctions& gl = EditTexture(texture);
  const GLint wrap = wraps ? GL_REPEAT : GL_CLAMP_TO_EDGE;
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, ToGl(minify));
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                   IsNearest(magnify) ? GL_NEAREST : GL_LINEAR);
}

void GenerateMipmaps(uint32_t texture) { EditTexture(texture).GenerateMipmap(GL_TEXTURE_2D); }

void CopyTargetTexture(uint32_t texture, glm::ivec2 size, uint32_t copy) {
  EditTexture(copy).CopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, size.x, size.y, 0);
  for (const GLenum setting :
       {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    GLint value = 0;
    EditTexture(texture).GetTexParameteriv(GL_TEXTURE_2D, setting, &value);
    EditTexture(copy).TexParameteri(GL_TEXTURE_2D, setting, value);
    if (setting == GL_TEXTURE_MIN_FILTER && value != GL_LINEAR && value != GL_NEAREST) {
      GenerateMipmaps(copy);
    }
  }
}

uint32_t GetBoundFrameBuffer() {
  GLint name = 0;
  Gl().GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
  return static_cast<uint32_t>(name);
}

bool AttachToFrameBuffer(uint32_t texture, const GpuName& depthAndStencil, glm::ivec2 size) {
  const GlFunctions& gl = Gl();
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  if (depthAndStencil) {
    gl.BindRenderbuffer(GL_RENDERBUFFER, depthAndStencil.Get());
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size.x, size.y);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                               depthAndStencil.Get());
  }
  return gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Bitmap ReadFrameBuffer(glm::ivec2 size) {
  Bitmap pixels(size.x, size.y);
  if (!pixels.IsEmpty()) {
    Gl().ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.GetData());
  }
  pixels.FlipVertically();
  return pixels;
}

}  // namespace tuff
