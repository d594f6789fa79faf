#include "HostGl.h"
#include "Hosted.h"

namespace {

constexpr int kSize = 8;
constexpr uint32_t kGreen = 0xff00ff00;

// Covers the view with a green texture, with every test and blend that a prop can ask for.
constexpr const char* kGreenGame = R"(
  local image, deck, prop = MOAIImage.new(), MOAIGfxQuad2D.new(), MOAIProp.new()
  image:init(1, 1)
  image:setRGBA(0, 0, 0, 1, 0, 1)
  deck:setTexture(image)
  deck:setRect(-1, -1, 1, 1)
  prop:setDeck(deck)
  greenDeck = deck
  prop:setCullMode(MOAIProp.CULL_BACK)
  prop:setDepthTest(MOAIProp.DEPTH_TEST_ALWAYS)
  prop:setDepthMask(false)
  local scissor = MOAIScissorRect.new()
  scissor:setRect(-1, -1, 1, 1)
  prop:setScissorRect(scissor)
  local viewport, layer = MOAIViewport.new(), MOAILayer.new()
  viewport:setSize(8, 8)
  viewport:setScale(2, 2)
  layer:setViewport(viewport)
  layer:insertProp(prop)
  MOAIRenderMgr.setRenderTable({ layer })
)";

GLint GetInteger(GLenum name) {
  GLint value = -1;
  glGetIntegerv(name, &value);
  return value;
}

void StartGreenGame() {
  REQUIRE(AKUDetectGfxContext(eglGetProcAddress) == AKU_OK);
  AKUSetViewSize(kSize, kSize);
  REQUIRE(AKURunString(kGreenGame) == AKU_OK);
  AKUUpdateWithStep(1);
}

uint32_t RenderPixel() {
  glClear(GL_COLOR_BUFFER_BIT);
  CHECK(AKURender() == AKU_OK);
  uint32_t pixel = 0;
  glReadPixels(kSize / 2, kSize / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return pixel;
}

int CountTextures() {
  int count = 0;
  for (GLuint name = 1; name < 100; ++name) count += glIsTexture(name);
  return count;
}

}  // namespace

TEST_CASE("a render fills the host's framebuffer and leaves the documented state") {
  const HostGl gl;
  const Hosted hosted;
  StartGreenGame();
  for (int frame = 0; frame < 2; ++frame) {
    glEnable(GL_STENCIL_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glActiveTexture(GL_TEXTURE3);
    CHECK(RenderPixel() == kGreen);
  }
  CHECK(GetInteger(GL_DRAW_FRAMEBUFFER_BINDING) == gl.framebuffer);
  CHECK(GetInteger(GL_READ_FRAMEBUFFER_BINDING) == gl.framebuffer);
  CHECK(GetInteger(GL_ACTIVE_TEXTURE) == GL_TEXTURE0);
  CHECK(GetInteger(GL_DEPTH_WRITEMASK) == GL_TRUE);
  for (const GLenum unset :
       {GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING, GL_TEXTURE_BINDING_2D,
        GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST}) {
    CAPTURE(unset);
    CHECK(GetInteger(unset) == 0);
  }
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("the picture comes back in a new OpenGL context") {
  HostGl gl;
  const Hosted hosted;
  StartGreenGame();
  CHECK(RenderPixel() == kGreen);
  CHECK(AKULoseGfxContext() == AKU_OK);
  gl.Replace();
  CHECK(RenderPixel() == 0);
  CHECK(AKUDetectGfxContext(eglGetProcAddress) == AKU_OK);
  CHECK(RenderPixel() == kGreen);
  CHECK(hosted.log.empty());
}

TEST_CASE("a large particle system comes back too, and leaves no uniform buffer bound") {
  HostGl gl;
  const Hosted hosted;
  StartGreenGame();
  REQUIRE(AKURunString(R"(
    local layer, system = MOAIRenderMgr.getRenderTable()[1], MOAIParticleSystem.new()
    system:setDeck(greenDeck)
    system:reserveSprites(5000)
    for _ = 1, 5000 do system:pushSprite(0, 0) end
    layer:clear()
    layer:insertProp(system)
  )") == AKU_OK);
  AKUUpdateWithStep(1);
  CHECK(RenderPixel() == kGreen);
  CHECK(AKULoseGfxContext() == AKU_OK);
  gl.Replace();
  CHECK(AKUDetectGfxContext(eglGetProcAddress) == AKU_OK);
  CHECK(RenderPixel() == kGreen);
  CHECK(AKURunString("assert(MOAIRenderMgr.getPerformanceDrawCount() == 1)") == AKU_OK);
  for (GLuint binding = 0; binding < 8; ++binding) {
    GLint buffer = -1;
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, binding, &buffer);
    CHECK(buffer == 0);
  }
  CHECK(glGetError() == GL_NO_ERROR);
  CHECK(hosted.log.empty());
}

TEST_CASE("two games take turns in one OpenGL context, and each frees only its own objects") {
  const HostGl gl;
  const Hosted first;
  StartGreenGame();
  CHECK(RenderPixel() == kGreen);
  const int texturesOfOne = CountTextures();
  const Hosted second;
  StartGreenGame();
  CHECK(RenderPixel() == kGreen);
  CHECK(CountTextures() > texturesOfOne);
  CHECK(AKUReleaseGfxContext() == AKU_OK);
  CHECK(CountTextures() == texturesOfOne);
  AKUSetContext(first.id);
  CHECK(RenderPixel() == kGreen);
}
