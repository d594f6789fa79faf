#include "Canvas.h"
#include "moai/gfx/Batch.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/StaticQuads.h"

using namespace tuff;

namespace {

constexpr uint32_t kRed = 0xff0000ff;
constexpr uint32_t kGreen = 0xff00ff00;
constexpr uint32_t kWhite = 0xffffffff;

}  // namespace

TEST_CASE_FIXTURE(Canvas, "eight textures share a draw call, and each quad keeps its own") {
  for (const int count : {1, 2, 3, 8, 9}) {
    CAPTURE(count);
    const auto colorOf = [&](int x) { return 0xff000000 + static_cast<uint32_t>(x % count + 1); };
    std::vector<USRef<MOAITexture>> textures;
    textures.reserve(count);
    for (int x = 0; x < count; ++x) textures.push_back(DotTexture(colorOf(x)));
    const uint32_t draws = Paint([&](USDrawBuffer& buffer) {
      for (int x = 0; x < 16; ++x) {
        buffer.SetTexture(textures[x % count]);
        buffer.DrawQuad(PixelQuad(x));
      }
    });
    CHECK(draws == (count <= 8 ? 1 : 2));
    for (int x = 0; x < 16; ++x) CHECK(PixelAt(x) == colorOf(x));
  }
}

TEST_CASE_FIXTURE(Canvas, "a state that is undone before the next quad costs no draw call") {
  RenderState additive;
  additive.SetBlendMode(static_cast<int>(BlendMode::Add));
  CHECK(Paint([&](USDrawBuffer& buffer) {
          buffer.DrawQuad(PixelQuad(0));
          buffer.SetRenderState(additive);
          buffer.SetRenderState({});
          buffer.DrawQuad(PixelQuad(1));
        }) == 1);
}

TEST_CASE_FIXTURE(Canvas, "a run of quads longer than a batch keeps its texture") {
  const USRef<MOAITexture> red = DotTexture(kRed);
  const USRef<MOAITexture> green = DotTexture(kGreen);
  CHECK(Paint([&](USDrawBuffer& buffer) {
          buffer.SetTexture(red);
          buffer.DrawQuad(PixelQuad(0));
          buffer.SetTexture(green);
          buffer.WriteQuads(kBatchQuads, [&](QuadWriter& writer, size_t index) {
            writer.Write(PixelQuad(index + 1 == kBatchQuads ? 2 : 1), kWhite);
          });
        }) == 2);
  CHECK(PixelAt(0) == kRed);
  CHECK(PixelAt(1) == kGreen);
  CHECK(PixelAt(2) == kGreen);
}

TEST_CASE_FIXTURE(Canvas,
                  "a texture that changes in the open batch does not change earlier quads") {
  const USRef<MOAITexture> texture = DotTexture(kRed);
  Paint([&](USDrawBuffer& buffer) {
    buffer.SetTexture(texture);
    buffer.DrawQuad(PixelQuad(0));
    texture->SetBitmap(Dot(kGreen));
    buffer.DrawQuad(PixelQuad(1));
  });
  CHECK(PixelAt(0) == kRed);
  CHECK(PixelAt(1) == kGreen);
}

TEST_CASE_FIXTURE(Canvas, "textures and shaders come back in a new context") {
  const USRef<MOAITexture> texture = DotTexture(kRed);
  const USRef<MOAIShader> swapping = USNew<MOAIShader>();
  swapping->Load("attribute vec4 at; void main() { gl_Position = at; }",
                 "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)).grba; }");
  for (int context = 0; context < 2; ++context) {
    CHECK(MOAIGfxDevice::Get().GetTextureMemoryUsage() == 0);
    Paint([&](USDrawBuffer& buffer) {
      buffer.SetTexture(texture);
      buffer.DrawQuad(PixelQuad(0));
      buffer.SetShader(swapping, ShaderPreset::Deck2D);
      buffer.DrawQuad(PixelQuad(1));
    });
    CHECK(PixelAt(0) == kRed);
    CHECK(PixelAt(1) == kGreen);
    CHECK(MOAIGfxDevice::Get().GetTextureMemoryUsage() == 4);
    ReplaceGlContext();
  }
}

TEST_CASE_FIXTURE(Canvas, "a range of static quads is placed and tinted like streamed ones") {
  const USRef<MOAITexture> white = DotTexture(kWhite);
  StaticQuads quads;
  Paint([&](USDrawBuffer& buffer) {
    quads.Upload(std::vector{PixelQuad(0), PixelQuad(1), PixelQuad(2)});
    quads.Update(2, std::vector{PixelQuad(3), PixelQuad(4)});
    buffer.SetTexture(white);
    buffer.SetPenColor({0.5f, 0, 0, 1});
    buffer.SetWorld(Affine3D::Translation({10, 0, 0}));
    buffer.DrawStaticQuads(quads, 1, 100);
    buffer.DrawQuad(PixelQuad(5));
  });
  for (const int x : {11, 13, 15}) CHECK(PixelAt(x) == 0xff00007f);
  for (const int x : {10, 12, 14}) CHECK(PixelAt(x) == 0);
  ReplaceGlContext();
  CHECK(!quads.IsUploaded());
}

TEST_CASE_FIXTURE(Canvas, "an extension's points in its own layout share a draw call") {
  struct Vertex {
    Vec2 clipPosition;
    uint32_t color;
  };
  VertexLayout layout;
  layout.Append(0, ComponentType::Float, 2).Append(1, ComponentType::UnsignedByte, 4, true);
  CHECK(Paint([&](USDrawBuffer& buffer) {
          buffer.SetShader(ShaderPreset::Line);
          for (const Vertex vertex :
               {Vertex{{-1 + 1.f / kWidth, 0}, kRed}, {{1 - 1.f / kWidth, 0}, kGreen}}) {
            buffer.DrawPrimitives(Primitive::Points, layout, std::as_bytes(std::span(&vertex, 1)));
          }
        }) == 1);
  CHECK(PixelAt(0) == kRed);
  CHECK(PixelAt(kWidth - 1) == kGreen);
}

TEST_CASE_FIXTURE(Canvas,
                  "quads keep their vertices while the streamed memory is used over again") {
  const USRef<MOAITexture> white = DotTexture(kWhite);
  // Each run is a mebibyte, so that a frame fills both buffers twice.
  constexpr size_t kRun = 2 * kBatchQuads;
  const auto colorOf = [](int frame, int x) { return 0xff000000 + (frame + 1) * 0x100 + x; };
  for (int frame = 0; frame < 2; ++frame) {
    Paint([&](USDrawBuffer& buffer) {
      buffer.SetTexture(white);
      for (int x = 0; x < kWidth; ++x) {
        const TexturedQuad shown = PixelQuad(x);
        const TexturedQuad outside = PixelQuad(-5);
        buffer.WriteQuads(kRun, [&](QuadWriter& writer, size_t index) {
          writer.Write(index == kRun / 3 ? shown : outside, colorOf(frame, x));
        });
      }
    });
    for (int x = 0; x < kWidth; ++x) CHECK(PixelAt(x) == colorOf(frame, x));
  }
}

TEST_CASE("PackColor clamps and truncates each channel, and takes NaN for 0") {
  CHECK(PackColor(Color(-1, 0.5f, 0.999f, 7)) == 0xfffe7f00);
  CHECK(PackColor(Color(NAN, INFINITY, -INFINITY, 1)) == 0xff00ff00);
}
