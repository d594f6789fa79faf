#include "moai/core/CoreModule.h"

namespace tuff {

Module CoreModule() {
  return {.start = [] {}};
}

}  // namespace tuff
