#pragma once

#include <vector>

#include "uslua/USLuaClass.h"

// A service through which a higher module adds methods to a base class. Member tables are flat, so
// each derived class gets them too, whenever it is registered; it is known by a method that it
// inherits. A class keeps a method of its own that has the same name.
class USLuaAdditions {
 public:
  void Add(const char* inheritedMethod, USLuaClass::Binding bind);
  void ApplyTo(USLuaClass& type) const;

 private:
  struct Addition {
    void ApplyTo(USLuaClass& type) const;

    const char* inheritedMethod;
    USLuaClass::Binding bind;
  };

  std::vector<Addition> mAdditions;
};
