#include "moai/core/MOAIContext.h"
#include "moai/input/KeyNames.h"
#include "moai/input/MOAICustomSensor.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

namespace tuff {

Module InputModule() {
  return {.start =
              USLuaRegister<MOAIInputMgr, MOAIInputDevice, MOAIButtonSensor, MOAICompassSensor,
                            MOAICustomSensor, MOAIJoystickSensor, MOAIKeyboardSensor, MOAIKeyCode,
                            MOAILocationSensor, MOAIMotionSensor, MOAIPointerSensor,
                            MOAITouchSensor, MOAITriggerSensor, MOAIWheelSensor>};
}

}  // namespace tuff
