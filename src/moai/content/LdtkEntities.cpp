#include "moai/content/LdtkReading.h"

namespace tuff::tiled {
namespace {

enum class TileMode : uint8_t {
  FitInside,
  Stretch,
  Cover,
  Repeat,
  FullSizeCropped,
  FullSizeUncropped,
  NineSlice,
};

// Returns the gid for a rectangle of a tileset, or 0 if it cannot be drawn.
uint32_t ReadTileRect(LdtkProject& project, const Fields& fields) {
  const int uid = ReadUid(fields, "tilesetUid");
  const auto sheet = project.sheets.find(uid);
  const std::string fault =
      sheet == project.sheets.end() ? "a tileset has been removed" : sheet->second.fault;
  if (!fault.empty()) {
    project.common.files.Note(fields.GetLine(), fault + "; entities and fields lack its pictures");
    return 0;
  }
  const bool isOld = fields.Has("srcRect");  // Before LDtk 1.0.
  const glm::ivec2 corner =
      isOld ? ReadPair(fields, "srcRect") : Vec2(fields.Number("x", 0), fields.Number("y", 0));
  const glm::ivec2 size =
      isOld ? ReadPair(fields, "srcRect", 2) : Vec2(fields.Number("w", 0), fields.Number("h", 0));
  if (std::min(corner.x, corner.y) < 0 || std::min(size.x, size.y) < 1) {
    FailAt(fields.GetLine(), "a tile's rectangle is empty or starts outside its image");
  }

  const Tileset& tileset = project.common.map.tilesets[sheet->second.tileset];
  const glm::ivec2 pitch = tileset.tileSize + tileset.spacing;
  const glm::ivec2 cell = glm::max(corner - tileset.margin, 0) / pitch;
  if (size == tileset.tileSize && cell * pitch + tileset.margin == corner &&
      cell.x < tileset.sheetTiles.x && cell.y < tileset.sheetTiles.y) {
    return tileset.firstGid + static_cast<uint32_t>(cell.y * tileset.sheetTiles.x + cell.x);
  }
  const Tileset& rects = project.common.map.tilesets.back();
  const auto id = static_cast<uint32_t>(rects.tiles->size());
  const auto [known, isNew] = project.gidsOfRects.try_emplace(
      {uid, corner.x, corner.y, size.x, size.y}, rects.firstGid + id);
  if (isNew) {
    project.common.files.Spend(sizeof(Tile), fields.GetLine());
    (*rects.tiles)[id].picture = TilePicture{tileset.sheet.value_or(0), corner, size};
  }
  return known->second;
}

SjsonValue MakeNumber(std::string key, double number) {
  return {SjsonValue::Kind::Number, 1, number, {}, std::move(key), {}};
}

// Converts a value that is not null to the form that Tiled's properties have.
SjsonValue ConvertFieldValue(LdtkProject& project, std::string_view type, const SjsonValue& written,
                             const LdtkPlace& place) {
  using Kind = SjsonValue::Kind;
  if (type == "Tile") return MakeNumber({}, ReadTileRect(project, Fields(written)));
  if (type == "EntityRef") return Fields(written).Require("entityIid");
  if (type == "Point") {
    const Fields point(written);
    const Vec2 center =
        (Vec2(point.Number("cx", 0), point.Number("cy", 0)) + 0.5f) * place.gridSize;
    const Vec2 world = Vec2(center.x, place.levelSize.y - center.y) + place.worldOffset;
    return {Kind::Object, written.line, 0,
            {},           {},           {MakeNumber("x", world.x), MakeNumber("y", world.y)}};
  }
  SjsonValue value = written;
  if (type == "Color" && value.text.starts_with('#')) value.text.insert(1, "ff");
  if (type == "FilePath" && !value.text.empty()) {
    value.text = project.common.files.Name(project.Resolve(value.text));
  }
  return value;
}

// `anchor` is the point of both rectangles that they share, from 0 to 1.
Rect AlignIn(const Rect& box, Vec2 size, Vec2 anchor) {
  const Vec2 corner = Vec2(box.xMin, box.yMin) + (Vec2(box.Width(), box.Height()) - size) * anchor;
  return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

Patch MakeRepeatedPatch(const TilePicture& picture, const Rect& box) {
  return {picture, AlignIn(box, picture.size, {0, 1}), true, true, box};
}

std::vector<Patch> CutIntoNine(const TilePicture& picture, const Rect& box,
                               const Fields& definition) {
  const Vec2 topAndRight = ReadPair(definition, "nineSliceBorders");
  const Vec2 bottomAndLeft = ReadPair(definition, "nineSliceBorders", 2);
  const auto cut = [&](Vec2 size) {
    const Vec2 first = glm::clamp(Vec2(bottomAndLeft.y, topAndRight.x), Vec2(0), size);
    const Vec2 second = glm::clamp(size - Vec2(topAndRight.y, bottomAndLeft.x), first, size);
    return std::array{Vec2(0), first, second, size};
  };
  const std::array<Vec2, 4> from = cut(picture.size);
  const std::array<Vec2, 4> to = cut({box.Width(), box.Height()});
  std::vector<Patch> patches;
  for (size_t y = 0; y < 3; ++y) {
    for (size_t x = 0; x < 3; ++x) {
      const Vec2 corner(from[x].x, from[y].y);
      const Vec2 size = Vec2(from[x + 1].x, from[y + 1].y) - corner;
      if (size.x == 0 || size.y == 0) continue;
      patches.push_back(MakeRepeatedPatch({picture.image, picture.corner + corner, size},
                                          {box.xMin + to[x].x, box.yMax - to[y + 1].y,
                                           box.xMin + to[x + 1].x, box.yMax - to[y].y}));
    }
  }
  return patches;
}

std::vector<Patch> FitPicture(const TilePicture& picture, const Rect& box, Vec2 anchor,
                              const Fields& definition) {
  const auto mode = static_cast<TileMode>(
      definition.Choice("tileRenderMode", {"FitInside", "Stretch", "Cover", "Repeat",
                                           "FullSizeCropped", "FullSizeUncropped", "NineSlice"}));
  if (mode == TileMode::NineSlice) return CutIntoNine(picture, box, definition);
  if (mode == TileMode::Repeat) return {MakeRepeatedPatch(picture, box)};
  const Vec2 stretch = Vec2(box.Width(), box.Height()) / picture.size;
  Vec2 scale(1);
  if (mode == TileMode::Stretch) scale = stretch;
  if (mode == TileMode::FitInside) scale = Vec2(std::min(stretch.x, stretch.y));
  if (mode == TileMode::Cover) scale = Vec2(std::max(stretch.x, stretch.y));
  Patch patch{picture, AlignIn(box, picture.size * scale, anchor)};
  if (mode != TileMode::FullSizeUncropped) patch.clip = box;
  return {patch};
}

MapObject ReadEntity(LdtkProject& project, const Fields& fields, const LdtkPlace& place) {
  const Fields& definition = FindDefinition(project.entityDefinitions, fields, "defUid");
  const Vec2 position = ReadPair(fields, "px");
  const Vec2 pivot = ReadPair(fields, "__pivot");
  const Vec2 anchor(pivot.x, 1 - pivot.y);

  const auto entity = std::make_shared<Entity>();
  entity->iid = fields.Text("iid");
  entity->pivot = {position.x, place.levelSize.y - position.y};
  for (const SjsonValue& tag : fields.List("__tags")) {
    entity->tags.push_back(tag.Require(SjsonValue::Kind::String, "a tag").text);
  }

  MapObject object;
  object.entity = entity;
  object.type = fields.Text("__identifier");
  object.size = glm::max(Vec2(fields.Number("width", 0), fields.Number("height", 0)), 0.f);
  const Rect box = AlignIn(Rect::Around(entity->pivot), object.size, anchor);
  object.placement = Affine3D::Translation({box.Center(), 0});
  object.opacity = Clamp01(definition.Number("tileOpacity", 1));
  object.properties = ReadLdtkFields(project, fields, place);
  if (fields.Has("__tile")) object.index = ReadTileRect(project, fields.Object("__tile"));
  if (const std::optional<TilePicture> picture = project.common.map.FindPicture(object.index)) {
    entity->patches = FitPicture(*picture, box, anchor, definition);
  }
  project.common.files.Spend(object.Weigh() + entity->patches.size() * sizeof(Patch),
                             fields.GetLine());
  return object;
}

}  // namespace

Properties ReadLdtkFields(LdtkProject& project, const Fields& owner, const LdtkPlace& place) {
  using Kind = SjsonValue::Kind;
  Properties properties;
  for (const SjsonValue& entry : owner.List("fieldInstances")) {
    const Fields field(entry);
    if (!field.Has("__value")) continue;
    const std::string type = field.Text("__type");
    SjsonValue& value = properties.emplace_back();
    if (constexpr std::string_view kArray = "Array<"; type.starts_with(kArray)) {
      const std::string itemType = type.substr(kArray.size(), type.size() - kArray.size() - 1);
      value.kind = Kind::Array;
      for (const SjsonValue& item : field.List("__value")) {
        // An empty item is false, so that the array has no hole.
        value.items.push_back(item.kind == Kind::Null
                                  ? SjsonValue{Kind::Boolean, item.line, 0, {}, {}, {}}
                                  : ConvertFieldValue(project, itemType, item, place));
      }
    } else {
      value = ConvertFieldValue(project, type, field.Require("__value"), place);
    }
    value.key = field.Text("__identifier");
  }
  project.common.files.Spend(WeighProperties(properties), owner.GetLine());
  return properties;
}

void ReadLdtkEntities(LdtkProject& project, const Fields& instance, const LdtkPlace& place,
                      MapLayer& layer) {
  layer.kind = LayerKind::Objects;
  for (const SjsonValue& entry : instance.List("entityInstances")) {
    const auto number = static_cast<uint32_t>(layer.objects.size());
    const MapObject& object = layer.objects.emplace_back(ReadEntity(project, Fields(entry), place));
    if (!object.entity->patches.empty()) layer.drawOrder.push_back(number);
    // Each object is given to scripts with its layer's name.
    project.common.files.Spend(layer.name.size(), entry.line);
  }
}

}  // namespace tuff::tiled
