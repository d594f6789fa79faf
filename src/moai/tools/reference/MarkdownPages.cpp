#include <fmt/format.h>

#include <algorithm>

#include "moai/tools/reference/ApiModel.h"
#include "uslua/USMessage.h"

namespace tuff::api {
namespace {

constexpr std::string_view kPageHeading =
    "<!-- Generated from the bindings by `tuff --reference`. -->\n";

constexpr std::string_view kIndexText = R"(# API reference

A page lists what a class adds to its bases or changes. Types are in the notation of
[LuaLS](https://luals.github.io/wiki/annotations/): `name?` is an optional parameter, `type?` may be
nil, and `type...` is any number of values.

Every class also has these:

| Call | What it does |
|---|---|
| `Class.extend(name, init)` | Makes a global class that starts as a copy of this one, and passes its tables to `init`. |
| `Class.getClassName()`, `object:getClassName()` | Returns the name of the class. |
| `Class.getInterfaceTable()` | Returns the table of methods that instances share. Singletons lack it. |
| `object:getClass()` | Returns the class table. |

[Messages](messages.md) lists the warnings by id.
)";

constexpr std::string_view kMessagesText = R"(# Messages

`MOAILogMgr.registerLogMessage(id, text)` rewords one, and an empty text silences it. `{1}`, `{2}` and so on stand for
its values.

| Id | Text |
|---|---|
)";

std::string Escape(const std::string& text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string CodeCell(const std::string& code) {
  return code.empty() ? "" : '`' + Escape(code, "|") + '`';
}
std::string TextCell(const std::string& text) { return Escape(text, "|<*"); }

std::string JoinAs(fmt::string_view format, const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names)
    text += (text.empty() ? "" : ", ") + fmt::vformat(format, fmt::make_format_args(name));
  return text;
}

std::string Links(const std::vector<std::string>& names) { return JoinAs("[{0}]({0}.md)", names); }

std::string RowOfForm(const std::string& name, const Form& form) {
  std::vector<std::string> params;
  params.reserve(form.params.size());
  for (const Param& param : form.params) {
    params.push_back(fmt::format("{}{}: {}{}{}", param.name, param.optional ? "?" : "", param.type,
                                 param.fallback.empty() ? "" : " = ", param.fallback));
  }
  return fmt::format("| {} | {} | {} |\n",
                     CodeCell(fmt::format("{}({})", name, JoinAs("{}", params))),
                     CodeCell(JoinAs("{}", form.results)), TextCell(form.doc));
}

std::string RowOfOperator(const std::string& name, const Form& form) {
  static const std::map<std::string_view, std::string_view> kShapes{
      {"__add", "object + {}"},          {"__sub", "object - {}"}, {"__mul", "object * {}"},
      {"__div", "object / {}"},          {"__mod", "object % {}"}, {"__pow", "object ^ {}"},
      {"__eq", "object == {}"},          {"__lt", "object < {}"},  {"__le", "object <= {}"},
      {"__concat", "object .. {}"},      {"__unm", "-object"},     {"__len", "#object"},
      {"__tostring", "tostring(object)"}};
  const auto shape = kShapes.find(name);
  if (shape == kShapes.end()) return RowOfForm("object", form);
  const std::string operand = form.params.empty() ? "any" : form.params[0].type;
  return fmt::format("| {} | {} | {} |\n",
                     CodeCell(fmt::format(fmt::runtime(shape->second), operand)),
                     CodeCell(JoinAs("{}", form.results)), TextCell(form.doc));
}

std::string SectionOfTable(const std::string& title, const std::string& owner,
                           const std::string& note, const Entries& entries) {
  std::string calls;
  std::string fields;
  std::vector<std::string> constants;
  for (const auto& [name, entry] : entries) {
    const std::string shown =
        owner.empty()
            ? name
            : fmt::format("{}{}{}", owner, entry.kind == Entry::Kind::Method ? ':' : '.', name);
    for (const Form& form : entry.forms)
      calls += entry.IsCallable() ? RowOfForm(shown, form) : RowOfOperator(name, form);
    if (entry.kind == Entry::Kind::Constant) constants.push_back(name);
    if (entry.kind == Entry::Kind::Field) {
      fields +=
          fmt::format("| `{}` | {} | {} |\n", shown, CodeCell(entry.type), TextCell(entry.doc));
    }
  }
  std::string text = note;
  if (!calls.empty()) text += "\n| Call | Returns | What it does |\n|---|---|---|\n" + calls;
  if (!fields.empty()) text += "\n| Field | Type | What it is |\n|---|---|---|\n" + fields;
  if (!constants.empty()) text += fmt::format("\nConstants: {}.\n", JoinAs("`{}`", constants));
  return text.empty() ? text : fmt::format("\n## {}\n{}", title, text);
}

std::string Sentence(const char* start, const std::string& list) {
  return list.empty() ? "" : fmt::format("\n{} {}.\n", start, list);
}

std::string PageOfClass(const Model& model, const std::string& name, const Class& described) {
  std::vector<std::string> subclasses;
  for (const auto& [otherName, other] : model) {
    for (const std::string& base : other.members.bases) {
      if (base == name) subclasses.push_back(otherName);
    }
  }
  std::string text = fmt::format("{}# {}\n", kPageHeading, name);
  if (described.kind == Class::Kind::Singleton)
    text += "\nA singleton: call its functions with a dot.\n";
  if (described.kind == Class::Kind::Abstract)
    text += "\nA base class with no global of its own.\n";
  text += Sentence("Also called", JoinAs("`{}`", described.aliases));
  text += Sentence("Derives from", Links(described.members.bases));
  text += Sentence("Base of", Links(subclasses));
  text += SectionOfTable(
      "Class", name, Sentence("Has the functions and constants of", Links(described.statics.bases)),
      described.statics.own);
  return text +
         SectionOfTable("Instances", "object",
                        Sentence("Does not inherit", JoinAs("`{}`", described.members.lacks)),
                        described.members.own);
}

std::string SectionOfIndex(const Model& model, const char* title, Class::Kind kind) {
  std::string text = fmt::format("\n## {}\n\n", title);
  for (const auto& [name, described] : model) {
    if (described.kind == kind) text += fmt::format("- {}\n", Links({name}));
  }
  return text;
}

std::string PageOfMessages() {
  std::string text = fmt::format("{}{}", kPageHeading, kMessagesText);
  for (const USMessageKind* kind : USMessageKind::List()) {
    std::string wording = kind->GetWording();
    std::ranges::replace(wording, '\n', ' ');
    text += fmt::format("| `{}` | {} |\n", kind->GetId(), Escape(wording, "|<*_`["));
  }
  return text;
}

}  // namespace

Files FormatPages(const Model& model, const Entries& globals) {
  Files files{{"messages.md", PageOfMessages()}};
  for (const auto& [name, described] : model)
    files[name + ".md"] = PageOfClass(model, name, described);
  files["README.md"] = fmt::format("{}{}{}{}{}{}", kPageHeading, kIndexText,
                                   SectionOfTable("Globals", "", "", globals),
                                   SectionOfIndex(model, "Classes", Class::Kind::Factory),
                                   SectionOfIndex(model, "Singletons", Class::Kind::Singleton),
                                   SectionOfIndex(model, "Base classes", Class::Kind::Abstract));
  return files;
}

}  // namespace tuff::api
