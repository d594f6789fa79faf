#include "moai/content/TmxTree.h"

#include <pugixml.hpp>

#include "moai/content/ContentFiles.h"
#include "moai/core/Unicode.h"
#include "moai/files/Recoder.h"

namespace tuff::tiled {
namespace {

std::string DeclaredEncoding(std::string_view text) {
  // The parser keeps what it has read before an error, and only the first tag is wanted.
  pugi::xml_document document;
  document.load_buffer(text.data(), std::min(text.find('>'), text.size() - 1) + 1,
                       pugi::parse_declaration, pugi::encoding_utf8);
  return document.first_child().attribute("encoding").as_string("UTF-8");
}

// NOLINTBEGIN(misc-no-recursion): bounded by kMaxDepth
class TmxConverter {
 public:
  explicit TmxConverter(std::string_view text) : mText(text) {}

  SjsonValue Convert() {
    // The parser's own tree takes up to a hundred bytes for each of these.
    const auto isMarkup = [](char c) { return c == '<' || c == '"' || c == '\''; };
    if (static_cast<size_t>(std::count_if(mText.begin(), mText.end(), isMarkup)) >
        3 * ContentFiles::kMaxValues) {
      FailAt(1, "the file has over {} values", ContentFiles::kMaxValues);
    }
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        mText.data(), mText.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
        pugi::encoding_utf8);
    if (!parsed) FailAt(LineAt(parsed.offset), "bad XML: {}", parsed.description());
    const pugi::xml_node element = document.document_element();
    SjsonValue root = Make(Kind::Object, LineAt(element.offset_debug()));
    AddText(root, "type", element.name());
    Fill(root, element, 0);
    return root;
  }

 private:
  using Kind = SjsonValue::Kind;

  static constexpr int kMaxDepth = 64;

  // Elements are visited in the file's order, so the count only ever goes on.
  int LineAt(ptrdiff_t offset) {
    const size_t end = std::min(static_cast<size_t>(std::max<ptrdiff_t>(offset, 0)), mText.size());
    for (; mOffset < end; ++mOffset) {
      const char c = mText[mOffset];
      if (c == '\n' || (c == '\r' && mText.substr(mOffset + 1, 1) != "\n")) ++mLine;
    }
    return mLine;
  }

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
      LineAt(child.offset_debug());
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
        LineAt(item.offset_debug());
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
      if (child.child("data"))
        FailAt(mLine, "embedded images are not supported; save it as a file");
      AddText(object, "image", child.attribute("source").value());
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
      LineAt(element.offset_debug());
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

  std::string_view mText;
  size_t mOffset = 0;
  int mLine = 1;
  size_t mValues = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

SjsonValue ParseTiledFile(std::string_view text) {
  const size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos || text[start] != '<') return ParseContentJson(text);
  // An editor that saves as Unicode leaves the declaration as it was.
  if (IsUtf8(text)) return TmxConverter(text).Convert();
  const Recoder recoder(DeclaredEncoding(text));
  const std::optional<std::string> recoded = recoder.ToUtf8(std::string(text));
  if (!recoded || !IsUtf8(*recoded)) FailAtBadByte(text, recoder.GetCharset());
  return TmxConverter(*recoded).Convert();
}

}  // namespace tuff::tiled
