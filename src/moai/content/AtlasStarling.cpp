#include <algorithm>
#include <set>

#include "moai/content/AtlasReading.h"
#include "moai/data/XmlFile.h"
#include "moai/files/Path.h"

// The XML of Starling and Sparrow: a TextureAtlas element with a SubTexture for each frame.
namespace tuff {
namespace {

// No attribute's name has a space in it.
constexpr const char* kStarlingFrames = "sub textures";

SjsonValue ConvertAttributes(pugi::xml_node element, int line) {
  SjsonValue object = MakeAtlasValue(SjsonValue::Kind::Object, line);
  for (const pugi::xml_attribute attribute : element.attributes()) {
    object.items.push_back(
        MakeAtlasValue(SjsonValue::Kind::String, line, attribute.name(), attribute.value()));
  }
  return object;
}

AtlasFrame ReadSubTexture(const Fields& entry) {
  const auto pair = [&](const char* x, const char* y, Vec2 fallback) {
    return Vec2(entry.Number(x, fallback.x), entry.Number(y, fallback.y));
  };
  for (const char* name : {"x", "y", "width", "height"}) entry.Require(name);
  AtlasFrame frame;
  frame.corner = pair("x", "y", Vec2(0));
  frame.turns = entry.Flag("rotated", false) ? 1 : 0;
  // The width and the height are those in the sheet.
  frame.size =
      frame.turns == 1 ? pair("height", "width", Vec2(0)) : pair("width", "height", Vec2(0));
  frame.trim = -pair("frameX", "frameY", Vec2(0));
  frame.wholeSize = pair("frameWidth", "frameHeight", frame.size);
  if (frame.wholeSize.x <= 0 || frame.wholeSize.y <= 0) frame.wholeSize = frame.size;
  frame.pivot = pair("pivotX", "pivotY", frame.wholeSize / 2.f);
  return frame;
}

void WarnOfOtherAttributes(AtlasReading& reading, const SjsonValue& entry,
                           std::set<std::string>& known) {
  for (const SjsonValue& attribute : entry.items) {
    if (attribute.text == "false" || !known.insert(attribute.key).second) continue;
    reading.WarnOfUnsupported(attribute);
  }
}

}  // namespace

SjsonValue ParseStarlingAtlas(std::string bytes) {
  // The XML parser's own tree takes up to a hundred bytes for each of these characters.
  const auto isMarkup = [](char c) { return c == '<' || c == '='; };
  if (static_cast<size_t>(std::ranges::count_if(bytes, isMarkup)) > ContentFiles::kMaxValues) {
    FailAt(1, "the file has over {} values", ContentFiles::kMaxValues);
  }
  const XmlFile file(std::move(bytes), pugi::parse_default);
  if (const TextFault& fault = file.GetFault()) FailAt(fault.line, "bad XML: {}", fault.cause);
  const pugi::xml_node top = file.GetRoot();
  SjsonValue root = ConvertAttributes(top, file.GetLine(top));
  if (std::string_view(top.name()) != "TextureAtlas") {
    FailAt(root.line, R"(expected a TextureAtlas, got "{}")", Excerpt(top.name()));
  }
  SjsonValue frames = MakeAtlasValue(SjsonValue::Kind::Array, root.line, kStarlingFrames);
  for (const pugi::xml_node child : top.children()) {
    if (child.type() != pugi::node_element) continue;
    if (std::string_view(child.name()) != "SubTexture") {
      FailAt(file.GetLine(child), R"(expected a SubTexture, got "{}"; export for Starling)",
             Excerpt(child.name()));
    }
    frames.items.push_back(ConvertAttributes(child, file.GetLine(child)));
  }
  root.items.push_back(std::move(frames));
  return root;
}

void ReadStarlingAtlas(AtlasReading& reading, const Fields& root) {
  const std::string_view fileName = NameOf(reading.path);
  const std::string namesake = std::string(fileName.substr(0, fileName.rfind('.'))) + ".png";
  std::string path = reading.FindImage(root.Text("imagePath", namesake));
  // Starling's programs choose the image themselves, so files that were renamed still work there.
  if (!reading.Exists(path) && reading.Exists(reading.files.Resolve(namesake))) {
    path = reading.files.Resolve(namesake);
  }
  const uint32_t sheet = reading.AddSheet(path, root.GetLine());
  const Vec2 unitsPerPixel = ReadSheetScale(root);

  std::set<std::string> known{"name",   "x",      "y",          "width",       "height", "rotated",
                              "frameX", "frameY", "frameWidth", "frameHeight", "pivotX", "pivotY"};
  std::map<std::string, std::multimap<int, uint32_t>> animations;
  std::map<std::string, Vec2> pivots;
  for (const SjsonValue& value : root.List(kStarlingFrames)) {
    const Fields entry(value);
    WarnOfOtherAttributes(reading, value, known);
    const std::string name = entry.Text("name");
    const NumberedName numbered(name);
    const std::string stem(numbered.stem);
    AtlasFrame frame = ReadSubTexture(entry);
    frame.unitsPerPixel = unitsPerPixel;
    // Adobe Animate gives a pivot only to the first frame of an animation.
    if (entry.Has("pivotX") || entry.Has("pivotY")) pivots[stem] = frame.pivot;
    if (pivots.contains(stem)) frame.pivot = pivots[stem];
    reading.CheckFrame(name, frame, reading.atlas.sheets[sheet].image, value.line);
    const uint32_t number = reading.AddFrame(name, frame, value.line);
    if (numbered.number) animations[stem].emplace(*numbered.number, number);
  }
  reading.AddNumberedClips(animations);
}

bool IsXmlAtlas(std::string bytes) {
  const std::string text = DecodeIfMarked(std::move(bytes)).text;
  if (text.find("<TextureAtlas") == std::string::npos) return false;
  // The parser keeps what it has read before a mistake.
  pugi::xml_document document;
  constexpr size_t kRoomForComments = 4096;
  document.load_buffer(text.data(), std::min(text.size(), kRoomForComments), pugi::parse_minimal,
                       pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  return std::string_view(root.name()) == "TextureAtlas" && root.child("SubTexture");
}

}  // namespace tuff
