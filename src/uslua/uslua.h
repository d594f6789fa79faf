#pragma once

// Everything that a bound class needs.

#include "uslua/USLuaFunctions.h"
#include "uslua/USLuaGlobals.h"
#include "uslua/USLuaLimits.h"
#include "uslua/USLuaMember.h"
#include "uslua/USLuaObject.h"
#include "uslua/USLuaProperties.h"
#include "uslua/USLuaRef.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"
#include "uslua/USRef.h"
