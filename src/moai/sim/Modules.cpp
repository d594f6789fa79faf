#include "moai/sim/Modules.h"

#include "moai/animation/AnimationModule.h"
#include "moai/core/CoreModule.h"
#include "moai/decks/DecksModule.h"
#include "moai/gfx/GfxModule.h"
#include "moai/grids/GridsModule.h"
#include "moai/input/InputModule.h"
#include "moai/paths/PathsModule.h"
#include "moai/sim/SimModule.h"
#include "moai/transforms/TransformsModule.h"

namespace tuff {

void StartModules(MOAIContext& context) {
  context.StartModule(CoreModule());

  // files

  context.StartModule(AnimationModule());

  context.StartModule(TransformsModule());

  context.StartModule(InputModule());

  // images

  context.StartModule(GridsModule());

  context.StartModule(GfxModule());

  context.StartModule(DecksModule());

  // scene

  // text

  // audio

  // particles

  // box2d

  // chipmunk

  context.StartModule(PathsModule());

  context.StartModule(SimModule());
}

}  // namespace tuff
