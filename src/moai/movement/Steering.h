#pragma once

#include "moai/movement/AgentGrid.h"

// The native behaviours. Each gives an agent a direction of length 1 at most, which is weighted and
// added to its entry in `steering`, by id.
namespace tuff {

struct FriendWeights {
  float separate;
  float align;
  float cohere;
};

struct EnemyWeights {
  float flee;
  float chase;
};

class FlowMap;

struct FieldRules {
  float weight;  // Agents flee the goal if it is negative.
  float speed;
  float changeInStep;  // Of velocity, for a steering of length 1.
  Vec2 offset;         // From an agent's location to its centre.
};

struct SpeedRules {
  float changeInStep;  // Of velocity, for a steering of length 1.
  float least;
  float most;
};

// Turns each agent's steering into a change of its velocity, and clears it.
void Accelerate(const SpeedRules& rules, std::span<Vec2> steering, std::span<Float4> motions);
// Steers towards the velocity that the map asks for. An agent whose x is NaN has no way to go.
void SteerByField(FlowMap& map, const FieldRules& rules, std::span<const Float4> motions,
                  std::span<Vec2> steering);
TUFF_API void SteerByFriends(const AgentGrid& grid, FriendWeights weights, float maxSpeed,
                             std::span<Vec2> steering);
TUFF_API void SteerByEnemies(const AgentGrid& grid, const AgentGrid& enemies, EnemyWeights weights,
                             std::span<Vec2> steering);

}  // namespace tuff
