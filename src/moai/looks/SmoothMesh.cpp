#include "moai/looks/SmoothMesh.h"

#include <glm/geometric.hpp>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/gfx/USDrawBuffer.h"

namespace tuff {
namespace {

// What a shader's `image` is for a shape.
struct WhiteTexture : Service<WhiteTexture> {
  WhiteTexture() {
    Bitmap bitmap(1, 1);
    bitmap.SetColor(0, 0, PackColor(Color(1)));
    texture->SetBitmap(std::move(bitmap));
  }

  USRef<MOAITexture> texture = USNew<MOAITexture>();
};

Vec2 LeftOf(Vec2 direction) { return {-direction.y, direction.x}; }

Vec2 Turned(Vec2 vector, SinCos turn) { return vector * turn.cos + LeftOf(vector) * turn.sin; }

}  // namespace

float SmoothMesh::MeasurePixel() {
  const USDrawBuffer& buffer = USDrawBuffer::Get();
  const ClipTransform& toClip = buffer.GetModelToClip();
  const Rect& viewport = buffer.GetState().viewport;
  const float area = (toClip.x[0] * toClip.y[1] - toClip.x[1] * toClip.y[0]) * viewport.Width() *
                     viewport.Height() / 4;
  const float pixel = std::abs(toClip.origin[3]) / std::sqrt(std::abs(area));
  return std::isnormal(pixel) ? pixel : 0;
}

float SmoothMesh::GetArcStep(float radius, float pixel) {
  // A chord lies r * angle^2 / 8 within its arc, which this keeps to an eighth of a pixel.
  const float degrees = std::sqrt(pixel / radius) * kDegreesPerRadian;
  return degrees > 2 ? std::min(degrees, 45.f) : 2;
}

void SmoothMesh::Reset(float pixel) {
  mQuads.clear();
  mPixel = pixel;
}

void SmoothMesh::AddFill(std::span<const Vec2> polygon,
                         std::span<const std::array<uint32_t, 3>> triangles) {
  const size_t count = polygon.size();
  std::vector<Vertex> inner(count);
  std::vector<Vertex> outer(count);
  for (size_t i = 0; i < count; ++i) {
    const Vec2 before = glm::normalize(polygon[i] - polygon[(i + count - 1) % count]);
    const Vec2 after = glm::normalize(polygon[(i + 1) % count] - polygon[i]);
    const Vec2 middle = LeftOf(before + after) / 2.f;
    // A needle's corner would move far.
    const Vec2 inwards = middle / std::max(glm::dot(middle, middle), 0.1f) * (mPixel / 2);
    inner[i] = {polygon[i] + inwards, 1};
    outer[i] = {polygon[i] - inwards, 0};
  }
  for (const auto& [a, b, c] : triangles)
    mQuads.push_back({inner[a], inner[c], inner[b], inner[b]});
  for (size_t i = 0; i < count; ++i) {
    const size_t next = (i + 1) % count;
    mQuads.push_back({inner[i], inner[next], outer[next], outer[i]});
  }
}

// `left` and `right` lead from the point to the stroke's edges, in half widths.
void SmoothMesh::AddRib(const StrokePoint& point, Vec2 left, Vec2 right) {
  const float core = std::max(point.halfWidth - mPixel / 2, 0.f);
  const float edge = core + mPixel;
  // A stroke that is thinner than a pixel is fainter instead.
  const float alpha = point.alpha * std::min(2 * point.halfWidth / mPixel, 1.f);
  mRibs.push_back({{{point.at + left * edge, 0},
                    {point.at + left * core, alpha},
                    {point.at + right * core, alpha},
                    {point.at + right * edge, 0}}});
}

// Adds the ribs of an end, from the stroke outwards.
void SmoothMesh::AddCap(StrokePoint point, Vec2 outwards, StrokeStyle::Cap cap) {
  const Vec2 left = LeftOf(outwards);
  if (cap == StrokeStyle::Cap::Round) {
    const int steps = ToInt(std::ceil(90 / GetArcStep(point.halfWidth, mPixel)));
    for (int step = 0; step <= steps; ++step) {
      const SinCos turn =
          SinCosDegrees(90.f * static_cast<float>(step) / static_cast<float>(steps));
      AddRib(point, outwards * turn.sin + left * turn.cos, outwards * turn.sin - left * turn.cos);
    }
    return;
  }
  point.at += outwards * ((cap == StrokeStyle::Cap::Square ? point.halfWidth : 0) - mPixel / 2);
  AddRib(point, left, -left);
  AddRib({point.at + outwards * mPixel, point.halfWidth, 0}, left, -left);
}

// The inner side meets in one point where the segments are long enough, so that a stroke that is
// partly transparent does not cover itself.
void SmoothMesh::AddJoin(Vec2 before, const StrokePoint& point, Vec2 after,
                         StrokeStyle::Join join) {
  const Vec2 in = point.at - before;
  const Vec2 out = after - point.at;
  const float side = in.x * out.y - in.y * out.x > 0 ? -1 : 1;  // 1 if the left is the outer side.
  const Vec2 first = LeftOf(glm::normalize(in)) * side;
  const Vec2 last = LeftOf(glm::normalize(out)) * side;
  const Vec2 middle = (first + last) / 2.f;
  const float squaredMiter = 1 / std::max(glm::dot(middle, middle), 1e-6f);
  const Vec2 miter = middle * squaredMiter;
  const float reach = point.halfWidth + mPixel;
  const bool meets =
      (squaredMiter - 1) * reach * reach <= std::min(glm::dot(in, in), glm::dot(out, out));
  const auto add = [&](Vec2 outer, Vec2 normal) {
    const Vec2 inner = meets ? -miter : -normal;
    AddRib(point, side > 0 ? outer : inner, side > 0 ? inner : outer);
  };

  const SinCos step = SinCosDegrees(-side * GetArcStep(point.halfWidth, mPixel));
  const bool isSlight = glm::dot(first, last) >= step.cos;
  constexpr float kSquaredLimit = StrokeStyle::kLongestMiter * StrokeStyle::kLongestMiter;
  if (isSlight || (join == StrokeStyle::Join::Miter && squaredMiter <= kSquaredLimit)) {
    add(miter, first);
    if (!meets) add(miter, last);
    return;
  }
  add(first, first);
  if (join == StrokeStyle::Join::Round) {
    for (Vec2 outer = first; glm::dot(outer, last) < step.cos;) {
      outer = Turned(outer, step);
      add(outer, outer);
    }
  }
  add(last, last);
}

void SmoothMesh::AddStroke(std::span<const StrokePoint> points, const StrokeStyle& style) {
  // Points that almost coincide have no direction between them.
  const auto areApart = [&](const StrokePoint& a, const StrokePoint& b) {
    const float distance = glm::distance(a.at, b.at);
    return distance > mPixel / 64 && std::isnormal(distance * distance);
  };
  mPoints.clear();
  for (const StrokePoint& point : points) {
    if (mPoints.empty() || areApart(mPoints.back(), point)) mPoints.push_back(point);
  }
  while (style.isClosed && mPoints.size() > 1 && !areApart(mPoints.back(), mPoints[0]))
    mPoints.pop_back();
  const size_t count = mPoints.size();
  if (count < 2) return;

  mRibs.clear();
  if (style.isClosed) {
    for (size_t i = 0; i < count; ++i) {
      AddJoin(mPoints[(i + count - 1) % count].at, mPoints[i], mPoints[(i + 1) % count].at,
              style.join);
    }
    mRibs.push_back(mRibs.front());
  } else {
    AddCap(mPoints[0], glm::normalize(mPoints[0].at - mPoints[1].at), style.cap);
    // That cap was made facing backwards.
    std::reverse(mRibs.begin(), mRibs.end());
    for (Rib& rib : mRibs) std::reverse(rib.begin(), rib.end());
    for (size_t i = 1; i + 1 < count; ++i)
      AddJoin(mPoints[i - 1].at, mPoints[i], mPoints[i + 1].at, style.join);
    AddCap(mPoints.back(), glm::normalize(mPoints.back().at - mPoints[count - 2].at), style.cap);
  }
  for (size_t i = 1; i < mRibs.size(); ++i) {
    const Rib& from = mRibs[i - 1];
    const Rib& to = mRibs[i];
    for (size_t band = 0; band < 3; ++band)
      mQuads.push_back({from[band], to[band], to[band + 1], from[band + 1]});
  }
}

void SmoothMesh::Draw(MOAIShader* shader, const Rect& frame) const {
  if (!DrawBudget::Spend(mQuads.size())) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetShader(shader, ShaderPreset::Line);
  if (buffer.GetState().shader) buffer.SetTexture(WhiteTexture::Get().texture.Get());
  const ClipTransform toClip = buffer.GetModelToClip();
  const Float4 solid = ToFloat4(buffer.GetState().penColor * buffer.GetState().ambientColor);
  const Float4 clear = solid * ToFloat4(FadeFor(buffer.GetState().renderState, 0));
  const Vec2 topLeft(frame.xMin, frame.yMax);
  const Vec2 toUV(1 / std::max(frame.Width(), mPixel), -1 / std::max(frame.Height(), mPixel));
  for (const std::array<Vertex, 4>& quad : mQuads) {
    BatchVertex* written = buffer.AddShape(BatchKind::Fills);
    for (const Vertex& vertex : quad) {
      *written++ = {toClip.TransformPoint(vertex.at), (vertex.at - topLeft) * toUV,
                    PackColor(clear + (solid - clear) * vertex.alpha)};
    }
  }
}

}  // namespace tuff
