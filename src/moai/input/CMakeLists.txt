tuff_add_module(input
  SOURCES Control.cpp Gamepads.cpp InputActions.cpp InputModule.cpp KeyNames.cpp MOAIInputDevice.cpp
    MOAIInputMgr.cpp MOAIKeyboardSensor.cpp MOAISensor.cpp MOAITouchSensor.cpp SimpleSensors.cpp)
