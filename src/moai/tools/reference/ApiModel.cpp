#include "moai/tools/reference/ApiModel.h"

#include <algorithm>

#include "uslua/uslua.h"

// A binding fills each class's tables in full, so what a class inherits is found by comparing it
// with its bases. The recursion here is as deep as the C++ classes are derived.
// NOLINTBEGIN(misc-no-recursion)
namespace tuff::api {
namespace {

using Types = std::vector<const USTypeInfo*>;

// The nearest ancestors that `accept` takes, less those that another of them brings along.
template <class Accept>
Types FindBases(const USTypeInfo& type, Accept accept) {
  Types found;
  for (const USTypeInfo* direct : type.GetBases()) {
    for (const USTypeInfo* base : accept(*direct) ? Types{direct} : FindBases(*direct, accept)) {
      const auto brings = [&](const USTypeInfo* other) { return other->DerivesFrom(*base); };
      if (std::ranges::any_of(found, brings)) continue;
      std::erase_if(found, [&](const USTypeInfo* other) { return base->DerivesFrom(*other); });
      found.push_back(base);
    }
  }
  return found;
}

// Templates have no name that Lua could use.
bool HasPlainName(const USTypeInfo& type) { return type.GetName().find('<') == std::string::npos; }

class ModelReader {
 public:
  Model Read() {
    for (const auto& luaClass : mRuntime.GetClasses()) {
      mStatics[&luaClass->GetType()] = ReadEntries(*luaClass, TableKind::Statics);
      if (luaClass->GetSingleton()) continue;
      mMembers[&luaClass->GetType()] = ReadEntries(*luaClass, TableKind::Members);
      mFactories.push_back(&luaClass->GetType());
    }
    for (const auto& luaClass : mRuntime.GetClasses()) {
      AddClass(luaClass->GetType());
      for (const USLuaMethod& method : luaClass->GetMethods()) AddParamTypes(method);
    }
    AddAliases();
    return std::move(mModel);
  }

 private:
  void AddClass(const USTypeInfo& type) {
    if (mModel.contains(type.GetName())) return;
    Class& described = mModel[type.GetName()];
    const USLuaClass* luaClass = mRuntime.FindClass(type);
    if (luaClass && luaClass->GetSingleton()) {
      described.kind = Class::Kind::Singleton;
      described.statics.own = mStatics[&type];
      return;
    }
    const Types bases = FindBases(type, HasPlainName);
    for (const USTypeInfo* base : bases) AddClass(*base);
    if (!luaClass) mMembers[&type] = InferMembers(type, bases);
    described.members = Subtract(mMembers, type, bases);
    if (!luaClass) return;
    described.kind = Class::Kind::Factory;
    const auto sharesStatics = [&](const USTypeInfo& base) {
      return mRuntime.FindClass(base) && HasAllNames(mStatics[&type], mStatics[&base]);
    };
    described.statics = Subtract(mStatics, type, FindBases(type, sharesStatics));
  }

  // An interface that no registered class implements is still some parameter's type.
  void AddParamTypes(const USLuaMethod& method) {
    for (const USLuaMethod::Param& param : method.GetParams()) AddParamType(*param.type);
  }

  void AddParamType(const USLuaParamType& type) {
    if (type.objectType && HasPlainName(type.objectType())) AddClass(type.objectType());
    if (!type.compound) return;
    for (const USLuaParamType& part : type.compound->parts) AddParamType(part);
  }

  // An abstract class has the methods that take it as self and that all its subclasses have.
  Entries InferMembers(const USTypeInfo& type, const Types& bases) {
    Types subclasses = mFactories;
    std::erase_if(subclasses, [&](const USTypeInfo* other) { return !other->DerivesFrom(type); });
    Entries members;
    if (!subclasses.empty()) members = mMembers[subclasses.front()];
    std::erase_if(members, [&](const auto& member) {
      const auto lacksIt = [&](const USTypeInfo* other) {
        return !mMembers[other].contains(member.first);
      };
      return member.second.selfType != &type || std::ranges::any_of(subclasses, lacksIt);
    });
    for (const USTypeInfo* base : bases)
      members.insert(mMembers[base].begin(), mMembers[base].end());
    return members;
  }

  static bool HasAllNames(const Entries& entries, const Entries& wanted) {
    return std::ranges::all_of(wanted,
                               [&](const auto& entry) { return entries.contains(entry.first); });
  }

  static Table Subtract(std::map<const USTypeInfo*, Entries>& tables, const USTypeInfo& type,
                        const Types& bases) {
    const Entries& all = tables[&type];
    Table table;
    std::map<std::string, bool> inherited;  // False where a base has the name in another form.
    for (const USTypeInfo* base : bases) {
      table.bases.push_back(base->GetName());
      for (const auto& [name, entry] : tables[base]) {
        const bool same = all.contains(name) && all.at(name) == entry;
        inherited.try_emplace(name, true).first->second &= same;
      }
    }
    table.own = all;
    for (const auto& [name, same] : inherited) {
      if (same) table.own.erase(name);
      if (!all.contains(name)) table.lacks.push_back(name);
    }
    return table;
  }

  void AddAliases() {
    const USLuaScope state;
    for (const auto& luaClass : mRuntime.GetClasses()) {
      std::vector<std::string>& aliases = mModel[luaClass->GetType().GetName()].aliases;
      luaClass->PushClassTable(state);
      for (lua_pushnil(state); lua_next(state, LUA_GLOBALSINDEX) != 0; lua_pop(state, 1)) {
        if (lua_rawequal(state, -1, -3) != 0)
          aliases.push_back(state.GetValue(-2, luaClass->GetName()));
      }
      lua_pop(state, 1);
      std::erase(aliases, luaClass->GetName());
      std::sort(aliases.begin(), aliases.end());
    }
  }

  const USLuaRuntime& mRuntime = USLuaRuntime::Get();
  Types mFactories;  // In the order of registration, which has plain classes before their variants.
  std::map<const USTypeInfo*, Entries> mMembers;
  std::map<const USTypeInfo*, Entries> mStatics;
  Model mModel;
};

}  // namespace

Model ReadModel() { return ModelReader().Read(); }

}  // namespace tuff::api
// NOLINTEND(misc-no-recursion)
