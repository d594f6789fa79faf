#pragma once

#include "moai/tools/reference/ApiModel.h"

class USLuaClass;

namespace tuff::api {

// All that scripts find in a class's tables, less the functions that every class has.
Entries ReadMembers(const USLuaClass& luaClass);
Entries ReadStatics(const USLuaClass& luaClass);

}  // namespace tuff::api
