#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <optional>
#include <utility>
#include <vector>

#include "moai/core/Unicode.h"
#include "moai/text/StringTable.h"

namespace tuff {
namespace {

std::string_view TrimPoLine(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

struct PoMistake {
  std::string message;
};

// Appends a line's quoted string, with C's escapes.
void AppendPoString(std::string_view quoted, std::string& text) {
  constexpr std::string_view kEscapes = "ntrabfv\\\"'?";
  constexpr std::string_view kMeanings = "\n\t\r\a\b\f\v\\\"'?";
  if (!quoted.starts_with('"')) throw PoMistake{"expected a string in double quotes"};
  for (size_t i = 1; i < quoted.size(); ++i) {
    if (quoted[i] == '"') {
      const std::string_view rest = TrimPoLine(quoted.substr(i + 1));
      if (rest.empty() || rest.starts_with('#')) return;
      if (!rest.starts_with('"'))
        throw PoMistake{R"(text follows the closing quote; write a quote in a string as \")"};
      i = quoted.find('"', i + 1);
      continue;
    }
    if (quoted[i] != '\\') {
      text += quoted[i];
    } else if (++i == quoted.size()) {
      break;
    } else if (const size_t simple = kEscapes.find(quoted[i]); simple != std::string_view::npos) {
      text += kMeanings[simple];
    } else {
      const bool isHex = quoted[i] == 'x';
      const std::string_view digits = isHex ? quoted.substr(i + 1, 2) : quoted.substr(i, 3);
      uint8_t byte = 0;
      const auto read =
          std::from_chars(digits.data(), digits.data() + digits.size(), byte, isHex ? 16 : 8);
      if (read.ec != std::errc()) throw PoMistake{R"(unknown escape; write a backslash as \\)"};
      text += static_cast<char>(byte);
      i = static_cast<size_t>(read.ptr - quoted.data()) - 1;
    }
  }
  throw PoMistake{"the string is not closed on its line"};
}

class PoReader {
 public:
  explicit PoReader(StringTable& table) : mTable(table) {}

  void ReadLine(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with('"')) {
      if (!mOpenString) throw PoMistake{"a string must follow msgid or msgstr"};
      return AppendPoString(line, *mOpenString);
    }
    if (!line.starts_with("msgstr") && !mEntry.forms.empty()) EndEntry();
    if (line.starts_with('#')) {
      if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos)
        mEntry.isFuzzy = true;
      // The flags of an obsolete entry are not the next one's.
      if (line.starts_with("#~")) mEntry.isFuzzy = false;
      return;
    }
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    mOpenString = &Open(keyword);
    AppendPoString(TrimPoLine(line.substr(keyword.size())), *mOpenString);
  }

  void EndEntry() {
    const Entry entry = std::exchange(mEntry, {});
    mOpenString = nullptr;
    if (entry.forms.empty() && (entry.id || entry.context))
      throw PoMistake{"the last msgid has no msgstr"};
    // As msgfmt does, leaves out what is not translated or not checked yet.
    if (!entry.id || (entry.isFuzzy && !entry.id->empty()) || entry.forms.front().empty()) return;
    std::string forms = entry.forms.front();
    for (size_t i = 1; i < entry.forms.size(); ++i) forms.append(1, '\0').append(entry.forms[i]);
    if (!IsUtf8(*entry.id) || !IsUtf8(forms))
      throw PoMistake{
          "the last entry has escapes that are not UTF-8; write the characters themselves"};
    mTable.entries.emplace(
        entry.context ? *entry.context + StringTable::kContextEnd + *entry.id : *entry.id, forms);
  }

 private:
  struct Entry {
    std::optional<std::string> context;
    std::optional<std::string> id;
    std::optional<std::string> pluralId;
    std::vector<std::string> forms;
    bool isFuzzy = false;
  };

  std::string& Open(std::string_view keyword) {
    if (!mEntry.id) {
      if (keyword == "msgctxt" && !mEntry.context) return mEntry.context.emplace();
      if (keyword == "msgid") return mEntry.id.emplace();
      throw PoMistake{fmt::format("expected msgid, got \"{:.40}\"", keyword)};
    }
    if (keyword == "msgid_plural" && !mEntry.pluralId) return mEntry.pluralId.emplace();
    const bool isPlural = mEntry.pluralId.has_value();
    const std::string expected = isPlural ? fmt::format("msgstr[{}]", mEntry.forms.size())
                                 : mEntry.forms.empty() ? "msgstr"
                                                        : "msgid";
    if (keyword != expected)
      throw PoMistake{fmt::format("expected {}, got \"{:.40}\"", expected, keyword)};
    return mEntry.forms.emplace_back();
  }

  StringTable& mTable;
  Entry mEntry;
  std::string* mOpenString = nullptr;
};

}  // namespace

std::string_view FindDeclaredCharset(std::string_view header) {
  constexpr std::string_view kField = "charset=";
  const size_t field = header.find(kField, header.find("Content-Type:"));
  if (field == std::string_view::npos) return {};
  header.remove_prefix(field + kField.size());
  const std::string_view name = header.substr(0, header.find_first_of(" ;\r\n\\\""));
  return name == "CHARSET" ? "" : name;  // xgettext writes this placeholder in a template.
}

Result<StringTable> ReadPoFile(std::string_view bytes) {
  const std::string_view firstEntry =
      bytes.substr(0, bytes.find("msgid \"", bytes.find("msgstr \"")));
  const auto [decoded, fault] = DecodeText(std::string(bytes), FindDeclaredCharset(firstEntry));
  if (fault) return Failure{EILSEQ, fmt::format("{}: {}", fault.line, fault.cause)};
  std::string_view text = decoded;
  StringTable table;
  PoReader reader(table);
  size_t line = 0;
  try {
    while (!text.empty()) {
      ++line;
      const size_t end = std::min(text.find_first_of("\r\n"), text.size());
      reader.ReadLine(TrimPoLine(text.substr(0, end)));
      text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    reader.EndEntry();
  } catch (const PoMistake& mistake) {
    return Failure{EINVAL, fmt::format("{}: {}", line, mistake.message)};
  }
  const auto header = table.entries.find("");
  const auto rule = PluralRule::FromHeader(header == table.entries.end() ? "" : header->second);
  if (!rule) return Failure{EINVAL, "1: the header's Plural-Forms is not a valid expression"};
  table.pluralRule = *rule;
  return table;
}

}  // namespace tuff
