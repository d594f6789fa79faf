#include "moai/content/MapReading.h"

namespace tuff::tiled {
namespace {

void ReadObjectShape(const Fields& fields, MapObject& object) {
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
  if (fields.Flag("point", false)) object.shape = ObjectShape::Point;
  if (fields.Has("text")) {
    object.shape = ObjectShape::Text;
    object.text = fields.Object("text").Text("text");
  }
}

// What the entry leaves out stays as it is, which is how a template is overridden.
void OverlayObject(ContentFiles& files, const Fields& fields, WrittenObject& written) {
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
  ReadObjectShape(fields, object);
  for (SjsonValue& property : ReadProperties(files, fields)) {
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

const WrittenObject& ReadTemplate(MapReading& reading, const std::string& path, int line) {
  const auto [entry, isNew] = reading.templates.try_emplace(path);
  WrittenObject& written = entry->second;
  if (!isNew) return written;
  reading.files.Read(path, line, ParseTiledFile, [&](const Fields& root) {
    RequireFileType(root, "template");
    OverlayObject(reading.files, root.Object("object"), written);
    uint32_t& index = written.object.index;
    if (index != 0) index = RenumberTemplateTile(reading, root.Object("tileset"), index);
  });
  return written;
}

// Returns the object's centre, as seen from its position with y upwards.
Vec2 ApplyObjectTile(const MapData& map, MapObject& object) {
  object.shape = ObjectShape::Tile;
  if (const Tile* tile = map.FindTile(object.index)) {
    if (object.type.empty()) object.type = tile->type;
    object.properties.insert(object.properties.begin(), tile->properties.begin(),
                             tile->properties.end());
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
                     object.shape == ObjectShape::Text;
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
  WrittenObject written;
  if (const std::string source = entry.Text("template"); !source.empty()) {
    written = ReadTemplate(reading, reading.files.Resolve(source), entry.GetLine("template"));
  }
  OverlayObject(reading.files, entry, written);
  MapObject& object = written.object;
  const Vec2 center =
      object.index != 0 ? ApplyObjectTile(reading.map, object) : FindShapeCenter(object);
  PlaceObject(written, center, reading.map.geometry.GetObjectsToScreen());
  reading.files.Spend(object.Weigh(), entry.GetLine());
  return std::move(object);
}

MapObject ReadTileShape(ContentFiles& files, const Fields& entry, const Affine3D& objectsToPicture,
                        Vec2 pictureSize) {
  WrittenObject written;
  OverlayObject(files, entry, written);
  MapObject& object = written.object;
  PlaceObject(written, FindShapeCenter(object), objectsToPicture);
  const Affine3D centering{.y = {0, -1, 0}, .origin = {-pictureSize.x / 2, pictureSize.y / 2, 0}};
  object.placement = centering * object.placement;
  files.Spend(object.Weigh(), entry.GetLine());
  return std::move(object);
}

}  // namespace tuff::tiled
