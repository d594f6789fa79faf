#pragma once

#include <vector>

#include "uslua/USLuaClass.h"
#include "uslua/USTypeInfo.h"

// Lets a higher folder add to a class of a lower one. The tables of a class are flat, so an
// extension is also bound into each derived class, whenever that is registered. A class keeps an
// entry of its own that has the same name.
class USLuaExtensions {
 public:
  // `bind` fills the member table, as RegisterLuaFuncs does.
  template <class Base>
  static void AddMembers(USLuaClass::Binding bind) {
    Add({&USTypeInfo::Of<Base>(), Table::Members, bind});
  }
  // `bind` fills the class table, as RegisterLuaClass does.
  template <class Base>
  static void AddStatics(USLuaClass::Binding bind) {
    Add({&USTypeInfo::Of<Base>(), Table::Statics, bind});
  }

 private:
  friend class USLuaClass;

  using Table = USLuaClass::Table;
  struct Extension {
    const USTypeInfo* base;
    Table table;
    USLuaClass::Binding bind;
  };

  static void Add(const Extension& extension);
  // Binds the extensions of a class that is being registered into the table on top of the stack.
  static void BindAll(const USTypeInfo& type, Table table, USLuaState& state);

  std::vector<Extension> mExtensions;
};
