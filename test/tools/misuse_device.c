/* A Lua module for misuse.lua. It adds the sensors that only other hosts have, as
 * MOAIInputMgr.phone, and is a function that queues a reading for each and for a gamepad. */
#include <aku.h>
#include <lua.h>

enum { kPhone = 9 };
enum { kCompass, kJoystick, kLevel, kLocation };

static int QueueReadings(lua_State* L) {
  const float value = (float)lua_tonumber(L, 1);
  AKUEnqueueCompassEvent(kPhone, kCompass, value);
  AKUEnqueueJoystickEvent(kPhone, kJoystick, value, value);
  AKUEnqueueLevelEvent(kPhone, kLevel, value, value, value);
  AKUEnqueueLocationEvent(kPhone, kLocation, value, value, value, value, value, value);
  if (value < 0) AKUEnqueueGamepadRemoved(0);
  AKUEnqueueGamepadAdded(0, "pad");
  for (int control = AKU_PAD_A; control <= AKU_PAD_RIGHT_STICK; ++control) {
    AKUEnqueueGamepadEvent(0, (AKUGamepadControl)control, value, value);
  }
  return 0;
}

int luaopen_misuse_device(lua_State* L) {
  AKUSetInputDevice(kPhone, "phone");
  AKUSetInputDeviceCompass(kPhone, kCompass, "compass");
  AKUSetInputDeviceJoystick(kPhone, kJoystick, "joystick");
  AKUSetInputDeviceLevel(kPhone, kLevel, "level");
  AKUSetInputDeviceLocation(kPhone, kLocation, "location");
  lua_pushcfunction(L, QueueReadings);
  return 1;
}
