#include "platform/SystemName.h"

namespace tuff::platform {

const char* GetSystemName() { return "Linux"; }

}  // namespace tuff::platform
