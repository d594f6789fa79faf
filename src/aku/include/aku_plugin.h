#pragma once

#include "moai/core/MOAIContext.h"
#include "moai/core/Math.h"
#include "platform/HeadersMark.h"

// The entry point of a plug-in. It runs once for each context that loads the plug-in:
//
//   TUFF_PLUGIN { REGISTER_LUA_CLASS(Mine) }
//
// The engine's C++ classes have no stable ABI, so the plug-in records the headers that it is for.
#define TUFF_PLUGIN                                                                       \
  extern "C" TUFF_EXPORT const char* TuffGetPluginVersion() { return TUFF_HEADERS_MARK; } \
  extern "C" TUFF_EXPORT void TuffStartPlugin()
