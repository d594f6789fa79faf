#include "moai/sim/HostEvent.h"

#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/LoopTape.h"
#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"

namespace tuff {

bool ApplyHostEvent(const HostEvent& event) {
  switch (event.kind) {
    case HostEvent::Kind::ViewSize:
      MOAIGfxDevice::Get().SetWindowSize(event.first, event.second);
      break;
    case HostEvent::Kind::ScreenSize:
      MOAIEnvironment::Get().SetResolution(event.first, event.second);
      break;
    case HostEvent::Kind::Density:
      MOAIEnvironment::Get().SetValue("screenDpi", event.first);
      break;
    case HostEvent::Kind::Focus:
      MOAISim::Get().InvokeListener(MOAISim::EVENT_FOCUS, event.first != 0);
      break;
    case HostEvent::Kind::Pause:
      MOAISim::Get().Pause(event.first != 0);
      break;
    case HostEvent::Kind::QuitRequest:
      return MOAISim::Get().RequestQuit();
    case HostEvent::Kind::FileDrop:
      MOAISim::Get().InvokeListener(MOAISim::EVENT_FILE_DROP, event.path);
      break;
  }
  return true;
}

bool SubmitHostEvent(const HostEvent& event) {
  LoopTape* tape = MOAISim::Get().GetTape();
  return (tape && !tape->OnHostEvent(event)) || ApplyHostEvent(event);
}

}  // namespace tuff
