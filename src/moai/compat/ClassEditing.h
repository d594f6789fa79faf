#pragma once

#include "uslua/uslua.h"

// Adds to classes that are already registered. Their tables are flat, so an addition to a base has
// to be made to each derived class too; those are known by a method that they inherit.
namespace tuff::compat {

using Binding = USLuaClass::Binding;

void AddToClass(std::string_view className, Binding bind);
void AddMethodsTo(std::string_view className, Binding bind);
void AddMethodsBeside(const char* inheritedMethod, Binding bind);

// Within a binding: gives an entry of the table a second name.
void Alias(const USLuaState& state, const char* alias, const char* original);
void AliasGlobal(const char* alias, const char* original);

}  // namespace tuff::compat
