#include "moai/gfx/RenderState.h"

#include "moai/gfx/DrawingState.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

template <class Enum>
Enum CheckConstant(int number, Enum first, Enum last, const char* expected) {
  if (number < static_cast<int>(first) || number > static_cast<int>(last)) {
    USRefuse<"draw.stateValue", "{} is not {}">(number, expected);
  }
  return static_cast<Enum>(number);
}

BlendFactor CheckFactor(int number) {
  return CheckConstant(number, BlendFactor::DstAlpha, BlendFactor::Zero,
                       "a blend factor, such as MOAIProp.GL_ONE");
}

}  // namespace

Primitive CheckPrimitive(int number) {
  return CheckConstant(number, Primitive::LineLoop, Primitive::Triangles,
                       "a primitive type, such as MOAIMesh.GL_TRIANGLES");
}

void RenderState::SetBlendFactors(int source, int destination) {
  const BlendFactor checkedSource = CheckFactor(source);
  destinationFactor = CheckFactor(destination);
  sourceFactor = checkedSource;
}

void RenderState::SetBlendEquation(int equation) {
  blendEquation =
      equation == static_cast<int>(BlendEquation::Add)
          ? BlendEquation::Add
          : CheckConstant(equation, BlendEquation::ReverseSubtract, BlendEquation::Subtract,
                          "a blend equation, such as MOAIProp.GL_FUNC_ADD");
}

void RenderState::SetCullMode(int mode) {
  cullMode = mode == 0 ? CullMode::None
                       : CheckConstant(mode, CullMode::All, CullMode::Front,
                                       "a cull mode, such as MOAIProp.CULL_BACK");
}

void RenderState::SetDepthTest(int test) {
  depthTest = test == 0 ? DepthTest::Disable
                        : CheckConstant(test, DepthTest::Always, DepthTest::NotEqual,
                                        "a depth test, such as MOAIProp.DEPTH_TEST_LESS");
}

void RenderState::SetBlendMode(int mode) {
  // By BlendMode.
  constexpr std::pair<BlendFactor, BlendFactor> kModes[] = {
      {BlendFactor::One, BlendFactor::OneMinusSrcAlpha},
      {BlendFactor::SrcAlpha, BlendFactor::One},
      {BlendFactor::DstColor, BlendFactor::Zero}};
  blendEquation = BlendEquation::Add;
  if (static_cast<size_t>(mode) >= std::size(kModes)) return;
  sourceFactor = kModes[mode].first;
  destinationFactor = kModes[mode].second;
}

void RenderState::RegisterConstants(USLuaState& state) {
  state.Constant("BLEND_NORMAL", BlendMode::Normal);
  state.Constant("BLEND_ADD", BlendMode::Add);
  state.Constant("BLEND_MULTIPLY", BlendMode::Multiply);

  state.Constant("GL_DST_ALPHA", BlendFactor::DstAlpha);
  state.Constant("GL_DST_COLOR", BlendFactor::DstColor);
  state.Constant("GL_ONE", BlendFactor::One);
  state.Constant("GL_ONE_MINUS_DST_ALPHA", BlendFactor::OneMinusDstAlpha);
  state.Constant("GL_ONE_MINUS_DST_COLOR", BlendFactor::OneMinusDstColor);
  state.Constant("GL_ONE_MINUS_SRC_ALPHA", BlendFactor::OneMinusSrcAlpha);
  state.Constant("GL_ONE_MINUS_SRC_COLOR", BlendFactor::OneMinusSrcColor);
  state.Constant("GL_SRC_ALPHA", BlendFactor::SrcAlpha);
  state.Constant("GL_SRC_ALPHA_SATURATE", BlendFactor::SrcAlphaSaturate);
  state.Constant("GL_SRC_COLOR", BlendFactor::SrcColor);
  state.Constant("GL_ZERO", BlendFactor::Zero);

  state.Constant("GL_FUNC_ADD", BlendEquation::Add);
  state.Constant("GL_FUNC_REVERSE_SUBTRACT", BlendEquation::ReverseSubtract);
  state.Constant("GL_FUNC_SUBTRACT", BlendEquation::Subtract);

  state.Constant("CULL_NONE", CullMode::None);
  state.Constant("CULL_ALL", CullMode::All);
  state.Constant("CULL_BACK", CullMode::Back);
  state.Constant("CULL_FRONT", CullMode::Front);

  state.Constant("DEPTH_TEST_DISABLE", DepthTest::Disable);
  state.Constant("DEPTH_TEST_ALWAYS", DepthTest::Always);
  state.Constant("DEPTH_TEST_EQUAL", DepthTest::Equal);
  state.Constant("DEPTH_TEST_LESS", DepthTest::Less);
  state.Constant("DEPTH_TEST_LESS_EQUAL", DepthTest::LessEqual);
  state.Constant("DEPTH_TEST_GREATER_EQUAL", DepthTest::GreaterEqual);
  state.Constant("DEPTH_TEST_GREATER", DepthTest::Greater);
  state.Constant("DEPTH_TEST_NEVER", DepthTest::Never);
  state.Constant("DEPTH_TEST_NOTEQUAL", DepthTest::NotEqual);
}

}  // namespace tuff
