#include "moai/core/MOAIContext.h"
#include "moai/gameplay/Components.h"
#include "moai/scene/MOAILayer.h"
#include "moai/widgets/Dialogs.h"
#include "moai/widgets/MOAIBinding.h"
#include "moai/widgets/MOAIList.h"
#include "moai/widgets/MOAITabs.h"
#include "moai/widgets/MOAITextField.h"
#include "moai/widgets/MOAITheme.h"
#include "moai/widgets/TouchControls.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartWidgets() {
  USLuaRegister<MOAITheme, MOAIWidget, MOAIPanel, MOAIList, MOAITabs, MOAIButton, MOAIImageWidget,
                MOAIToggle, MOAIBar, MOAISlider, MOAIChoice, MOAITextField, MOAIBinding,
                MOAITouchButton, MOAITouchStick>();
  RegisterDialogClasses();
  USLuaExtensions::AddMembers<MOAILayer>(MOAIPanel::RegisterLayerFuncs);
  Components::Get().AddDestroyHook(MOAIWidget::OnPropDestroyed);
}

}  // namespace

Module WidgetsModule() { return {.start = StartWidgets}; }

}  // namespace tuff
