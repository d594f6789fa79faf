#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "moai/tools/reference/ApiModel.h"
#include "uslua/USLuaLeafCalls.h"
#include "uslua/uslua.h"

namespace tuff::api {
namespace {

using Strings = std::vector<std::string>;

// Splits at the commas that are outside all brackets.
Strings SplitList(std::string_view text) {
  Strings items(1);
  int depth = 0;
  for (const char letter : text) {
    if (std::string_view("([{<").find(letter) != std::string_view::npos) ++depth;
    if (std::string_view(")]}>").find(letter) != std::string_view::npos) --depth;
    if (letter == ',' && depth == 0) {
      items.emplace_back();
    } else if (letter != ' ' || !items.back().empty()) {
      items.back() += letter;
    }
  }
  std::erase(items, "");
  return items;
}

Param ParseParam(const std::string& text) {
  const size_t colon = text.find(':');
  const size_t typeStart = colon == std::string::npos ? colon : text.find_first_not_of(": ", colon);
  Param param;
  param.name = text.substr(0, colon);
  param.type = typeStart == std::string::npos ? "any" : text.substr(typeStart);
  param.optional = param.name.ends_with('?');
  if (param.optional) param.name.pop_back();
  return param;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the C++ type is nested.
Strings ListValues(const USLuaType& type) {
  using Shape = USLuaType::Form;
  if (type.form == Shape::Named) return {static_cast<size_t>(type.count), std::string(type.name)};
  if (type.form == Shape::Object) return {type.object().GetName()};
  Strings values;
  for (const USLuaType& part : type.GetParts()) {
    for (std::string& value : ListValues(part)) values.push_back(std::move(value));
  }
  if (type.form == Shape::Sequence) return values;
  if (type.form == Shape::Map) return {fmt::format("table<{}>", fmt::join(values, ", "))};
  if (type.form == Shape::Optional) {
    for (std::string& value : values) {
      if (value != "any" && !value.ends_with('?') && !value.ends_with(kRepeats)) value += '?';
    }
    return values;
  }
  const bool uniform = std::set(values.begin(), values.end()).size() == 1;
  std::string item = uniform ? values.front() : "any";
  if (item.ends_with('?')) item.pop_back();
  return {item + std::string(type.form == Shape::Array ? "[]" : kRepeats)};
}

// NOLINTBEGIN(misc-no-recursion): as deep as the C++ type is nested.
std::string NameType(const USLuaParamType& type);

std::string NameCompound(const USLuaCompound& compound) {
  Strings parts;
  for (const USLuaParamType& part : compound.parts) {
    const bool mayBeNil = part.mayBeNil || part.kind == USLuaKind::NullableObject;
    const bool isResult = compound.form == USLuaCompound::Form::Function;
    parts.push_back(NameType(part) + (isResult && mayBeNil ? "?" : ""));
  }
  Strings shown = ListValues(compound.shown);
  switch (compound.form) {
    case USLuaCompound::Form::Array:
      return parts[0].starts_with("fun(") ? fmt::format("({})[]", parts[0]) : parts[0] + "[]";
    case USLuaCompound::Form::Map:
      return fmt::format("table<{}>", fmt::join(parts, ", "));
    case USLuaCompound::Form::Function:
      for (size_t i = 0; i < shown.size(); ++i)
        shown[i] = fmt::format("arg{}: {}", i + 1, shown[i]);
      return fmt::format("fun({}){}{}", fmt::join(shown, ", "), parts.empty() ? "" : ": ",
                         fmt::join(parts, ", "));
    default:
      return shown.empty() ? "any" : shown[0];
  }
}

std::string NameType(const USLuaParamType& type) {
  switch (type.kind) {
    case USLuaKind::Number:
      return type.fromFunction ? "number|function" : "number";
    case USLuaKind::Count:
      return "integer";
    case USLuaKind::Boolean:
      return "boolean";
    case USLuaKind::String:
      return "string";
    case USLuaKind::Function:
      return "function";
    case USLuaKind::Table:
      return "table";
    case USLuaKind::Object:
    case USLuaKind::NullableObject:
      return type.objectType().GetName();
    case USLuaKind::Compound:
      return NameCompound(*type.compound);
    default:
      return "any";
  }
}
// NOLINTEND(misc-no-recursion)

Param DescribeParam(const USLuaMethod::Param& bound) {
  const USLuaParamName& declared = bound.declared;
  Param param{declared.name, NameType(*bound.type), "", declared.optional};
  switch (bound.kind) {
    case USLuaKind::Number:
    case USLuaKind::Count:
      param.fallback = fmt::format("{:.10g}", declared.defaultNumber);
      if (declared.defaultNumber == static_cast<float>(declared.defaultNumber) &&
          declared.defaultNumber != std::floor(declared.defaultNumber)) {
        param.fallback = fmt::format("{}", static_cast<float>(declared.defaultNumber));
      }
      break;
    case USLuaKind::Boolean:
      param.fallback = declared.defaultNumber != 0 ? "true" : "false";
      break;
    case USLuaKind::String:
      param.fallback = fmt::format("\"{}\"", declared.defaultText);
      break;
    case USLuaKind::Object:
    case USLuaKind::NullableObject:
      param.optional = bound.kind == USLuaKind::NullableObject;
      break;
    case USLuaKind::Rest:
      param = {std::string(kRepeats), "any", "", false};
      break;
    default:
      break;
  }
  if (!declared.hasDefault) param.fallback.clear();
  return param;
}

// Whether a pointer that the function returns is null only when the call is refused. Scripts need
// not check for that, but C++ types do not tell it, so this goes by the conventions of the API.
bool AlwaysReturnsObject(std::string_view name, std::string_view doc) {
  constexpr std::string_view kVerbsThatMake =
      " add convert copy create follow new pad resize shake spawn ";
  const std::string_view verb =
      name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  return doc.ends_with("Returns self.") || name.starts_with("__") ||
         kVerbsThatMake.find(fmt::format(" {} ", verb)) != std::string_view::npos;
}

Form DescribeForm(const USLuaMethod& method, std::string_view name) {
  Form form;
  form.doc = method.GetDoc() ? method.GetDoc() : "";
  const bool handWritten = method.GetResultType() == nullptr;
  for (const USLuaMethod::Param& bound : method.GetParams()) {
    if (std::string_view(bound.declared.name) != kUSLuaStack) {
      form.params.push_back(DescribeParam(bound));
    }
  }
  if (method.GetParamsText() || handWritten) {
    const std::vector<Param> bound = std::exchange(form.params, {});
    for (const std::string& text :
         SplitList(method.GetParamsText() ? method.GetParamsText() : "...")) {
      Param& param = form.params.emplace_back(ParseParam(text));
      for (const Param& same : bound) {
        if (same.name == param.name) param.fallback = same.fallback;
      }
    }
  }
  if (method.GetResultsText() || handWritten) {
    form.results = SplitList(method.GetResultsText() ? method.GetResultsText() : "any...");
  } else {
    const USLuaType& type = *method.GetResultType();
    const bool isPointer = type.form == USLuaType::Form::Optional &&
                           type.GetParts().front().form == USLuaType::Form::Object;
    form.results = ListValues(
        isPointer && AlwaysReturnsObject(name, form.doc) ? type.GetParts().front() : type);
  }
  return form;
}

// A vector or a colour may also be given as its numbers, which is another form for an editor.
std::optional<Form> SpellOutVectors(const Form& form) {
  Form spelt{form.doc, {}, form.results};
  for (const Param& param : form.params) {
    const std::string_view letters = param.type == "Vec2"    ? "XY"
                                     : param.type == "Vec3"  ? "XYZ"
                                     : param.type == "Color" ? "RGBA"
                                                             : "";
    if (letters.empty()) spelt.params.push_back(param);
    for (const char letter : letters)
      spelt.params.push_back({param.name + letter, "number", "", param.optional || letter == 'A'});
  }
  return spelt == form ? std::nullopt : std::optional(spelt);
}

Entry DescribeMethod(const USLuaMethod& method, std::string_view name) {
  Entry entry;
  const bool takesSelf = method.GetReceiver() == USLuaMethod::Receiver::FirstArgument;
  entry.kind = takesSelf ? Entry::Kind::Method : Entry::Kind::Function;
  entry.selfType = takesSelf ? method.GetSelfType() : nullptr;
  for (const USLuaMethod* form = &method; form; form = form->GetNextOverload()) {
    entry.forms.push_back(DescribeForm(*form, name));
    if (const auto spelt = SpellOutVectors(entry.forms.back())) entry.forms.push_back(*spelt);
  }
  return entry;
}

// The first upvalue of the C closure on top of the stack, if it is a pointer.
const void* FindUpvaluePointer(const USLuaState& state) {
  const USLuaScope scope(state);
  lua_pushvalue(state, -1);
  USLuaLeafCalls::Unwrap(state);
  const bool found = lua_iscfunction(state, -1) && lua_getupvalue(state, -1, 1);
  return found && state.IsType(-1, LUA_TLIGHTUSERDATA) ? lua_touserdata(state, -1) : nullptr;
}

const USLuaMethod* FindMethod(const void* pointer, const USLuaClass& likelyOwner) {
  for (const USLuaMethod& method : likelyOwner.GetMethods()) {
    if (&method == pointer) return &method;
  }
  for (const auto& luaClass : USLuaRuntime::Get().GetClasses()) {
    for (const USLuaMethod& method : luaClass->GetMethods()) {
      if (&method == pointer) return &method;
    }
  }
  return nullptr;
}

// An object that the host has put in a class table, such as an input device with its sensors.
Entry DescribeHostObject(const USLuaState& state, USLuaObject& object) {
  const USLuaScope scope(state);
  std::set<std::string> fields;
  if (object.PushInstanceTable(state)) {
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
      const auto* field = state.GetLuaObject<USLuaObject>(-1);
      if (field && state.IsType(-2, LUA_TSTRING)) {
        fields.insert(fmt::format("{}: {}", lua_tostring(state, -2), field->TypeName()));
      }
    }
  }
  Entry entry;
  entry.type = object.TypeName();
  if (!fields.empty()) entry.type += fmt::format("|{{ {} }}", fmt::join(fields, ", "));
  entry.doc = "Declared by the host.";
  return entry;
}

// The entry whose key and value are on top of the stack.
Entry DescribeValue(const USLuaState& state, const USLuaClass& luaClass) {
  Entry entry;
  const void* pointer = FindUpvaluePointer(state);
  if (pointer == &luaClass) {
    entry.kind = Entry::Kind::Function;
    entry.forms.push_back({"Makes an instance.", {}, {luaClass.GetName()}});
  } else if (const USLuaMethod* method = pointer ? FindMethod(pointer, luaClass) : nullptr) {
    entry = DescribeMethod(*method, lua_tostring(state, -2));
  } else if (auto* object = state.GetLuaObject<USLuaObject>(-1)) {
    entry = DescribeHostObject(state, *object);
  } else {
    entry.type = luaL_typename(state, -1);
    // Not every constant is set with USLuaState::Constant.
    const std::string_view name = lua_tostring(state, -2);
    const bool inCapitals =
        name.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    if (inCapitals && lua_isstring(state, -1)) entry.kind = Entry::Kind::Constant;
  }
  return entry;
}

// Calls `visit` with each name and the method under it, which is null for a plain C function.
template <class Visit>
void VisitEvents(const USLuaClass& luaClass, USLuaClass::Events events, Visit visit) {
  const USLuaScope state;
  if (!luaClass.PushEvents(state, events)) return;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1))
    visit(lua_tostring(state, -2), FindMethod(FindUpvaluePointer(state), luaClass));
}

