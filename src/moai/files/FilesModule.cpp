#include "moai/files/FilesModule.h"

#include "moai/files/FileSystem.h"

namespace tuff {

Module FilesModule() {
  return {.start = [] { FileSystem::Get(); }};
}

}  // namespace tuff
