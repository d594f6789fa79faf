#pragma once

#include "moai/core/Math.h"
#include "moai/resources/MOAIResourceMgr.h"

class MOAIGfxQuad2D;
class MOAIProp;
class MOAITextureBase;
class MOAIViewport;

namespace tuff {

// Bindings that the module adds to classes of lower folders, to save each new game the same
// set-up code.
void RegisterAddText(USLuaState& state);
void RegisterCameraShortcuts(USLuaState& state);
void RegisterCoroutineShortcuts(USLuaState& state);
void RegisterLayerShortcuts(USLuaState& state);
void AddMovementShortcuts();
void RegisterPropShortcuts(USLuaState& state);
void RegisterSoundShortcuts(USLuaState& state);
void RegisterStageShortcuts(USLuaState& state);
void RegisterTextClassShortcuts(USLuaState& state);
void RegisterTextShortcuts(USLuaState& state);

// If the prop is a text box, ends its spool, so that a destroyed text fires no more events.
void StopTypewriterOf(MOAIProp& prop);
USRef<MOAIGfxQuad2D> MakeCenteredQuad(MOAITextureBase& texture, Vec2 size);

// Returns the viewport that added layers share. It starts fitted to the game's design size, or else
// to the window, with y up from the centre.
MOAIViewport& GetStageViewport();

// Loads a file through the resource cache. The call is refused if the file cannot be loaded, or is
// not of that `kind`.
template <class T>
USRef<T> RequireResource(const std::string& path, const char* kind) {
  const Result<USLuaRef> resource = MOAIResourceMgr::Get().Load(path);
  if (!resource) USRefuse<"resource.loadFailed", "{}">(resource.GetReason());
  T* object = resource->AsObject<T>();
  if (!object) USRefuse<"resource.kind", "\"{}\" is not {}">(path, kind);
  return USRef<T>(object);
}

}  // namespace tuff