void AddEvents(const USLuaClass& luaClass, Entries& entries) {
  using Events = USLuaClass::Events;
  VisitEvents(luaClass, Events::Getters, [&](const char* name, const USLuaMethod* getter) {
    const Form form = DescribeForm(*getter, name);
    entries[name] = {
        Entry::Kind::Field, {}, form.results.empty() ? "nil" : form.results[0], form.doc};
  });
  VisitEvents(luaClass, Events::Setters, [&](const char* name, const USLuaMethod* setter) {
    Entry& entry = entries[name];
    if (setter->GetRole() != USLuaMethod::Role::Setter) {
      if (!entry.doc.empty()) entry.doc += " Read-only.";
    } else if (const USLuaCompound* given = setter->GetParams()[0].type->compound;
               given && given->form == USLuaCompound::Form::Custom) {
      entry.type += '|' + NameCompound(*given);
    }
  });
  VisitEvents(luaClass, Events::Operators, [&](const char* name, const USLuaMethod* method) {
    Entry& entry =
        entries[name] = {.kind = Entry::Kind::Operator, .forms = {}, .type = {}, .doc = {}};
    for (; method; method = method->GetNextOverload()) {
      Form& form = entry.forms.emplace_back(DescribeForm(*method, name));
      if (method->GetReceiver() == USLuaMethod::Receiver::FirstArgument) continue;
      // The object may be either operand.
      const auto self = std::ranges::find(form.params, luaClass.GetName(), &Param::type);
      if (self != form.params.end()) form.params.erase(self);
    }
  });
}

