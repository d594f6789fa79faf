#include <fmt/format.h>

#include "moai/tools/reference/ApiModel.h"

// Instances have the class's own name as their type, and its class table has NAME.Class.
namespace tuff::api {
namespace {

constexpr std::string_view kStubHeading =
    "---@meta\n-- Generated from the bindings by `tuff --stubs`.\n";

constexpr std::string_view kCommonStubs = R"(
---@alias Vec2 number[]|{ x: number, y: number }|userdata|lightuserdata
---@alias Vec3 number[]|{ x: number, y: number, z: number }
---@alias Color string|number[]|{ r: number, g: number, b: number, a: number? }

---Returns the class table.
---@return table
function instance:getClass() end

---Returns the name of the class.
---@return string
function instance:getClassName() end

---@class USLuaObject.Singleton
local singleton = {}

---Makes a global class that starts as a copy of this one.
---@param name string
---@param init? fun(class: table, superClass: table)
function singleton.extend(name, init) end

---Returns the name of the class.
---@return string
function singleton.getClassName() end

---@class USLuaObject.Class
local class = {}

---Makes a global class that starts as a copy of this one.
---@param name string
---@param init? fun(interface: table, class: table, superInterface: table, superClass: table)
function class.extend(name, init) end

---Returns the name of the class.
---@return string
function class.getClassName() end

---Returns the table of methods that instances share.
---@return table
function class.getInterfaceTable() end
)";

bool IsKeyword(const std::string& name) {
  constexpr std::string_view kKeywords =
      " and break do else elseif end false for function goto if in local nil not or repeat return "
      "then true until while ";
  return kKeywords.find(' ' + name + ' ') != std::string_view::npos;
}

std::string StubOfForm(const std::string& owner, const std::string& name, bool isMethod,
                       const Form& form) {
  std::string text = fmt::format("\n---{}\n", form.doc);
  std::vector<std::string> names;
  for (const Param& param : form.params) {
    names.push_back(IsKeyword(param.name) || param.name == "self" ? param.name + '_' : param.name);
    text += fmt::format("---@param {}{} {}{}{}\n", names.back(), param.optional ? "?" : "",
                        param.type, param.fallback.empty() ? "" : " # Default: ", param.fallback);
  }
  for (std::string result : form.results) {
    if (result.ends_with(kRepeats)) result.insert(result.size() - kRepeats.size(), " ");
    text += fmt::format("---@return {}\n", result);
  }
  if (!IsKeyword(name)) {
    return text + fmt::format("function {}{}{}({}) end\n", owner,
                              isMethod        ? ":"
                              : owner.empty() ? ""
                                              : ".",
                              name, fmt::join(names, ", "));
  }
  if (isMethod) names.insert(names.begin(), "self");
  return text + fmt::format("{}[\"{}\"] = function({}) end\n", owner, name, fmt::join(names, ", "));
}

std::string StubOfOperator(const std::string& name, const Entry& entry) {
  // LuaLS has no notation for these, whose results it knows.
  if (name == "__eq" || name == "__lt" || name == "__le" || name == "__tostring") return {};
  std::string text;
  for (const Form& form : entry.forms) {
    text += fmt::format("---@operator {}{}: {}\n", name.substr(2),
                        form.params.empty() ? "" : '(' + form.params[0].type + ')',
                        form.results.empty() ? "nil" : form.results[0]);
  }
  return text;
}

std::string StubOfGlobals(const Entries& globals) {
  std::string text(kStubHeading);
  for (const auto& [name, entry] : globals) {
    for (const Form& form : entry.forms) text += StubOfForm("", name, false, form);
    if (!entry.IsCallable())
      text += fmt::format("\n---{}\n---@type {}\n{} = nil\n", entry.doc, entry.type, name);
  }
  return text;
}

std::string StubOfTable(const std::string& type, const std::vector<std::string>& bases,
                        const Entries& entries, const std::string& variable, bool isGlobal) {
  std::string text =
      fmt::format("\n---@class {}{}{}\n", type, bases.empty() ? "" : " : ", fmt::join(bases, ", "));
  for (const auto& [name, entry] : entries) {
    if (entry.kind == Entry::Kind::Operator) text += StubOfOperator(name, entry);
    if (entry.IsCallable() || entry.kind == Entry::Kind::Operator) continue;
    text += fmt::format("---@field {} {}{}{}\n", name, entry.type, entry.doc.empty() ? "" : " # ",
                        entry.doc);
  }
  // Scripts keep fields of their own in instances.
  if (type == "USLuaObject") text += "---@field [any] any\n";
  text += fmt::format("{}{} = {{}}\n", isGlobal ? "" : "local ", variable);
  for (const auto& [name, entry] : entries) {
    if (!entry.IsCallable()) continue;
    for (const Form& form : entry.forms)
      text += StubOfForm(variable, name, entry.kind == Entry::Kind::Method, form);
  }
  return text;
}

std::string StubOfClass(const std::string& name, const Class& described) {
  std::string text(kStubHeading);
  if (described.kind == Class::Kind::Singleton) {
    text += StubOfTable(name, {"USLuaObject.Singleton"}, described.statics.own, name, true);
  } else {
    text += StubOfTable(name, described.members.bases, described.members.own, "instance", false);
  }
  if (described.kind == Class::Kind::Factory) {
    std::vector<std::string> bases = described.statics.bases;
    if (bases.empty()) bases.emplace_back("USLuaObject");
    for (std::string& base : bases) base += ".Class";
    text += StubOfTable(name + ".Class", bases, described.statics.own, name, true);
  }
  if (name == "USLuaObject") text += kCommonStubs;
  for (const std::string& alias : described.aliases)
    text += fmt::format("\n{} = {}\n", alias, name);
  return text;
}

}  // namespace

Files FormatStubs(const Model& model, const Entries& globals) {
  Files files;
  if (!globals.empty()) files["_G.lua"] = StubOfGlobals(globals);
  for (const auto& [name, described] : model) files[name + ".lua"] = StubOfClass(name, described);
  return files;
}

}  // namespace tuff::api
