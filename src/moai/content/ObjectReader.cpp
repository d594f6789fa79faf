#include "moai/content/MapReading.h"

namespace tuff::tiled {
namespace {

ObjectText ReadObjectText(ContentFiles& files, const Fields& fields) {
  constexpr size_t kMaxTextKibibytes = 64;
  constexpr int kMaxTextSize = 1024;
  ObjectText text;
  text.text = fields.Text("text");
  if (text.text.size() > kMaxTextKibibytes << 10U) {
    FailAt(fields.GetLine(), "a text is over {} KiB", kMaxTextKibibytes);
  }
  if (fields.Text("fontfamily") != "sans-serif") text.family = Excerpt(fields.Text("fontfamily"));
  text.size = std::clamp<float>(fields.Number("pixelsize", text.size), 1, kMaxTextSize);
  const Color color = fields.Colour("color").value_or(text.color);
  text.color = Color(Vec3(color), 1) * color.a;
  text.wraps = fields.Flag("wrap", false);
  const size_t across = fields.Choice("halign", {"left", "center", "right", "justify"});
  text.alignment = {across % 3, fields.Choice("valign", {"top", "center", "bottom"})};

  const auto noteIf = [&](bool isSet, std::string_view style) {
    if (isSet)
      files.Note(fields.GetLine(), fmt::format("{} is not supported, and is drawn plain", style));
  };
  noteIf(across == 3, "justified text");
  noteIf(fields.Flag("bold", false), "bold text");
  noteIf(fields.Flag("italic", false), "italic text");
  noteIf(fields.Flag("underline", false), "underlined text");
  noteIf(fields.Flag("strikeout", false), "struck-out text");
  noteIf(!fields.Flag("kerning", true), "text without kerning");
  return text;
}

void ReadObjectShape(ContentFiles& files, const Fields& fields, MapObject& object) {
  for (const auto& [name, shape] :
       {std::pair("polygon", ObjectShape::Polygon), std::pair("polyline", ObjectShape::Polyline)}) {
    if (!fields.Has(name)) continue;
    object.shape = shape;
    object.points.clear();
    for (const SjsonValue& entry : fields.List(name)) {
      const Fields point(entry);
      object.points.emplace_back(point.Number("x", 0), -point.Number("y", 0));
    }
  }
  if (fields.Flag("ellipse", false)) object.shape = ObjectShape::Ellipse;
  if (fields.Flag("capsule", false)) object.shape = ObjectShape::Capsule;
  if (fields.Flag("point", false)) object.shape = ObjectShape::Point;
  if (fields.Has("text")) {
    object.shape = ObjectShape::Text;
    object.text = std::make_shared<ObjectText>(ReadObjectText(files, fields.Object("text")));
  }
  if (object.shape != ObjectShape::Text) object.text = nullptr;
}

// What the entry leaves out stays as it is, which is how a template is overridden.
void OverlayObject(MapReading& reading, const Fields& fields, WrittenObject& written) {
  MapObject& object = written.object;
  written.position = {fields.Number("x", 0), fields.Number("y", 0)};
  object.id = fields.Integer("id", 0, INT32_MAX, 0);
  object.name = fields.Text("name", object.name);
  object.type = ReadType(fields, object.type);
  object.size = {fields.Number("width", object.size.x), fields.Number("height", object.size.y)};
  object.rotation = 0 - fields.Number("rotation", -object.rotation);
  object.opacity = Clamp01(fields.Number("opacity", object.opacity));
  object.visible = fields.Flag("visible", object.visible);
  if (const SjsonValue* gid = fields.Find("gid")) {
    object.index = ToIndex(Fields::ToNumber(*gid), gid->line) & (kMaxGid | kTileXYFlip);
  }
  ReadObjectShape(reading.files, fields, object);
  for (SjsonValue& property : ReadProperties(reading, fields)) {
    object.properties.push_back(std::move(property));
  }
}

// A template numbers its tile by its own tileset, which the map need not list.
uint32_t RenumberTemplateTile(MapReading& reading, const Fields& entry, uint32_t index) {
  const std::vector<Tileset>& tilesets = reading.map.tilesets;
  const std::string path = reading.files.Resolve(entry.Text("source"));
  const auto found = std::find_if(tilesets.begin(), tilesets.end(),
                                  [&](const Tileset& each) { return each.path == path; });
  uint32_t firstGid = found != tilesets.end() ? found->firstGid : 1;
  if (found == tilesets.end()) {
    if (!tilesets.empty()) firstGid = tilesets.back().firstGid + tilesets.back().idCount;
    AddTileset(reading, entry, firstGid);
  }
  const int64_t id = int64_t{GidOf(index)} - entry.Integer("firstgid", 1, kMaxGid, 1);
  if (id < 0 || firstGid + id > kMaxGid) {
    FailAt(entry.GetLine(), "the gid {} is not in the template's tileset", GidOf(index));
  }
  return (index & ~kMaxGid) | static_cast<uint32_t>(firstGid + id);
}

// Returns the entry over its template. A collision shape has no tile, so its template's tileset is
// not read.
WrittenObject ReadObject(MapReading& reading, const Fields& entry, bool isTileShape) {
  WrittenObject written;
  if (const std::string source = entry.Text("template"); !source.empty()) {
    const std::string path = reading.files.Resolve(source);
    auto& known = isTileShape ? reading.shapeTemplates : reading.templates;
    if (!known.contains(path)) {
      reading.files.Read(path, entry.GetLine("template"), ParseTiledFile, [&](const Fields& root) {
        RequireFileType(root, "template");
        OverlayObject(reading, root.Object("object"), written);
        uint32_t& index = written.object.index;
        if (index != 0 && !isTileShape) {
          index = RenumberTemplateTile(reading, root.Object("tileset"), index);
        }
      });
      known[path] = written;
    }
    written = known[path];
  }
  OverlayObject(reading, entry, written);
  return written;
}

// Returns the object's centre, as seen from its position with y upwards.
Vec2 ApplyObjectTile(const MapData& map, MapObject& object) {
  object.shape = ObjectShape::Tile;
  object.text = nullptr;
  if (const Tile* tile = map.FindTile(object.index)) {
    if (object.type.empty()) object.type = tile->type;
    const auto own = tile->properties.begin() + static_cast<ptrdiff_t>(tile->defaultCount);
    object.properties.insert(object.properties.begin(), own, tile->properties.end());
  }
  const std::optional<TilePicture> picture = map.FindPicture(object.index);
  if (!picture) return object.size / 2.f;
  if (object.size.x == 0) object.size.x = picture->size.x;
  if (object.size.y == 0) object.size.y = picture->size.y;
  const Tileset& tileset = *map.FindTileset(object.index);
  return (0.5f - tileset.objectAnchor) * object.size +
         tileset.offset * tileset.Fit(picture->size, object.size) / picture->size;
}

Vec2 FindShapeCenter(const MapObject& object) {
  const bool isBox = object.shape == ObjectShape::Rect || object.shape == ObjectShape::Ellipse ||
                     object.shape == ObjectShape::Capsule || object.shape == ObjectShape::Text;
  return isBox ? object.size * Vec2(0.5f, -0.5f) : Vec2(0);
}

// An object turns about its position, on the screen. Pictures and text stand upright there, while
// other shapes lie along the map's axes.
void PlaceObject(WrittenObject& written, Vec2 center, const Affine3D& objectsToScreen) {
  MapObject& object = written.object;
  const bool isUpright = object.shape == ObjectShape::Tile || object.shape == ObjectShape::Text;
  Affine3D axes = isUpright ? Affine3D() : objectsToScreen;
  axes.origin = Vec3(0);
  object.placement = Affine3D::Translation({objectsToScreen.TransformPoint(written.position), 0}) *
                     Affine3D::RotationZ(-object.rotation) * axes * Affine3D::Scale({1, -1, 1}) *
                     Affine3D::Translation({center, 0});
}

}  // namespace

MapObject ReadMapObject(MapReading& reading, const Fields& entry) {
  WrittenObject written = ReadObject(reading, entry, false);
  MapObject& object = written.object;
  RequirePicture(reading, object.index, entry.GetLine());
  const Vec2 center =
      object.index != 0 ? ApplyObjectTile(reading.map, object) : FindShapeCenter(object);
  PlaceObject(written, center, reading.map.geometry.GetObjectsToScreen());
  InheritDefaults(reading, object.type, object.properties, entry.GetLine());
  reading.files.Spend(object.Weigh(), entry.GetLine());
  return std::move(object);
}

MapObject ReadTileShape(MapReading& reading, const Fields& entry, const Affine3D& objectsToPicture,
                        Vec2 pictureSize) {
  WrittenObject written = ReadObject(reading, entry, true);
  MapObject& object = written.object;
  PlaceObject(written, FindShapeCenter(object), objectsToPicture);
  const Affine3D centering{.y = {0, -1, 0}, .origin = {-pictureSize.x / 2, pictureSize.y / 2, 0}};
  object.placement = centering * object.placement;
  InheritDefaults(reading, object.type, object.properties, entry.GetLine());
  reading.files.Spend(object.Weigh(), entry.GetLine());
  return std::move(object);
}

}  // namespace tuff::tiled
