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
    quads.Upload(std::vector{PixelQuad(0), PixelQuad(1), PixelQuad(3)});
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
  // A frame has 4 MiB of records, which fill the buffer several times.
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

TEST_CASE_FIXTURE(
    Canvas, "quads whose UVs are no rectangle keep them, across batches and with any shader") {
  Bitmap pixels(2, 1);
  pixels.SetColor(0, 0, kRed);
  pixels.SetColor(1, 0, kGreen);
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(pixels);
  const USRef<MOAIShader> custom = USNew<MOAIShader>();
  custom->SetVertexAttribute(1, "at");
  custom->SetVertexAttribute(2, "uv");
  custom->Load(
      "attribute vec4 at; attribute vec2 uv; varying vec2 v; void main() { gl_Position = at; v = "
      "uv; }",
      "uniform sampler2D s; varying vec2 v; void main() { gl_FragColor = texture2D(s, v); }");
  // The picture is turned by half a turn, and its corners start at the second.
  TexturedQuad turned{TexturedQuad::CornersOf({0, 0, 2, 1}), TexturedQuad::CornersOf({1, 1, 0, 0})};
  std::rotate(turned.positions.begin(), turned.positions.begin() + 1, turned.positions.end());
  std::rotate(turned.uvs.begin(), turned.uvs.begin() + 1, turned.uvs.end());
  for (MOAIShader* shader : {static_cast<MOAIShader*>(nullptr), custom.Get()}) {
    Paint([&](USDrawBuffer& buffer) {
      buffer.SetTexture(texture);
      buffer.SetShader(shader, ShaderPreset::Deck2D);
      buffer.DrawQuad(turned);
      // The next turned quad starts in the batch's last record.
      for (size_t record = 3; record < kBatchQuads; ++record) buffer.DrawQuad(PixelQuad(-5));
      buffer.DrawQuad(turned, {4, 0, 0});
    });
    for (const int x : {0, 4}) {
      CHECK(PixelAt(x) == kGreen);
      CHECK(PixelAt(x + 1) == kRed);
      CHECK(PixelAt(x + 2) == 0);
    }
  }
}

TEST_CASE_FIXTURE(Canvas, "each corner of a tilted quad has its own depth") {
  const USRef<MOAITexture> white = DotTexture(kWhite);
  Paint([&](USDrawBuffer& buffer) {
    buffer.SetTexture(white);
    buffer.SetWorld({.x = {1, 0, 0.25f}});  // The far plane cuts it at x = 4.
    buffer.DrawQuad(TexturedQuad::Of({0, 0, 8, 1}, {0, 0, 1, 1}));
  });
  for (int x = 0; x < 8; ++x) CHECK(PixelAt(x) == (x < 4 ? kWhite : 0));
}

TEST_CASE_FIXTURE(Canvas, "one grey texture is shades for a sprite and alpha for text") {
  Bitmap grey(1, 1, ColorFormat::A8);
  *grey.GetData() = 0x80;
  grey.SetGrey(true);
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(grey);
  Paint([&](USDrawBuffer& buffer) {
    buffer.SetTexture(texture);
    for (int x = 0; x < 4; ++x) {
      buffer.SetShader(x % 2 == 0 ? ShaderPreset::Deck2D : ShaderPreset::Label);
      buffer.DrawQuad(PixelQuad(x));
    }
  });
  for (int x = 0; x < 4; ++x) CHECK(PixelAt(x) == (x % 2 == 0 ? 0xff808080 : 0x80808080));
}

TEST_CASE_FIXTURE(Canvas, "a point has the pen's size with any shader") {
  const USRef<MOAIShader> custom = USNew<MOAIShader>();
  custom->Load("attribute vec4 at; void main() { gl_Position = at; } // no line end",
               "void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0); }");
  const Vec2 center(0);
  for (MOAIShader* shader : {static_cast<MOAIShader*>(nullptr), custom.Get()}) {
    Paint([&](USDrawBuffer& buffer) {
      buffer.SetShader(shader, ShaderPreset::Line);
      buffer.SetPointSize(6);
      buffer.DrawPrimitives(Primitive::Points, VertexLayout().Append(0, ComponentType::Float, 2),
                            std::as_bytes(std::span(&center, 1)));
    });
    for (int x = 0; x < kWidth; ++x) CHECK(PixelAt(x) == (x >= 13 && x < 19 ? 0xff000000 : 0));
  }
}

TEST_CASE("vertices are padded only if WebGL could not read them") {
  const std::array<uint8_t, 10> packed{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  const auto bytes = std::as_bytes(std::span(packed));
  VertexLayout layout;
  layout.Append(0, ComponentType::Byte, 1);
  CHECK(AlignedVertices(layout, bytes).bytes.data() == bytes.data());

  const AlignedVertices aligned(layout.Append(1, ComponentType::Float, 1), bytes);
  const std::array<uint8_t, 16> padded{1, 0, 0, 0, 2, 3, 4, 5, 6, 0, 0, 0, 7, 8, 9, 10};
  CHECK(aligned.layout.vertexSize == 8);
  CHECK(aligned.layout.attributes[1].offset == 4);
  CHECK(std::ranges::equal(aligned.bytes, std::as_bytes(std::span(padded))));
}

TEST_CASE("PackColor clamps and truncates each channel, and takes NaN for 0") {
  CHECK(PackColor(Color(-1, 0.5f, 0.999f, 7)) == 0xfffe7f00);
  CHECK(PackColor(Color(NAN, INFINITY, -INFINITY, 1)) == 0xff00ff00);
}
