#pragma once

#include "moai/resources/MOAIResourceMgr.h"

namespace tuff {

// What the resource cache makes of a file. One that cannot be loaded, or that is not `kind`,
// refuses the call.
template <class T>
USRef<T> RequireResource(const std::string& path, const char* kind) {
  const Result<USLuaRef> resource = MOAIResourceMgr::Get().Load(path);
  if (!resource) USRefuse("{}", resource.GetReason());
  T* object = resource->AsObject<T>();
  if (!object) USRefuse("\"{}\" is not {}", path, kind);
  return USRef<T>(object);
}

}  // namespace tuff
