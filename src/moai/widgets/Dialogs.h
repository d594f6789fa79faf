#pragma once

#include "moai/widgets/MOAIPanel.h"

class MOAITextField;

// The modal interfaces that the engine builds from other widgets. Each closes when it is finished.
namespace tuff {

void RegisterDialogClasses();

// A text over a row of buttons. `like` may be null.
USRef<MOAIPanel> OpenDialog(MOAILayer& layer, const Interface* like, std::string_view text,
                            const USLuaValue& options);

// Keys for a gamepad to type into a field. The result is null if the field is in no layer.
USRef<MOAIPanel> OpenScreenKeyboard(MOAITextField& field);

}  // namespace tuff
