#pragma once

#include <map>
#include <string>
#include <vector>

class USLuaClass;
class USTypeInfo;

// The Lua API of a runtime, as its bindings describe it. Types are in the notation of LuaLS.
namespace tuff::api {

struct Param {
  std::string name;
  std::string type;
  std::string fallback;
  bool optional = false;

  bool operator==(const Param&) const = default;
};

// One way to call a function. A result that ends in kRepeats stands for any number of values.
struct Form {
  std::string doc;
  std::vector<Param> params;
  std::vector<std::string> results;

  bool operator==(const Form&) const = default;
};
constexpr std::string_view kRepeats = "...";

struct Entry {
  // An operator's forms leave out the object.
  enum class Kind { Constant, Field, Function, Method, Operator };

  Kind kind = Kind::Field;
  std::vector<Form> forms;  // For a function or method.
  std::string type;         // For a constant or field.
  std::string doc;          // For a field.
  const USTypeInfo* selfType = nullptr;

  bool IsCallable() const { return kind == Kind::Function || kind == Kind::Method; }
  bool operator==(const Entry&) const = default;
};

using Entries = std::map<std::string, Entry>;

enum class TableKind { Members, Statics };
// All that scripts find in one of a class's tables, less the functions that every class has.
Entries ReadEntries(const USLuaClass& luaClass, TableKind kind);
// What USLuaGlobals has bound.
Entries ReadGlobals();

// A class table or a member table. `own` leaves out what `bases` have in the same form.
struct Table {
  std::vector<std::string> bases;
  Entries own;
  std::vector<std::string> lacks;  // What a base has and this table does not.
};

struct Class {
  // An abstract class has no global; scripts meet it as a base and as a parameter's type.
  enum class Kind { Abstract, Factory, Singleton };

  Kind kind = Kind::Abstract;
  Table members;
  Table statics;
  std::vector<std::string> aliases;
};

using Model = std::map<std::string, Class>;

// Reads every class of the current runtime.
Model ReadModel();

// File names and their contents.
using Files = std::map<std::string, std::string>;
Files FormatStubs(const Model& model, const Entries& globals);
Files FormatPages(const Model& model, const Entries& globals);

}  // namespace tuff::api
