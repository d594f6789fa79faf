#pragma once

#include "uslua/uslua.h"

// Adds to classes that other modules register.
namespace tuff::compat {

using Binding = USLuaClass::Binding;

void AddToClass(std::string_view className, Binding bind);
void AddMethodsTo(std::string_view className, Binding bind);
// To every class that inherits the method, including those that plug-ins register later.
void AddMethodsBeside(const char* inheritedMethod, Binding bind);

// Within a binding: gives an entry of the table a second name.
void Alias(const USLuaState& state, const char* alias, const char* original);
void AliasGlobal(const char* alias, const char* original);

}  // namespace tuff::compat
