#include "moai/chipmunk/MOAICpPrim.h"

#include "moai/chipmunk/MOAICpSpace.h"

MOAICpPrim::MOAICpPrim() { RTTI_SINGLE(USLuaObject) }

void MOAICpPrim::MoveTo(MOAICpSpace* space) {
  if (space == mSpace || (space && !space->HasRoomOrWarn())) return;
  if (mSpace) {
    const USRef<MOAICpPrim> aliveForHandlers(this);
    mSpace->Unlist(*this);
    SyncWithSpace();
  }
  if (space) {
    space->List(*this);
    SyncWithSpace();
  }
}

void MOAICpPrim::DissolveSpace() {
  if (mSpace) mSpace->Dissolve();
}
