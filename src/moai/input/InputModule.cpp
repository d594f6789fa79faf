#include "moai/input/InputModule.h"

#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

namespace tuff {

Module InputModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIInputMgr)
    REGISTER_LUA_CLASS(MOAIInputDevice)
    REGISTER_LUA_CLASS(MOAIButtonSensor)
    REGISTER_LUA_CLASS(MOAICompassSensor)
    REGISTER_LUA_CLASS(MOAIJoystickSensor)
    REGISTER_LUA_CLASS(MOAIKeyboardSensor)
    REGISTER_LUA_CLASS(MOAILocationSensor)
    REGISTER_LUA_CLASS(MOAIMotionSensor)
    REGISTER_LUA_CLASS(MOAIPointerSensor)
    REGISTER_LUA_CLASS(MOAITouchSensor)
    REGISTER_LUA_CLASS(MOAIWheelSensor)
  }};
}

}  // namespace tuff
