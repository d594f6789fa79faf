tuff_add_module(input
  SOURCES InputModule.cpp MOAIInputDevice.cpp MOAIInputMgr.cpp MOAIKeyboardSensor.cpp MOAISensor.cpp
    MOAITouchSensor.cpp SimpleSensors.cpp)
