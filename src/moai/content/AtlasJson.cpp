#include <algorithm>
#include <cmath>

#include "moai/content/AtlasTags.h"
#include "moai/core/Unicode.h"

// The JSON of Aseprite and TexturePacker, and of the many tools that write one of theirs.
namespace tuff {
namespace {

Vec2 ReadPair(const Fields& fields, std::string_view x, std::string_view y, int min) {
  return {fields.Integer(x, min, kMaxFrameSize), fields.Integer(y, min, kMaxFrameSize)};
}

Rect ReadJsonRect(const Fields& fields, Vec2 origin = Vec2(0)) {
  const Vec2 corner = origin + ReadPair(fields, "x", "y", -kMaxFrameSize);
  return {corner.x, corner.y, corner.x + fields.Number("w", 0), corner.y + fields.Number("h", 0)};
}

AtlasFrame ReadJsonFrame(const Fields& entry) {
  AtlasFrame frame;
  frame.corner = ReadPair(entry.Object("frame"), "x", "y", 0);
  frame.size = ReadPair(entry.Object("frame"), "w", "h", 0);
  frame.turns = entry.Flag("rotated", false) ? 1 : 0;
  if (entry.Has("spriteSourceSize")) {
    const Fields part = entry.Object("spriteSourceSize");
    frame.trim = {part.Number("x", 0), part.Number("y", 0)};
    // Aseprite's inner padding is in the frame's rectangle alone.
    const Vec2 size(part.Number("w", frame.size.x), part.Number("h", frame.size.y));
    const Vec2 padding = (frame.size - size) / 2.f;
    if (padding.x > 0 && padding == Vec2(std::floor(padding.x)) && std::min(size.x, size.y) >= 0) {
      frame.corner += padding;
      frame.size = size;
    }
  }
  frame.wholeSize =
      entry.Has("sourceSize") ? ReadPair(entry.Object("sourceSize"), "w", "h", 0) : frame.size;
  frame.pivot = frame.wholeSize / 2.f;
  for (const char* name : {"anchor", "pivot"}) {
    if (!entry.Has(name)) continue;
    const Fields pivot = entry.Object(name);
    frame.pivot = frame.wholeSize * Vec2(pivot.Number("x", 0.5f), pivot.Number("y", 0.5f));
  }
  constexpr float kDefaultMilliseconds = 100;
  const float milliseconds = entry.Number("duration", kDefaultMilliseconds);
  if (milliseconds < 0) FailAt(entry.GetLine("duration"), "\"duration\" must not be negative");
  frame.seconds = milliseconds / 1000;
  return frame;
}

template <size_t kCount>
std::array<double, kCount> ReadNumberTuple(const SjsonValue& list, std::string_view what) {
  if (list.Require(SjsonValue::Kind::Array, what).items.size() != kCount) {
    FailAt(list.line, "{} must have {} numbers, got {}", what, kCount, list.items.size());
  }
  std::array<double, kCount> numbers{};
  for (size_t i = 0; i < kCount; ++i) {
    numbers[i] = list.items[i].Require(SjsonValue::Kind::Number, "a coordinate or an index").number;
  }
  return numbers;
}

std::vector<SheetTriangle> ReadTriangles(const Fields& entry) {
  const std::vector<SjsonValue>& vertices = entry.List("verticesUV");
  std::vector<SheetTriangle> triangles;
  for (const SjsonValue& value : entry.List("triangles")) {
    auto corner = triangles.emplace_back().begin();
    for (const double index : ReadNumberTuple<3>(value, "a triangle")) {
      if (index < 0 || index >= static_cast<double>(vertices.size())) {
        FailAt(value.line, R"(a triangle has the vertex {}, but "verticesUV" has {})", index,
               vertices.size());
      }
      const auto [x, y] = ReadNumberTuple<2>(vertices[static_cast<size_t>(index)], "a vertex");
      *corner++ = Vec2(std::clamp<double>(x, -kMaxFrameSize, kMaxFrameSize),
                       std::clamp<double>(y, -kMaxFrameSize, kMaxFrameSize));
    }
  }
  return triangles;
}

// Returns the frames' names.
std::vector<std::string> ReadJsonFrames(AtlasReading& reading, const SjsonValue& list,
                                        const Fields& meta) {
  const bool isHash = list.kind == SjsonValue::Kind::Object;
  if (!isHash) list.Require(SjsonValue::Kind::Array, "\"frames\"");
  const bool hasPolygons = std::any_of(list.items.begin(), list.items.end(),
                                       [](const auto& frame) { return frame.Find("triangles"); });
  meta.Require("image");
  const int imageLine = meta.GetLine("image");
  ContentImage image;
  image.path = reading.FindImage(meta.Text("image"));
  Bitmap pixels = hasPolygons ? reading.DecodeSheet(image.path, imageLine) : Bitmap();
  const uint32_t sheet = hasPolygons ? 0 : reading.AddSheet(image.path, imageLine);
  image.size = hasPolygons ? glm::ivec2(pixels.GetWidth(), pixels.GetHeight())
                           : reading.atlas.sheets[sheet].image.size;
  const Vec2 unitsPerPixel = ReadSheetScale(meta);

  std::vector<std::string> names;
  std::vector<std::vector<SheetTriangle>> triangles;
  for (const SjsonValue& value : list.items) {
    const Fields entry(value);
    const std::string& name = names.emplace_back(isHash ? value.key : entry.Text("filename"));
    AtlasFrame frame = ReadJsonFrame(entry);
    frame.sheet = sheet;
    frame.unitsPerPixel = unitsPerPixel;
    reading.CheckFrame(name, frame, image, entry.GetLine("frame"));
    const uint32_t number = reading.AddFrame(name, frame, value.line);
    if (hasPolygons) triangles.push_back(ReadTriangles(entry));
    if (entry.Has("scale9Borders")) {
      const Rect whole{0, 0, frame.wholeSize.x, frame.wholeSize.y};
      reading.AddSlice(name, number, {whole, ReadJsonRect(entry.Object("scale9Borders")), {}});
    }
  }
  if (!hasPolygons) return names;
  pixels.PremultiplyAlpha(true);
  CutOutFrames(reading, pixels, std::span(reading.atlas.frames).last(names.size()), triangles,
               imageLine);
  return names;
}

SpriteTag ReadJsonTag(const Fields& fields) {
  SpriteTag tag;
  tag.name = fields.Text("name");
  tag.from = fields.Integer("from", 0, kMaxAtlasFrames - 1);
  tag.to = fields.Integer("to", tag.from, kMaxAtlasFrames - 1);
  tag.direction = static_cast<SpriteTag::Direction>(
      fields.Choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"}));
  tag.repeats = fields.Integer("repeat", 0, kMaxAtlasFrames / tag.CountFrames(), 0);
  tag.userData = fields.Text("data");
  tag.line = fields.GetLine();
  return tag;
}

SpriteSlice ReadJsonSlice(const Fields& fields) {
  SpriteSlice slice{fields.Text("name"), {}, fields.Text("data"), fields.GetLine()};
  for (const SjsonValue& value : fields.List("keys")) {
    const Fields entry(value);
    AtlasSliceKey key;
    key.bounds = ReadJsonRect(entry.Object("bounds"));
    const Vec2 corner(key.bounds.xMin, key.bounds.yMin);
    if (entry.Has("center")) key.center = ReadJsonRect(entry.Object("center"), corner);
    if (entry.Has("pivot")) {
      key.pivot = corner + ReadPair(entry.Object("pivot"), "x", "y", -kMaxFrameSize);
    }
    slice.keys[static_cast<uint32_t>(entry.Integer("frame", 0, kMaxAtlasFrames, 0))] = key;
  }
  return slice;
}

void ReadJsonSheet(AtlasReading& reading, const SjsonValue& frames, const Fields& meta) {
  const auto first = static_cast<uint32_t>(reading.atlas.frames.size());
  const std::vector<std::string> names = ReadJsonFrames(reading, frames, meta);
  SpriteNotes notes;
  for (const SjsonValue& tag : meta.List("frameTags"))
    notes.tags.push_back(ReadJsonTag(Fields(tag)));
  for (const SjsonValue& slice : meta.List("slices")) {
    notes.slices.push_back(ReadJsonSlice(Fields(slice)));
  }
  AddNotesOfExport(reading, notes, first, names);
}

// TexturePacker lists the names of an animation's frames.
void ReadAnimation(AtlasReading& reading, const SjsonValue& list) {
  list.Require(SjsonValue::Kind::Array, "an animation");
  if (list.items.empty() || list.items.size() > kMaxAtlasFrames) {
    FailAt(list.line, "an animation must have from 1 to {} frames", kMaxAtlasFrames);
  }
  std::vector<uint32_t> frames;
  for (const SjsonValue& name : list.items) {
    const auto found = reading.atlas.frameNumbers.find(
        name.Require(SjsonValue::Kind::String, "a frame's name").text);
    if (found == reading.atlas.frameNumbers.end()) {
      FailAt(name.line, "no frame is called \"{}\"", Excerpt(name.text));
    }
    frames.push_back(found->second);
  }
  reading.AddClip(list.key, frames);
}

// TexturePacker's format for PixiJS has a file for each sheet, which names the others. Animations
// may have frames of any, so each file stays open until the rest have been read.
// NOLINTNEXTLINE(misc-no-recursion): bounded by the number of sheets
void ReadJsonFiles(AtlasReading& reading, const Fields& root,
                   std::span<const std::string> otherPaths, int line) {
  // Its format for Phaser has the images and their frames in a list.
  for (const SjsonValue& value : root.List("textures")) {
    const Fields sheet(value);
    ReadJsonSheet(reading, sheet.Require("frames"), sheet);
  }
  if (root.List("textures").empty()) {
    const SjsonValue& frames = root.Require("frames");
    ReadJsonSheet(reading, frames, root.Object("meta"));
  }
  if (!otherPaths.empty()) {
    reading.atlas.paths.push_back(reading.path = otherPaths.front());
    reading.files.Read(otherPaths.front(), line, ParseAtlasJson, [&](const Fields& other) {
      ReadJsonFiles(reading, other, otherPaths.subspan(1), other.GetLine("meta"));
    });
  }
  if (const SjsonValue* lists = root.Find("animations")) {
    for (const SjsonValue& list :
         lists->Require(SjsonValue::Kind::Object, "\"animations\"").items) {
      ReadAnimation(reading, list);
    }
  }
}

}  // namespace

SjsonValue ParseAtlasJson(std::string bytes) {
  const DecodedText decoded = DecodeText(std::move(bytes));
  if (decoded.fault) FailAt(decoded.fault.line, "{}", decoded.fault.cause);
  SjsonOptions options;
  options.maxValues = ContentFiles::kMaxValues;
  // Aseprite repeats the names in a hash, and does not escape the line ends in user data.
  options.isLenient = true;
  SjsonValue root = ParseSjson(decoded.text, options);
  if (root.items.empty()) FailAt(1, "the file is empty");
  return root;
}

void ReadJsonAtlas(AtlasReading& reading, const Fields& root) {
  constexpr size_t kMaxRelatedFiles = 63;
  std::vector<std::string> others;
  int line = 0;
  if (root.Has("meta")) {
    for (const SjsonValue& name : root.Object("meta").List("related_multi_packs")) {
      line = name.line;
      std::string path =
          reading.files.Resolve(name.Require(SjsonValue::Kind::String, "a file's name").text);
      if (others.size() == kMaxRelatedFiles) {
        FailAt(line, "the atlas names over {} others", kMaxRelatedFiles);
      }
      if (path != reading.path) others.push_back(std::move(path));
    }
  }
  ReadJsonFiles(reading, root, others, line);
}

bool IsJsonAtlas(std::string bytes) {
  try {
    const SjsonValue root = ParseAtlasJson(std::move(bytes));
    const SjsonValue* sheets = root.Find("textures");
    if (sheets && !sheets->items.empty() && sheets->items.front().Find("frames")) return true;
    return root.Find("frames") && root.Find("meta");
  } catch (const SjsonError&) {
    return false;
  }
}

}  // namespace tuff
