#include "moai/core/VecOperations.h"

namespace tuff {
namespace {

using Dvec = glm::dvec2;

double DotOf(Dvec a, Dvec b) { return a.x * b.x + a.y * b.y; }
double LengthOf(Dvec v) { return std::sqrt(DotOf(v, v)); }

Dvec ScaledTo(Dvec v, double length) {
  const double present = LengthOf(v);
  return present > 0 ? v * (length / present) : Dvec(0);
}

Dvec RotatedBy(Dvec v, double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return v * std::cos(radians) + Dvec(-v.y, v.x) * std::sin(radians);
}

// Zero minus a value, because negating would make -0.
constexpr auto kVecOperations = std::to_array<VecOperation>({
    {"__add", "vv", 'v', [](Dvec a, Dvec b, double) { return a + b; }},
    {"__sub", "vv", 'v', [](Dvec a, Dvec b, double) { return a - b; }},
    {"__mul", "ee", 'v', [](Dvec a, Dvec b, double) { return a * b; }},
    {"__div", "ee", 'v', [](Dvec a, Dvec b, double) { return a / b; }},
    {"__unm", "v", 'v', [](Dvec v, Dvec, double) { return 0.0 - v; }},
    {"angle", "v", 'n',
     [](Dvec v, Dvec, double) { return Dvec(std::atan2(v.y, v.x) * 180 / std::numbers::pi); },
     "v: any", "Returns the direction in degrees, anticlockwise from the x axis."},
    {"cross", "vv", 'n', [](Dvec a, Dvec b, double) { return Dvec(DotOf(a, Dvec(b.y, -b.x))); },
     "a: any, b: any", "Returns the z of the cross product."},
    {"distance", "vv", 'n', [](Dvec a, Dvec b, double) { return Dvec(LengthOf(a - b)); },
     "a: any, b: any", "Returns the distance between two points."},
    {"dot", "vv", 'n', [](Dvec a, Dvec b, double) { return Dvec(DotOf(a, b)); }, "a: any, b: any",
     "Returns the dot product."},
    {"equals", "vv", 'b', [](Dvec a, Dvec b, double) { return Dvec(a == b ? 1 : 0); },
     "a: any, b: any", "Returns whether two vectors have the same x and y."},
    {"length", "v", 'n', [](Dvec v, Dvec, double) { return Dvec(LengthOf(v)); }, "v: any",
     "Returns the length."},
    {"lerp", "vvn", 'v', [](Dvec a, Dvec b, double fraction) { return a + (b - a) * fraction; },
     "a: any, b: any, fraction: number", "Returns the point at a fraction of the way from a to b."},
    {"limited", "vn", 'v',
     [](Dvec v, Dvec limit, double) { return LengthOf(v) > limit.x ? ScaledTo(v, limit.x) : v; },
     "v: any, length: number", "Returns the vector, shortened if it is longer than a length."},
    {"normalized", "v", 'v', [](Dvec v, Dvec, double) { return ScaledTo(v, 1); }, "v: any",
     "Returns the vector at length 1; zero stays zero."},
    {"perpendicular", "v", 'v', [](Dvec v, Dvec, double) { return Dvec(0.0 - v.y, v.x); }, "v: any",
     "Returns the vector turned a quarter anticlockwise."},
    {"rotated", "vn", 'v', [](Dvec v, Dvec degrees, double) { return RotatedBy(v, degrees.x); },
     "v: any, degrees: number", "Returns the vector turned anticlockwise."},
    {"unbox", "v", 'v', [](Dvec v, Dvec, double) { return v; }, "box: any",
     "Returns a temporary copy."},
    {"unpack", "v", 'p', [](Dvec v, Dvec, double) { return v; }, "v: any", "Returns x and y."},
    {"withLength", "vn", 'v', [](Dvec v, Dvec length, double) { return ScaledTo(v, length.x); },
     "v: any, length: number", "Returns the vector at another length; zero stays zero."},
});

}  // namespace

std::span<const VecOperation> GetVecOperations() { return kVecOperations; }

}  // namespace tuff
