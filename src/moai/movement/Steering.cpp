#include "moai/movement/Steering.h"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

#include "moai/movement/FlowMap.h"

namespace tuff {
namespace {

// One neighbour at a quarter of the radius pushes about as hard as separation can.
constexpr float kSeparationGain = 0.25f;
constexpr float kGoldenAngle = 137.50776f;

Float4 Where(Int4 condition, Float4 value) {
  return std::bit_cast<Float4>(condition & std::bit_cast<Int4>(value));
}

// A 2D vector for each of four agents.
struct Vec2Lanes {
  Float4 x{};
  Float4 y{};

  void Add(Float4 addX, Float4 addY) {
    x += addX;
    y += addY;
  }
  // Adds `other`, shortened to length 1 if it is longer, times `weight`.
  void AddLimited(Vec2Lanes other, float weight) {
    const Float4 scale = weight / other.GetLength(1);
    Add(other.x * scale, other.y * scale);
  }
  // Returns `least` in place of any length that is less.
  Float4 GetLength(float least) const {
    Float4 length = Max(x * x + y * y, Float4{} + least * least);
    for (int lane = 0; lane < 4; ++lane) length[lane] = std::sqrt(length[lane]);
    return length;
  }
  Vec2Lanes Times(Float4 factor) const { return {x * factor, y * factor}; }
};

// Past the end of the items, LoadFour and StoreFour read zeros and write nothing.
template <class T>
[[gnu::noinline]] std::array<T, 4> LoadRest(std::span<const T> items) {
  std::array<T, 4> four{};
  std::copy(items.begin(), items.end(), four.begin());
  return four;
}

template <class T>
[[gnu::always_inline]] inline std::array<T, 4> LoadFour(std::span<const T> items, size_t first) {
  if (first + 4 > items.size()) [[unlikely]]
    return LoadRest(items.subspan(first));
  return {items[first], items[first + 1], items[first + 2], items[first + 3]};
}

template <class T>
[[gnu::always_inline]] inline void StoreFour(std::span<T> items, size_t first,
                                             const std::array<T, 4>& four) {
  items[first] = four[0];
  if (first + 1 < items.size()) items[first + 1] = four[1];
  if (first + 2 < items.size()) items[first + 2] = four[2];
  if (first + 3 < items.size()) items[first + 3] = four[3];
}

// Each argument is the x and y of two agents.
Vec2Lanes Deinterleave(Float4 low, Float4 high) {
  return {__builtin_shufflevector(low, high, 0, 2, 4, 6),
          __builtin_shufflevector(low, high, 1, 3, 5, 7)};
}

template <int kLane>
Float4 Interleave(Vec2Lanes lanes) {
  return __builtin_shufflevector(lanes.x, lanes.y, kLane, kLane + 4, kLane + 1, kLane + 5);
}

Vec2Lanes ToLanes(const std::array<Vec2, 4>& four) {
  return Deinterleave(Float4{four[0].x, four[0].y, four[1].x, four[1].y},
                      Float4{four[2].x, four[2].y, four[3].x, four[3].y});
}

std::array<Vec2, 4> FromLanes(Vec2Lanes lanes) {
  const Float4 low = Interleave<0>(lanes);
  const Float4 high = Interleave<2>(lanes);
  return {Vec2(low[0], low[1]), Vec2(low[2], low[3]), Vec2(high[0], high[1]),
          Vec2(high[2], high[3])};
}

Vec2Lanes GetVelocities(const std::array<Float4, 4>& motions) {
  return Deinterleave(__builtin_shufflevector(motions[0], motions[1], 2, 3, 6, 7),
                      __builtin_shufflevector(motions[2], motions[3], 2, 3, 6, 7));
}

// Sums over the neighbours of four agents.
struct Neighbourhood {
  Float4 count{};
  Vec2Lanes offset;
  Vec2Lanes velocity;
  Vec2Lanes crowding;  // The sum of offset / distance squared.
};

// Agents of one cell have the same candidates, so each SIMD lane handles one agent.
Neighbourhood SumNeighbours(const AgentGrid& grid, const AgentGrid::Block& block,
                            const Float4* four) {
  const auto column = [&](int i) { return Float4{four[0][i], four[1][i], four[2][i], four[3][i]}; };
  const Vec2Lanes at{column(0), column(1)};
  const float limit = grid.GetRadius() * grid.GetRadius();
  const float softening = limit * 1e-8f;  // Keeps an agent's own term at 0, and not 0 / 0.
  const Float4* motions = grid.GetMotions();
  // The loop counts each agent as its own neighbour, so that term is subtracted first.
  Neighbourhood sums{Float4{} - 1, {}, {-column(2), -column(3)}, {}};
  for (const AgentGrid::Run run : block) {
    for (uint32_t position = run.begin; position < run.end; ++position) {
      const Float4 other = motions[position];
      const Float4 dx = other[0] - at.x;
      const Float4 dy = other[1] - at.y;
      const Float4 squared = dx * dx + dy * dy;
      const Float4 isNear = Where(squared < limit, Float4{} + 1);
      const Float4 inverse = isNear / (squared + softening);
      sums.count += isNear;
      sums.offset.Add(dx * isNear, dy * isNear);
      sums.velocity.Add(other[2] * isNear, other[3] * isNear);
      sums.crowding.Add(dx * inverse, dy * inverse);
    }
  }
  // From here on, velocities are relative to the agent's own.
  sums.velocity.Add(-column(2) * sums.count, -column(3) * sums.count);
  return sums;
}

}  // namespace

void SteerByField(FlowMap& map, const FieldRules& rules, std::span<const Float4> motions,
                  std::span<Vec2> steering) {
  constexpr float kTiny = 1e-12f;
  const float speed = std::copysign(rules.speed, rules.weight);
  const float fullChange = std::max(std::abs(rules.changeInStep), kTiny);
  // Headings are looked up a block ahead, so that no load of four waits for the stores of each.
  std::array<Vec2, 64> headings{};
  for (size_t block = 0; block < motions.size(); block += headings.size()) {
    const size_t count = std::min(headings.size(), motions.size() - block);
    for (size_t i = 0; i < count; ++i) {
      const Vec2 place(motions[block + i][0], motions[block + i][1]);
      headings[i] = std::isnan(place.x) ? Vec2(0) : map.FindHeading(place + rules.offset);
    }
    for (size_t i = 0; i < count; i += 4) {
      const Vec2Lanes heading = ToLanes(LoadFour<Vec2>(headings, i));
      const Vec2Lanes velocity = GetVelocities(LoadFour(motions, block + i));
      Vec2Lanes change = heading.Times(speed / heading.GetLength(kTiny));
      change.Add(-velocity.x, -velocity.y);
      change = change.Times(std::abs(rules.weight) / change.GetLength(fullChange));
      const Vec2Lanes before = ToLanes(LoadFour<Vec2>(steering, block + i));
      change.Add(before.x, before.y);
      StoreFour(steering, block + i, FromLanes(change));
    }
  }
}

void Accelerate(const SpeedRules& rules, std::span<Vec2> steering, std::span<Float4> motions) {
  for (size_t first = 0; first < motions.size(); first += 4) {
    std::array<Float4, 4> four = LoadFour<Float4>(motions, first);
    Vec2Lanes velocity = GetVelocities(four);
    velocity.AddLimited(ToLanes(LoadFour<Vec2>(steering, first)), rules.changeInStep);
    const Float4 speed = velocity.GetLength(0);
    const Float4 limited = Min(Max(speed, Float4{} + rules.least), Float4{} + rules.most);
    velocity = velocity.Times(speed > 0 ? limited / speed : Float4{} + 1);
    four = {__builtin_shufflevector(four[0], Interleave<0>(velocity), 0, 1, 4, 5),
            __builtin_shufflevector(four[1], Interleave<0>(velocity), 0, 1, 6, 7),
            __builtin_shufflevector(four[2], Interleave<2>(velocity), 0, 1, 4, 5),
            __builtin_shufflevector(four[3], Interleave<2>(velocity), 0, 1, 6, 7)};
    StoreFour(motions, first, four);
  }
  std::fill(steering.begin(), steering.end(), Vec2(0));
}

void SteerByFriends(const AgentGrid& grid, FriendWeights weights, float maxSpeed,
                    std::span<Vec2> steering) {
  const float radius = grid.GetRadius();
  const float perSpeed = maxSpeed > 0 ? 1 / maxSpeed : 0;
  const auto agentCount = static_cast<uint32_t>(grid.GetIds().size());
  for (uint32_t first = 0; first < agentCount;) {
    const uint32_t cell = grid.GetCellOf(grid.GetMotions()[first]);
    const uint32_t lanes = std::min(4U, grid.GetRun(cell).end - first);
    const Neighbourhood sums =
        SumNeighbours(grid, grid.GetBlockRound(cell), grid.GetMotions() + first);
    const Float4 mean = 1 / Max(sums.count, Float4{} + 1);

    // A neighbour at distance d pushes with r / d - d / r, which fades to 0 at the radius.
    Vec2Lanes apart = sums.offset.Times(Float4{} + kSeparationGain / radius);
    const Vec2Lanes crowding = sums.crowding.Times(Float4{} - kSeparationGain * radius);
    apart.Add(crowding.x, crowding.y);
    Vec2Lanes total;
    total.AddLimited(apart, weights.separate);
    total.AddLimited(sums.velocity.Times(mean * perSpeed), weights.align);
    total.AddLimited(sums.offset.Times(mean / radius), weights.cohere);

    const unsigned stacked = LaneBits((sums.count > 0) & (sums.offset.x == 0) &
                                      (sums.offset.y == 0) & (apart.x == 0) & (apart.y == 0));
    for (uint32_t lane = 0; lane < lanes; ++lane) {
      const uint32_t id = grid.GetIds()[first + lane];
      steering[id] += Vec2(total.x[lane], total.y[lane]);
      // Agents on the same spot have no direction to separate in, so each is given a different one.
      if ((stacked >> lane & 1U) != 0) [[unlikely]] {
        const SinCos way = SinCosDegrees(static_cast<float>(id % 4096) * kGoldenAngle);
        steering[id] += Vec2(way.cos, way.sin) * weights.separate;
      }
    }
    first += lanes;
  }
}

void SteerByEnemies(const AgentGrid& grid, const AgentGrid& enemies, EnemyWeights weights,
                    std::span<Vec2> steering) {
  const float radius = enemies.GetRadius();
  for (size_t agent = 0; agent < grid.GetIds().size(); ++agent) {
    const Float4 motion = grid.GetMotions()[agent];
    Vec2 away(0);
    Vec2 toNearest(0);
    float nearest = radius;
    for (const AgentGrid::Run run : enemies.GetBlockRound(enemies.GetCellOf(motion))) {
      for (uint32_t position = run.begin; position < run.end; ++position) {
        const Float4 difference = enemies.GetMotions()[position] - motion;
        const Vec2 offset(difference[0], difference[1]);
        const float squared = glm::dot(offset, offset);
        if (!(squared > 0 && squared < radius * radius)) continue;
        const float distance = std::sqrt(squared);
        // The steering has full strength within half the radius.
        away -= offset * (2 * (1 - distance / radius) / distance);
        if (distance < nearest) toNearest = offset / distance;
        nearest = std::min(nearest, distance);
      }
    }
    if (nearest == radius) continue;
    steering[grid.GetIds()[agent]] +=
        away * (weights.flee / std::max(1.f, glm::length(away))) + toNearest * weights.chase;
  }
}

}  // namespace tuff
