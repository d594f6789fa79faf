#include "moai/movement/Steering.h"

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
  for (size_t first = 0; first < motions.size(); first += 4) {
    const size_t lanes = std::min<size_t>(4, motions.size() - first);
    std::array<Float4, 4> four{};  // Each is a heading and a velocity.
    for (size_t lane = 0; lane < lanes; ++lane) {
      const Float4 motion = motions[first + lane];
      if (std::isnan(motion[0])) continue;
      const Vec2 heading = map.FindHeading(Vec2(motion[0], motion[1]) + rules.offset);
      four[lane] = Float4{heading.x, heading.y, motion[2], motion[3]};
    }
    const auto column = [&](int i) {
      return Float4{four[0][i], four[1][i], four[2][i], four[3][i]};
    };
    const Vec2Lanes heading{column(0), column(1)};
    Vec2Lanes change = heading.Times(speed / heading.GetLength(kTiny));
    change.Add(-column(2), -column(3));
    change = change.Times(std::abs(rules.weight) / change.GetLength(fullChange));
    for (size_t lane = 0; lane < lanes; ++lane)
      steering[first + lane] += Vec2(change.x[lane], change.y[lane]);
  }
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
