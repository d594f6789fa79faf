#pragma once

#include <cmath>
#include <optional>

#include "moai/transforms/MOAITransformBase.h"

namespace tuff {

// The option `at`: a prop, body or transform to follow, or else a point.
struct Whereabouts {
  MOAITransformBase* anchor;
  Vec2 point;
};

inline std::optional<Whereabouts> ReadWhereabouts(const USLuaTable& options) {
  const USLuaRef at = USLuaRef(options)["at"];
  if (at.GetType() == LUA_TNIL) return std::nullopt;
  if (auto* anchor = at.AsObject<MOAITransformBase>()) return Whereabouts{anchor, Vec2(0)};
  const Vec2 point(at[1].As<float>(NAN), at[2].As<float>(NAN));
  if (!std::isfinite(point.x + point.y))
    USRefuse<"option.place", "at must be a prop, a body, a transform or {{ x, y }}">();
  return Whereabouts{nullptr, point};
}

}  // namespace tuff
