#include "moai/gfx/MOAIDraw.h"

#include "moai/animation/MOAIAnimCurve.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Vec2;
namespace shapes = tuff::shapes;

namespace {

// A step costs up to a quad's worth of vertices.
uint32_t CheckSteps(size_t steps) {
  USCheckAllocation(static_cast<double>(steps), 4 * sizeof(tuff::BatchVertex));
  return static_cast<uint32_t>(steps);
}

template <auto kShape>
void Ellipse(float x, float y, float xRadius, float yRadius, size_t steps) {
  kShape({x, y}, {xRadius, yRadius}, CheckSteps(steps));
}

template <auto kShape>
void Circle(float x, float y, float radius, size_t steps) {
  Ellipse<kShape>(x, y, radius, radius, steps);
}

template <auto kShape>
void Rectangle(float x0, float y0, float x1, float y1) {
  kShape({x0, y0, x1, y1});
}

void BoxOutline(float x0, float y0, float z0, std::optional<float> x1, std::optional<float> y1,
                std::optional<float> z1) {
  shapes::DrawBoxOutline({{x0, y0, z0}, {x1.value_or(x0), y1.value_or(y0), z1.value_or(z0)}});
}

void AnimCurve(MOAIAnimCurve& curve, size_t resolution) {
  const uint32_t steps = CheckSteps(resolution);
  Vec2 previous(0, curve.GetValue(0));
  for (uint32_t step = 1; step <= steps; ++step) {
    const float time = curve.GetLength() * static_cast<float>(step) / static_cast<float>(steps);
    const Vec2 next(time, curve.GetValue(time));
    shapes::DrawLine(std::exchange(previous, next), next);
  }
}

void TexturedRectangle(float x0, float y0, float x1, float y1, MOAIGfxState& texture) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::DrawingState before = buffer.GetState();
  tuff::RenderState overwriting = before.renderState;
  overwriting.CopyBlending({});
  overwriting.destinationFactor = tuff::BlendFactor::Zero;
  buffer.SetRenderState(overwriting);
  buffer.SetShader(tuff::ShaderPreset::Deck2D);
  buffer.SetTexture(&texture);
  buffer.SetPenColor(tuff::Color(1));
  buffer.DrawQuad(tuff::TexturedQuad::Of({x0, y0, x1, y1}, {0, 0, 1, 1}));
  buffer.SetState(before);
}

}  // namespace

MOAIDraw::MOAIDraw() { RTTI_SINGLE(USLuaObject) }

void MOAIDraw::RegisterLuaClass(USLuaState& state) {
  const auto steps = Opt("steps", shapes::kDefaultCircleSteps);
  const auto x = Opt("x", 0);
  const auto y = Opt("y", 0);
  const auto x0 = Opt("x0", 0);
  const auto y0 = Opt("y0", 0);
  const auto x1 = Opt("x1", 0);
  const auto y1 = Opt("y1", 0);

  state.Function<&AnimCurve>("drawAnimCurve", "Plots a curve's value against time.", "curve",
                             Opt("steps", 1), kUSLuaLeaf);
  state.Function<&BoxOutline>("drawBoxOutline", "Draws the twelve edges of a box.", x0, y0,
                              Opt("z0", 0), Opt("x1"), Opt("y1"), Opt("z1"), kUSLuaLeaf);
  state.Function<&Circle<shapes::DrawEllipse>>("drawCircle", "Outlines a circle.", x, y,
                                               Opt("radius", 0), steps, kUSLuaLeaf);
  state.Function<&Ellipse<shapes::DrawEllipse>>("drawEllipse", "Outlines an ellipse.", x, y,
                                                Opt("xRadius", 0), Opt("yRadius", 0), steps,
                                                kUSLuaLeaf);
  state.Function(
      "drawLine", "Joins points, given as x, y, x, y, ... or as one such table.",
      [](USLuaNumbers numbers) { shapes::DrawLineStrip(Get().PairUp(numbers)); }, "...",
      kUSLuaLeaf);
  state.Function(
      "drawPoints", "Draws points, given as x, y, x, y, ... or as one such table.",
      [](USLuaNumbers numbers) { shapes::DrawPoints(Get().PairUp(numbers)); }, "...", kUSLuaLeaf);
  state.Function(
      "drawRay", "Draws the line through a point, across the view in both directions.",
      [](float atX, float atY, float dx, float dy) {
        shapes::DrawRay({atX, atY}, {dx, dy});
      },
      x, y, Opt("dx", 0), Opt("dy", 0), kUSLuaLeaf);
  state.Function<&Rectangle<shapes::DrawRect>>("drawRect", "Outlines a rectangle.", x0, y0, x1, y1,
                                               kUSLuaLeaf);
  state.Function<&TexturedRectangle>("drawTexture", "Overwrites a rectangle with a texture.", x0,
                                     y0, x1, y1, "texture", kUSLuaLeaf);
  state.Function<&Circle<shapes::FillEllipse>>("fillCircle", "Fills a circle.", x, y,
                                               Opt("radius", 0), steps, kUSLuaLeaf);
  state.Function<&Ellipse<shapes::FillEllipse>>("fillEllipse", "Fills an ellipse.", x, y,
                                                Opt("xRadius", 0), Opt("yRadius", 0), steps,
                                                kUSLuaLeaf);
  state.Function(
      "fillFan",
      "Fills a fan about the first point, given as x, y, x, y, ... or as one such table.",
      [](USLuaNumbers numbers) { shapes::FillFan(Get().PairUp(numbers)); }, "...", kUSLuaLeaf);
  state.Function<&Rectangle<shapes::FillRect>>("fillRect", "Fills a rectangle.", x0, y0, x1, y1,
                                               kUSLuaLeaf);
}

const std::vector<Vec2>& MOAIDraw::PairUp(USLuaNumbers numbers) {
  mPoints.clear();
  for (size_t i = 0; i + 1 < numbers.size(); i += 2)
    mPoints.emplace_back(numbers[i], numbers[i + 1]);
  return mPoints;
}
