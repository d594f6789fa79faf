#include "moai/content/MapShapes.h"

#include <glm/geometric.hpp>
#include <unordered_map>

#include "moai/content/OutlineMerger.h"
#include "moai/grids/MOAIGrid.h"

namespace tuff::tiled {
namespace {

Material OverlayMaterial(Material material, const std::string& type, const Properties& properties) {
  if (!type.empty()) material.type = type;
  for (const SjsonValue& value : properties) {
    if (value.kind == SjsonValue::Kind::Boolean && value.key == "sensor") {
      material.isSensor = value.number != 0;
    }
    if (value.kind != SjsonValue::Kind::Number) continue;
    const auto amount = static_cast<float>(std::clamp(value.number, 0.0, Fields::kMaxCoordinate));
    if (value.key == "friction") material.friction = amount;
    if (value.key == "restitution") material.restitution = amount;
  }
  return material;
}

void RequireNearOrigin(Vec2 point) {
  constexpr float kLimit = OutlineMerger::kMaxCoordinate;
  if (!(std::abs(point.x) <= kLimit && std::abs(point.y) <= kLimit)) {
    USRefuse<"map.shapeTooFar", "a shape reaches ({}, {}), past the limit of {}">(point.x, point.y,
                                                                                  kLimit);
  }
}

double MeasureDoubleArea(const std::vector<Vec2>& polygon) {
  double area = 0;
  for (size_t i = 2; i < polygon.size(); ++i) {
    const glm::dvec2 from = polygon[i - 1] - polygon[0];
    const glm::dvec2 to = polygon[i] - polygon[0];
    area += from.x * to.y - from.y * to.x;
  }
  return area;
}

constexpr int kSidesOfEllipse = 24;

Vec2 FindPointOfEllipse(Vec2 radii, int corner) {
  const SinCos turn = SinCosDegrees(static_cast<float>(corner) * 360 / kSidesOfEllipse);
  return radii * Vec2(turn.cos, turn.sin);
}

std::vector<Vec2> TraceEllipse(Vec2 radii) {
  std::vector<Vec2> points(kSidesOfEllipse);
  for (int i = 0; i < kSidesOfEllipse; ++i) points[i] = FindPointOfEllipse(radii, i);
  return points;
}

// The two halves of a circle, moved apart along the longer side.
std::vector<Vec2> TraceCapsule(Vec2 half) {
  const Vec2 radii(std::min(half.x, half.y));
  const int start = half.x > half.y ? -kSidesOfEllipse / 4 : 0;
  std::vector<Vec2> points;
  for (const float side : {1.f, -1.f}) {
    for (int i = 0; i <= kSidesOfEllipse / 2; ++i) {
      points.push_back(side * (FindPointOfEllipse(radii, start + i) + half - radii));
    }
  }
  return points;
}

// Relative to the bottom left of the cell.
MapShape MakeWholeCell(const MapGeometry& geometry, const Material& material) {
  MapShape whole;
  whole.material = material;
  whole.points = geometry.GetOutline(geometry.cells.first);
  for (Vec2& point : whole.points) point -= geometry.GetCorner(geometry.cells.first);
  return whole;
}

// Returns nothing for text, and for an object with no extent.
std::optional<MapShape> TraceObject(const MapObject& object, const Affine3D& placement,
                                    const Material& inherited) {
  if (object.shape == ObjectShape::Point || object.shape == ObjectShape::Text) return std::nullopt;
  MapShape shape;
  shape.material = OverlayMaterial(inherited, object.type, object.properties);
  const Vec2 half = object.size / 2.f;
  if (object.shape == ObjectShape::Capsule && std::abs(half.x) != std::abs(half.y)) {
    shape.points = TraceCapsule(glm::abs(half));
  } else if (object.shape == ObjectShape::Ellipse || object.shape == ObjectShape::Capsule) {
    const Vec3 across = placement.x * half.x;
    const Vec3 up = placement.y * half.y;
    const float radius = glm::length(across);
    const float slack = radius / 1000;
    if (std::abs(glm::length(up) - radius) < slack &&
        std::abs(glm::dot(across, up)) < slack * radius) {
      shape.form = MapShape::Form::Circle;
      shape.radius = radius;
    }
    shape.points = shape.radius > 0 ? std::vector{Vec2(0)} : TraceEllipse(half);
  } else if (object.shape == ObjectShape::Rect || object.shape == ObjectShape::Tile) {
    shape.points = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
  } else {
    if (object.shape == ObjectShape::Polyline) shape.form = MapShape::Form::Polyline;
    if (object.points.size() < 2) return std::nullopt;
    shape.points = object.points;
  }
  for (Vec2& point : shape.points) RequireNearOrigin(point = placement.TransformPoint(point));
  if (shape.form == MapShape::Form::Polygon) {
    const double area = MeasureDoubleArea(shape.points);
    if (area == 0) return std::nullopt;
    if (area < 0) std::reverse(shape.points.begin(), shape.points.end());
  }
  return shape;
}

}  // namespace

void ShapeFinder::CountPointsRead(size_t count) {
  mPointsRead += count;
  if (mPointsRead > kMaxPointsRead) {
    USRefuse<"map.unmergedPoints", "the shapes have over {} points before they are merged">(
        kMaxPointsRead);
  }
}

void ShapeFinder::RequireRoom(size_t points) const {
  if (mPointsMade + points > kMaxPointsMade) {
    USRefuse<"map.shapePoints", "the shapes have over {} points">(kMaxPointsMade);
  }
}

void ShapeFinder::Keep(MapShape shape, const MapLayer& layer, const MapObject* object,
                       Vec2 offset) {
  RequireRoom(shape.points.size());
  mPointsMade += shape.points.size();
  for (Vec2& point : shape.points) point += offset + layer.worldOffset;
  shape.layer = &layer;
  shape.object = object;
  mShapes.push_back(std::move(shape));
}

std::vector<MapShape> ShapeFinder::FindShapesInCell(const MapLayer& layer, uint32_t index) {
  Material material = OverlayMaterial({}, layer.type, layer.properties);
  CountPointsRead(layer.properties.size());
  if (layer.values) {
    material.type = layer.values->GetName(index);
    return {MakeWholeCell(layer.geometry, material)};
  }
  const Tile* tile = mMap->FindTile(index);
  const std::optional<TilePicture> picture = mMap->FindPicture(index);
  if (tile) material = OverlayMaterial(material, tile->type, tile->properties);
  if (!tile || tile->shapes.empty() || !picture) return {MakeWholeCell(layer.geometry, material)};

  std::vector<MapShape> shapes;
  const Affine3D placement = mMap->PlaceInCell(index, picture->size);
  for (const MapObject& object : tile->shapes) {
    if (auto shape = TraceObject(object, placement * object.placement, material)) {
      shapes.push_back(std::move(*shape));
    }
  }
  return shapes;
}

void ShapeFinder::AddTiles(const MapLayer& layer, const MOAIGrid& grid) {
  const MapGeometry& geometry = layer.geometry;
  if (geometry.cells.IsEmpty()) return;
  RequireNearOrigin({geometry.GetBounds().xMax, geometry.GetBounds().yMax});
  const auto forEachTile = [&](auto&& visit) {
    for (int64_t y = geometry.cells.first.y; y <= geometry.cells.last.y; ++y) {
      for (int64_t x = geometry.cells.first.x; x <= geometry.cells.last.x; ++x) {
        const uint32_t index = grid.GetTile(geometry.ToGrid({x, y}));
        if (IsDrawn(index)) visit(index, Cell{x, y});
      }
    }
  };

  // The shapes are counted first, so that too many are refused before the slow merging.
  std::unordered_map<uint32_t, std::vector<MapShape>> shapesOfTiles;
  forEachTile([&](uint32_t index, Cell /*cell*/) {
    const auto [entry, isNew] = shapesOfTiles.try_emplace(index);
    if (isNew) entry->second = FindShapesInCell(layer, index);
    for (const MapShape& shape : entry->second) CountPointsRead(shape.points.size());
  });

  std::map<Material, OutlineMerger> mergers;
  std::unordered_map<const MapShape*, OutlineMerger*>
      mergersOfShapes;  // A class's name can be long.
  size_t ends = 0;
  forEachTile([&](uint32_t index, Cell cell) {
    for (const MapShape& shape : shapesOfTiles[index]) {
      if (shape.form != MapShape::Form::Polygon || shape.material.isSensor) {
        Keep(shape, layer, nullptr, geometry.GetCorner(cell));
        continue;
      }
      OutlineMerger*& known = mergersOfShapes[&shape];
      if (!known) known = &mergers[shape.material];
      OutlineMerger& merger = *known;
      ends -= merger.CountEnds();
      merger.Add(shape.points, geometry.GetCorner(cell));
      ends += merger.CountEnds();
      RequireRoom(ends / 2);
    }
  });
  for (const auto& [material, merger] : mergers) {
    for (std::vector<Vec2>& loop : merger.FindLoops()) {
      Keep({.form = MapShape::Form::Outline, .points = std::move(loop), .material = material},
           layer, nullptr, Vec2(0));
    }
  }
}

void ShapeFinder::AddObjects(const MapLayer& layer) {
  const Material ofLayer = OverlayMaterial({}, layer.type, layer.properties);
  for (const MapObject& object : layer.objects) {
    const auto add = [&](const MapObject& part, const Affine3D& placement, const Material& outer) {
      CountPointsRead(1 + part.points.size() + part.properties.size());
      if (auto shape = TraceObject(part, placement, outer)) {
        Keep(std::move(*shape), layer, &object, Vec2(0));
      }
    };
    const Tile* tile = mMap->FindTile(object.index);
    const std::optional<TilePicture> picture = mMap->FindPicture(object.index);
    if (!tile || tile->shapes.empty() || !picture) {
      add(object, object.placement, ofLayer);
      continue;
    }
    const Material material = OverlayMaterial(ofLayer, object.type, object.properties);
    const Affine3D placement = mMap->PlaceInObject(object, picture->size);
    for (const MapObject& part : tile->shapes) add(part, placement * part.placement, material);
  }
}

}  // namespace tuff::tiled
