#include "moai/data/MOAIXmlParser.h"

#include <algorithm>
#include <charconv>

#include "moai/core/Unicode.h"
#include "moai/data/Json.h"
#include "moai/data/XmlFile.h"
#include "moai/files/FileSystem.h"
#include "moai/files/UserFiles.h"

namespace {

// The character that `&name;` stands for, or 0.
char32_t XmlReference(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char>, 5> kEntities{
      {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
  for (const auto& [entity, character] : kEntities) {
    if (name == entity) return static_cast<char32_t>(character);
  }
  if (!name.starts_with('#')) return 0;
  const bool hex = name.starts_with("#x");
  uint32_t code = 0;
  const char* end = name.data() + name.size();
  const bool whole =
      std::from_chars(name.data() + (hex ? 2 : 1), end, code, hex ? 16 : 10).ptr == end;
  return whole && code <= 0x10FFFF ? code : 0;
}

// The parser does not decode references, because white space written as a reference must survive
// CondenseSpace.
std::string DecodeXmlReferences(std::string_view text) {
  constexpr size_t kLongest = 16;
  std::string decoded;
  while (!text.empty()) {
    const size_t end = text.front() == '&' ? text.substr(0, kLongest).find(';') : text.npos;
    if (const char32_t code = end == text.npos ? 0 : XmlReference(text.substr(1, end - 1))) {
      if (code >= 0xD800 && code <= 0xDFFF) {
        USRefuse<"xml.surrogate", "{} is half of a UTF-16 pair; write the character itself">(
            text.substr(0, end + 1));
      }
      tuff::AppendUtf8(decoded, code);
      text.remove_prefix(end + 1);
    } else {
      const std::string_view plain = text.substr(0, text.find('&', 1));
      decoded += plain;
      text.remove_prefix(plain.size());
    }
  }
  return decoded;
}

std::string CondenseSpace(std::string_view text) {
  std::string condensed;
  bool afterSpace = false;
  for (const char c : text) {
    const bool space = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (!space && afterSpace && !condensed.empty()) condensed += ' ';
    if (!space) condensed += c;
    afterSpace = space;
  }
  return condensed;
}

// The element's text before its first child element, after that one, and so on.
std::vector<std::string> ListXmlTexts(pugi::xml_node element) {
  std::vector<std::string> texts(1);
  for (const pugi::xml_node node : element.children()) {
    if (node.type() == pugi::node_element) {
      texts.emplace_back();
    } else if (node.type() == pugi::node_pcdata) {
      texts.back() += node.value();
    } else {
      // As references, the spaces and ampersands of CDATA survive the steps below.
      for (const char c : std::string_view(node.value())) {
        const bool isSpecial = c == '&' || (c & 0xFF) <= ' ';
        texts.back() += isSpecial ? fmt::format("&#{};", c & 0xFF) : std::string(1, c);
      }
    }
  }
  for (std::string& text : texts) text = DecodeXmlReferences(CondenseSpace(text));
  return texts;
}

// Pushes the field `name` of the table on top, making it a new table if it is nil.
void PushTableField(const USLuaState& state, const char* name) {
  state.PushField(-1, name);
  if (!state.IsNil(-1)) return;
  lua_pop(state, 1);
  lua_newtable(state);
  state.SetField(-2, name, USLuaValue{state, state.GetTop()});
}

// Pushes the element's table, without its children.
void PushXmlElement(const USLuaState& state, pugi::xml_node element) {
  USLuaReserveStack(state, 1);
  lua_newtable(state);
  state.SetField(-1, "type", element.name());
  const std::vector<std::string> texts = ListXmlTexts(element);
  if (!texts.front().empty()) state.SetField(-1, "value", texts.front());
  const auto hasText = [](const std::string& text) { return !text.empty(); };
  if (std::any_of(texts.begin() + 1, texts.end(), hasText)) state.SetField(-1, "texts", texts);
  if (!element.first_attribute()) return;
  PushTableField(state, "attributes");
  for (const pugi::xml_attribute attribute : element.attributes()) {
    state.SetField(-1, attribute.name(), DecodeXmlReferences(attribute.value()));
  }
  lua_pop(state, 1);
}

// Pops an element's table into the children of the one below it.
void AdoptXmlElement(const USLuaState& state, const char* name) {
  const int child = state.GetTop();
  lua_pushvalue(state, child - 1);
  PushTableField(state, "children");
  PushTableField(state, name);
  state.SetField(-1, lua_objlen(state, -1) + 1, USLuaValue{state, child});
  lua_settop(state, child - 1);
}

// `node` or the first sibling after it that is an element.
pugi::xml_node ElementFrom(pugi::xml_node node) {
  while (node && node.type() != pugi::node_element) node = node.next_sibling();
  return node;
}

// The tables of the current element and its ancestors are on the stack.
void PushXmlTree(const USLuaState& state, pugi::xml_node root, std::string_view source) {
  const int base = state.GetTop();
  PushXmlElement(state, root);
  pugi::xml_node current = root;
  pugi::xml_node next = ElementFrom(root.first_child());
  while (next || current != root) {
    if (next) {
      if (static_cast<size_t>(state.GetTop() - base) >= tuff::kMaxNesting) {
        USRefuse<"xml.tooDeep", "{} is nested more than {} deep">(source, tuff::kMaxNesting);
      }
      current = next;
      PushXmlElement(state, current);
      next = ElementFrom(current.first_child());
    } else {
      AdoptXmlElement(state, current.name());
      next = ElementFrom(current.next_sibling());
      current = current.parent();
    }
  }
}

}  // namespace

USLuaPushed MOAIXmlParser::PushParsed(const USLuaState& state, std::string_view bytes,
                                      std::string_view source) {
  const tuff::XmlFile file(std::string(bytes), pugi::parse_cdata | pugi::parse_eol);
  if (const tuff::TextFault& fault = file.GetFault()) {
    USWarn<"xml.syntax", "{}, line {}: {}">(source, fault.line, fault.cause);
    return {0};
  }
  const pugi::xml_node root = file.GetRoot();
  if (const pugi::xml_node second = ElementFrom(root.next_sibling())) {
    USWarn<"xml.secondRoot", "{}: <{}> follows the root element <{}>; put both in one element">(
        source, second.name(), root.name());
    return {0};
  }
  PushXmlTree(state, root, source);
  return {1};
}

void MOAIXmlParser::RegisterLuaClass(USLuaState& state) {
  state
      .Function(
          "parseString", "The root element of an XML text; nothing on error.",
          [](std::string_view text, USLuaArgs rest) {
            return PushParsed(rest.state, text, "the XML");
          },
          "text", kUSLuaStack)
      .Returns("table?");
  state
      .Function(
          "parseFile", "The root element of an XML file; nothing on error.",
          [](std::string_view path, USLuaArgs rest) {
            tuff::NoteUserRead(path);
            const tuff::Result<std::string> bytes = tuff::FileSystem::Get().ReadFile(path);
            if (bytes) return PushParsed(rest.state, *bytes, fmt::format("\"{}\"", path));
            tuff::WarnUnreadable(path, bytes.GetReason());
            return USLuaPushed{0};
          },
          "filename", kUSLuaStack)
      .Returns("table?");
}
