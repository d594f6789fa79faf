#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <utility>

#include "moai/core/Unicode.h"
#include "moai/data/XmlFile.h"
#include "moai/files/Path.h"
#include "moai/text/StringTable.h"

// Android's strings.xml. A string may also be <string id="key" value="text"/>.
namespace tuff {
namespace {

constexpr auto kQuantities =
    std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other"});

// The Unicode CLDR's rules for whole numbers; each gives an index into kQuantities. The only
// library that has them is ICU, which is larger than the whole engine.
constexpr std::string_view kOneAndOther = "n==1 ? 1 : 5";
constexpr auto kLanguageRules = std::to_array<std::pair<std::string_view, std::string_view>>({
    {" id ja km ko lo ms my th vi zh ", "5"},
    {" am bn fa fr gu hi hy kn pt zu ", "n<=1 ? 1 : 5"},
    {" be ru uk ",
     "n%10==1 && n%100!=11 ? 1 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 3 : 4"},
    {" bs hr sr ",
     "n%10==1 && n%100!=11 ? 1 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 3 : 5"},
    {" pl ", "n==1 ? 1 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 3 : 4"},
    {" cs sk ", "n==1 ? 1 : n>=2 && n<=4 ? 3 : 5"},
    {" is mk ", "n%10==1 && n%100!=11 ? 1 : 5"},
    {" lt ", "n%100>=11 && n%100<=19 ? 5 : n%10==1 ? 1 : n%10>=2 ? 3 : 5"},
    {" lv ", "n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 5"},
    {" ro ", "n==1 ? 1 : n==0 || (n%100>=1 && n%100<=19) ? 3 : 5"},
    {" sl ", "n%100==1 ? 1 : n%100==2 ? 2 : n%100==3 || n%100==4 ? 3 : 5"},
    {" he iw ", "n==1 ? 1 : n==2 ? 2 : 5"},
    {" ar ", "n<=2 ? n : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"},
});

// From the root's attribute, a folder such as values-ru, or a name such as ru.xml.
PluralRule FindLanguageRule(pugi::xml_node root, std::string_view path) {
  constexpr std::string_view kFolderPrefix = "values-";
  const std::string_view folder = NameOf(FolderOf(path));
  std::string_view locale =
      folder.starts_with(kFolderPrefix) ? folder.substr(kFolderPrefix.size()) : NameOf(path);
  for (const char* name : {"tools:locale", "xml:lang", "lang"}) {
    if (root.attribute(name)) locale = root.attribute(name).value();
  }
  const std::string language =
      fmt::format(" {} ", FoldCase(locale.substr(0, locale.find_first_of("-_."))));
  std::string_view rule = kOneAndOther;
  for (const auto& [languages, expression] : kLanguageRules) {
    if (languages.find(language) != std::string::npos) rule = expression;
  }
  return PluralRule::Parse(rule).value_or(PluralRule());
}

class TextGatherer : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    text += node.value();
    return true;
  }

  std::string text;
};

// Returns the UTF-16 code unit of the escape \uXXXX that `text` starts with, or 0.
uint32_t ReadUnitEscape(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return 0;
  uint32_t unit = 0;
  return std::from_chars(&text[2], text.data() + 6, unit, 16).ptr == text.data() + 6 ? unit : 0;
}

// Android's rules: white space is condensed unless it is in double quotes, and \ escapes.
std::string ReadAndroidString(pugi::xml_node element) {
  TextGatherer gatherer;
  element.traverse(gatherer);
  const std::string_view raw = gatherer.text;
  std::string text;
  bool isQuoted = false;
  bool owesSpace = false;
  for (size_t i = 0; i < raw.size(); ++i) {
    if (!isQuoted && std::string_view(" \t\r\n").find(raw[i]) != std::string_view::npos) {
      owesSpace = !text.empty();
      continue;
    }
    if (std::exchange(owesSpace, false)) text += ' ';
    if (raw[i] == '"') {
      isQuoted = !isQuoted;
    } else if (uint32_t code = ReadUnitEscape(raw.substr(i))) {
      // A character past U+FFFF is written as two escapes, as in Java.
      const uint32_t next = ReadUnitEscape(raw.substr(i + 6));
      const bool isPair = (code & 0xFC00U) == 0xD800 && (next & 0xFC00U) == 0xDC00;
      if (isPair) code = 0x10000 + ((code & 0x3FFU) << 10U | (next & 0x3FFU));
      AppendUtf8(text, code);
      i += isPair ? 11 : 5;
    } else if (raw[i] != '\\' || ++i == raw.size()) {
      text += raw[std::min(i, raw.size() - 1)];
    } else {
      text += raw[i] == 'n' ? '\n' : raw[i] == 't' ? '\t' : raw[i];
    }
  }
  return text;
}

}  // namespace

Result<StringTable> ReadXmlStrings(std::string_view bytes, std::string_view path) {
  const auto fail = [](int line, std::string_view cause) {
    return Failure{EINVAL, fmt::format("{}: {}", line, cause)};
  };
  const XmlFile file(std::string(bytes), pugi::parse_default | pugi::parse_ws_pcdata);
  if (const TextFault& fault = file.GetFault()) return fail(fault.line, fault.cause);

  const pugi::xml_node root = file.GetRoot();
  StringTable table{{}, FindLanguageRule(root, path)};
  for (const pugi::xml_node element : root.children()) {
    const std::string_view kind = element.name();
    if (kind != "string" && kind != "plurals") continue;
    const pugi::xml_attribute key = element.attribute(element.attribute("name") ? "name" : "id");
    if (!key) return fail(file.GetLine(element), fmt::format("<{}> needs a name", kind));
    std::string& forms = table.entries[key.value()];
    if (kind == "string") {
      forms = element.attribute("value") ? element.attribute("value").value()
                                         : ReadAndroidString(element);
    } else {
      const auto item = [&](std::string_view name) {
        return element.find_child_by_attribute("item", "quantity", name.data());
      };
      if (!item("other"))
        return fail(file.GetLine(element), R"(<plurals> needs an item of quantity "other")");
      forms.clear();
      for (const std::string_view name : kQuantities) {
        forms.append(ReadAndroidString(item(item(name) ? name : "other")))
            .append(name == "other" ? 0 : 1, '\0');
      }
    }
    if (!IsUtf8(forms))
      return fail(file.GetLine(element),
                  "an escape gives half of a UTF-16 pair; write the character itself");
  }
  return table;
}

}  // namespace tuff
