#include <algorithm>

#include "moai/content/MapReading.h"
#include "moai/data/XmlFile.h"

namespace tuff::tiled {
namespace {

// NOLINTBEGIN(misc-no-recursion): bounded by kMaxDepth
class TmxConverter {
 public:
  explicit TmxConverter(const XmlFile& file) : mFile(file) {}

  SjsonValue Convert() {
    const pugi::xml_node element = mFile.GetRoot();
    mLine = mFile.GetLine(element);
    SjsonValue root = Make(Kind::Object, mLine);
    AddText(root, "type", element.name());
    Fill(root, element, 0);
    return root;
  }

 private:
  using Kind = SjsonValue::Kind;

  static constexpr int kMaxDepth = 64;

  SjsonValue Make(Kind kind, int line) {
    if (++mValues > ContentFiles::kMaxValues) {
      FailAt(line, "the file has over {} values", ContentFiles::kMaxValues);
    }
    SjsonValue value;
    value.kind = kind;
    value.line = line;
    return value;
  }

  SjsonValue& Add(SjsonValue& parent, std::string_view key, Kind kind) {
    parent.items.push_back(Make(kind, mLine));
    parent.items.back().key = key;
    return parent.items.back();
  }

  void AddText(SjsonValue& object, std::string_view key, std::string text) {
    if (!IsUtf8(text))
      FailAt(mLine, "a character reference is not Unicode; write the character itself");
    Add(object, key, Kind::String).text = std::move(text);
  }

  // Lists are kept at the front, so that finding one never passes the attributes.
  SjsonValue& Append(SjsonValue& object, std::string_view listName) {
    for (SjsonValue& member : object.items) {
      if (member.kind != Kind::Array) break;
      if (member.key == listName) return Add(member, "", Kind::Object);
    }
    Add(object, listName, Kind::Array);
    std::rotate(object.items.begin(), object.items.end() - 1, object.items.end());
    return Add(object.items.front(), "", Kind::Object);
  }

  void Fill(SjsonValue& object, pugi::xml_node element, int depth) {
    if (depth > kMaxDepth) FailAt(mLine, "elements are nested over {} deep", kMaxDepth);
    for (const pugi::xml_attribute attribute : element.attributes()) {
      AddText(object, attribute.name(), attribute.value());
    }
    for (const pugi::xml_node child : element.children()) {
      if (child.type() != pugi::node_element) continue;
      mLine = mFile.GetLine(child);
      AddChild(object, element.name(), child, depth + 1);
    }
  }

  void AddChild(SjsonValue& object, std::string_view parent, pugi::xml_node child, int depth) {
    const std::string_view name = child.name();
    const bool isOnlyOne = name == "tileoffset" || name == "grid" || parent == "template" ||
                           (parent == "tile" && name == "objectgroup");
    if (isOnlyOne) {
      Fill(Add(object, name, Kind::Object), child, depth);
    } else if (name == "layer" || name == "objectgroup" || name == "imagelayer" ||
               name == "group") {
      SjsonValue& layer = Append(object, "layers");
      AddText(layer, "type", name == "layer" ? "tilelayer" : child.name());
      Fill(layer, child, depth);
    } else if (name == "tileset" || name == "tile" || name == "object") {
      Fill(Append(object, fmt::format("{}s", name)), child, depth);
    } else if (name == "properties" || name == "animation") {
      for (const pugi::xml_node item : child.children(name == "animation" ? "frame" : "property")) {
        mLine = mFile.GetLine(item);
        FillWithText(Append(object, name), item, "value", depth);
      }
    } else if (name == "item") {
      FillWithText(Append(object, "items"), child, "value", depth);
    } else if (name == "text") {
      FillWithText(Add(object, name, Kind::Object), child, "text", depth);
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
      Add(object, name, Kind::Boolean).number = 1;
    } else if (name == "polygon" || name == "polyline") {
      AddPoints(Add(object, name, Kind::Array), child.attribute("points").value());
    } else if (name == "image") {
      // The JSON format embeds an image as a data URL.
      const pugi::xml_node data = child.child("data");
      AddText(object, "image",
              data ? fmt::format("data:;base64,{}", data.text().get())
                   : child.attribute("source").value());
      AddText(object, "transparentcolor", child.attribute("trans").value());
    } else if (name == "data") {
      AddData(object, child);
    }
  }

  // An attribute of that name comes first, and so wins.
  void FillWithText(SjsonValue& object, pugi::xml_node element, std::string_view key, int depth) {
    Fill(object, element, depth);
    AddText(object, key, element.text().get());
  }

  void AddPoints(SjsonValue& list, std::string_view text) {
    for (size_t start = text.find_first_not_of(' '); start != std::string_view::npos;) {
      const size_t end = text.find(' ', start);
      const std::string_view pair = text.substr(start, end - start);
      const size_t comma = pair.find(',');
      if (comma == std::string_view::npos) {
        FailAt(mLine, "a point must be x,y; got \"{}\"", Excerpt(pair));
      }
      SjsonValue& point = Add(list, "", Kind::Object);
      AddText(point, "x", std::string(pair.substr(0, comma)));
      AddText(point, "y", std::string(pair.substr(comma + 1)));
      start = text.find_first_not_of(' ', end);
    }
  }

  void AddData(SjsonValue& layer, pugi::xml_node data) {
    AddText(layer, "encoding", data.attribute("encoding").value());
    AddText(layer, "compression", data.attribute("compression").value());
    if (!data.child("chunk")) return AddText(layer, "data", TilesOf(data));
    for (const pugi::xml_node element : data.children("chunk")) {
      mLine = mFile.GetLine(element);
      SjsonValue& chunk = Append(layer, "chunks");
      for (const char* name : {"x", "y", "width", "height"}) {
        if (element.attribute(name)) AddText(chunk, name, element.attribute(name).value());
      }
      AddText(chunk, "data", TilesOf(element));
    }
  }

  // One element for each tile becomes CSV, with a line for each.
  static std::string TilesOf(pugi::xml_node data) {
    std::string text;
    for (const pugi::xml_node child : data.children()) {
      if (child.type() != pugi::node_element) {
        text += child.value();
      } else if (std::string_view(child.name()) == "tile") {
        text.append("\n").append(child.attribute("gid").as_string("0")).append(",");
      }
    }
    return text;
  }

  const XmlFile& mFile;
  int mLine = 1;  // The line of the element that is being converted.
  size_t mValues = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

SjsonValue ParseTiledFile(std::string bytes) {
  const size_t opening = bytes.find_first_of("<{");
  if (opening == std::string::npos || bytes[opening] == '{')
    return ParseContentJson(std::move(bytes));
  // The XML parser's own tree takes up to a hundred bytes for each of these characters.
  const auto isMarkup = [](char c) { return c == '<' || c == '"' || c == '\''; };
  if (static_cast<size_t>(std::ranges::count_if(bytes, isMarkup)) > 3 * ContentFiles::kMaxValues) {
    FailAt(1, "the file has over {} values", ContentFiles::kMaxValues);
  }
  const XmlFile file(std::move(bytes), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (const TextFault& fault = file.GetFault()) FailAt(fault.line, "bad XML: {}", fault.cause);
  return TmxConverter(file).Convert();
}

}  // namespace tuff::tiled
