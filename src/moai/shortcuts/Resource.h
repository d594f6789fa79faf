#pragma once

#include "moai/resources/MOAIResourceMgr.h"

namespace tuff {

// Loads a file through the resource cache. The call is refused if the file cannot be loaded, or is
// not of that `kind`.
template <class T>
USRef<T> RequireResource(const std::string& path, const char* kind) {
  const Result<USLuaRef> resource = MOAIResourceMgr::Get().Load(path);
  if (!resource) USRefuse("{}", resource.GetReason());
  T* object = resource->AsObject<T>();
  if (!object) USRefuse("\"{}\" is not {}", path, kind);
  return USRef<T>(object);
}

}  // namespace tuff
