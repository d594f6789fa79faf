#include "moai/content/MOAISpriteClip.h"
#include "moai/content/MOAISpriteDeck.h"
#include "moai/content/MOAITileMap.h"
#include "moai/core/MOAIContext.h"
#include "moai/gameplay/Components.h"
#include "moai/scene/MOAIProp.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartContent() {
  USLuaRegister<MOAISpriteClip, MOAISpriteDeck, MOAITileMap, MOAITileMapDeck, MOAITileMapLayer>();
  USLuaExtensions::AddMembers<MOAIProp>(MOAISpriteClip::RegisterPropFuncs);
  Components::Get().AddDestroyHook(MOAISpriteClip::StopOn);
}

}  // namespace

Module ContentModule() { return {.start = StartContent}; }

}  // namespace tuff
