#include "moai/content/OutlineMerger.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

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

size_t OutlineMerger::EndHash::operator()(const End& end) const noexcept {
  uint64_t hash = 0;
  for (const int64_t part : {end.line[0], end.line[1], end.point[1], end.point[0]}) {
    hash = hash * 0x9E3779B97F4A7C15U + static_cast<uint64_t>(part);
  }
  return static_cast<size_t>(hash ^ hash >> 32U);
}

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
std::vector<OutlineMerger::Edge> OutlineMerger::FindEdges() const {
  std::vector<std::pair<End, int64_t>> flows(mFlows.begin(), mFlows.end());
  std::sort(flows.begin(), flows.end());
  std::vector<Edge> edges;
  std::vector<Point> open;
  bool openAreStarts = false;
  for (const auto& [end, flow] : flows) {
    const bool isStart = flow > 0;
    for (int64_t count = std::abs(flow); count > 0; --count) {
      if (open.empty()) openAreStarts = isStart;
      if (isStart == openAreStarts) {
        open.push_back(end.point);
        continue;
      }
      edges.emplace_back(isStart ? end.point : open.back(), isStart ? open.back() : end.point);
      open.pop_back();
    }
  }
  std::ranges::stable_sort(edges, {}, &Edge::first);
  return edges;
}

std::vector<std::vector<Vec2>> OutlineMerger::FindLoops() const {
  // More edges than this leave one point only where polygons are piled up.
  constexpr size_t kMostChoices = 8;
  std::vector<Edge> edges = FindEdges();
  // Of the edges that leave a point, the used ones come first. The first has their number here.
  std::vector<size_t> usedCounts(edges.size());
  // Taking the leftmost edge separates two shapes that share only a corner.
  const auto takeEdge = [&](size_t first,
                            const std::optional<Point>& from) -> std::optional<Point> {
    const Point at = edges[first].first;
    const size_t next = first + usedCounts[first];
    if (next == edges.size() || edges[next].first != at) return std::nullopt;
    for (size_t other = next + 1;
         from && other < std::min(edges.size(), next + kMostChoices) && edges[other].first == at;
         ++other) {
      if (MeasureTurn(*from, at, edges[other].second) > MeasureTurn(*from, at, edges[next].second))
        std::swap(edges[other], edges[next]);
    }
    ++usedCounts[first];
    return edges[next].second;
  };

  std::vector<std::vector<Vec2>> loops;
  for (size_t first = 0; first < edges.size(); first += usedCounts[first]) {
    const Point start = edges[first].first;
    while (std::optional<Point> at = takeEdge(first, std::nullopt)) {
      std::vector<Vec2>& loop = loops.emplace_back(1, Vec2(start[0], start[1]) / kStepsPerUnit);
      // As many edges leave each point as reach it, so the loop comes back to its start.
      for (Point from = start; at && *at != start;) {
        loop.push_back(Vec2((*at)[0], (*at)[1]) / kStepsPerUnit);
        const auto leaving = std::ranges::lower_bound(edges, *at, {}, &Edge::first);
        at = takeEdge(static_cast<size_t>(leaving - edges.begin()), std::exchange(from, *at));
      }
    }
  }
  return loops;
}

}  // namespace tuff