void AddFields(const USLuaClass& luaClass, bool isClassTable, Entries& entries) {
  for (const USLuaClass::Field& field : luaClass.GetFields()) {
    const bool isConstant = *field.doc == '\0';
    if (field.inClassTable != isClassTable || (isConstant && !entries.contains(field.name)))
      continue;
    entries[field.name] = {
        isConstant ? Entry::Kind::Constant : Entry::Kind::Field, {}, field.type, field.doc};
  }
}

}  // namespace

Entries ReadGlobals() {
  const USLuaClass* globals = USLuaGlobals::FindBound();
  Entries entries;
  if (!globals) return entries;
  for (const USLuaMethod& method : globals->GetMethods()) {
    if (method.GetRole() != USLuaMethod::Role::Overload)
      entries[method.GetName()] = DescribeMethod(method, method.GetName());
  }
  for (const USLuaClass::Field& field : globals->GetFields()) entries.try_emplace(field.name);
  AddFields(*globals, true, entries);
  return entries;
}

Entries ReadEntries(const USLuaClass& luaClass, TableKind kind) {
  const bool isClassTable = kind == TableKind::Statics;
  const USLuaScope state;
  if (isClassTable) {
    luaClass.PushClassTable(state);
  } else {
    luaClass.PushMemberTable(state);
  }
  Entries entries;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    if (state.IsType(-2, LUA_TSTRING))
      entries[lua_tostring(state, -2)] = DescribeValue(state, luaClass);
  }
  AddFields(luaClass, isClassTable, entries);
  if (!isClassTable) AddEvents(luaClass, entries);
  for (const char* common :
       {"__index", "extend", "getClass", "getClassName", "getInterfaceTable"}) {
    entries.erase(common);
  }
  return entries;
}

}  // namespace tuff::api
