#include "moai/content/OutlineMerger.h"

#include <numeric>

namespace tuff {
namespace {

constexpr float kStepsPerUnit = 64;

// The angle is positive for a left turn.
double MeasureTurn(std::array<int64_t, 2> from, std::array<int64_t, 2> at,
                   std::array<int64_t, 2> to) {
  const glm::dvec2 in(at[0] - from[0], at[1] - from[1]);
  const glm::dvec2 out(to[0] - at[0], to[1] - at[1]);
  return std::atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y);
}

}  // namespace

void OutlineMerger::Add(const std::vector<Vec2>& polygon, Vec2 offset) {
  const auto round = [](float value) { return int64_t{std::llround(value * kStepsPerUnit)}; };
  const auto place = [&](Vec2 point) {
    return Point{round(point.x) + round(offset.x), round(point.y) + round(offset.y)};
  };
  for (size_t i = 0; i < polygon.size(); ++i) {
    AddEdge(place(polygon[i]), place(polygon[(i + 1) % polygon.size()]));
  }
}

void OutlineMerger::AddEdge(Point from, Point to) {
  if (from == to) return;
  const int64_t steps = std::gcd(to[0] - from[0], to[1] - from[1]) * (from < to ? 1 : -1);
  const int64_t x = (to[0] - from[0]) / steps;
  const int64_t y = (to[1] - from[1]) / steps;
  const std::array<int64_t, 3> line{x, y, y * from[0] - x * from[1]};
  for (const auto& [point, change] : {std::pair(from, 1), std::pair(to, -1)}) {
    const auto entry = mFlows.try_emplace({line, point}, 0).first;
    if ((entry->second += change) == 0) mFlows.erase(entry);
  }
}

// Along a line, each end either opens an edge or closes the last one that was opened.
OutlineMerger::Edges OutlineMerger::FindEdges() const {
  Edges edges;
  std::vector<Point> open;
  bool openAreStarts = false;
  for (const auto& [end, flow] : mFlows) {
    const bool isStart = flow > 0;
    for (int64_t count = std::abs(flow); count > 0; --count) {
      if (open.empty()) openAreStarts = isStart;
      if (isStart == openAreStarts) {
        open.push_back(end.point);
        continue;
      }
      edges.emplace(isStart ? end.point : open.back(), isStart ? open.back() : end.point);
      open.pop_back();
    }
  }
  return edges;
}

std::vector<std::vector<Vec2>> OutlineMerger::FindLoops() const {
  // More edges than this leave one point only where polygons are piled up.
  constexpr int kMostChoices = 8;
  std::vector<std::vector<Vec2>> loops;
  for (Edges edges = FindEdges(); !edges.empty();) {
    std::vector<Vec2>& loop = loops.emplace_back();
    const Point start = edges.begin()->first;
    for (auto edge = edges.begin(); edge != edges.end();) {
      const auto [from, at] = *edge;
      edges.erase(edge);
      loop.push_back(Vec2(from[0], from[1]) / kStepsPerUnit);
      if (at == start) break;
      // Taking the leftmost edge separates two shapes that share only a corner.
      edge = edges.lower_bound(at);
      auto other = edge;
      for (int i = 0; i < kMostChoices && other != edges.end() && other->first == at;
           ++i, ++other) {
        if (MeasureTurn(from, at, other->second) > MeasureTurn(from, at, edge->second))
          edge = other;
      }
    }
  }
  return loops;
}

}  // namespace tuff
