#pragma once

#include <box2d/b2_chain_shape.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include <span>
#include <vector>

#include "moai/box2d/Units.h"
#include "moai/core/Bounds.h"
#include "uslua/USLuaState.h"

// Makes the library's shapes from what scripts give, and refuses whatever it would abort on.
namespace tuff::box2d {

// The points of a flat list of x and y, in metres. A spare last number is ignored.
std::vector<b2Vec2> ReadPoints(USLuaTable list, const Units& units);

b2CircleShape MakeCircle(float x, float y, float radius, const Units& units);
b2PolygonShape MakeRect(const Rect& rect, float radians, const Units& units);
// The convex hull of the first points that fit into a polygon.
b2PolygonShape MakePolygon(std::span<const b2Vec2> points);
b2EdgeShape MakeEdge(b2Vec2 from, b2Vec2 to);

// The library's chains block on one side only, so two run in opposite directions.
struct TwoSidedChain {
  TwoSidedChain(std::vector<b2Vec2> points, bool closed);
  TwoSidedChain(const TwoSidedChain&) = delete;
  TwoSidedChain& operator=(const TwoSidedChain&) = delete;

  b2ChainShape front;
  b2ChainShape back;
};

}  // namespace tuff::box2d
