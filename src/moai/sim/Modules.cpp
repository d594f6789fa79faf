#include "moai/sim/Modules.h"

#include "moai/core/CoreModule.h"
#include "moai/input/InputModule.h"
#include "moai/sim/SimModule.h"

namespace tuff {

void StartModules(MOAIContext& context) {
  context.StartModule(CoreModule());

  // files

  // animation

  // transforms

  context.StartModule(InputModule());

  // images

  // grids

  // gfx

  // decks

  // scene

  // text

  // audio

  // particles

  // box2d

  // chipmunk

  // paths

  context.StartModule(SimModule());
}

}  // namespace tuff
