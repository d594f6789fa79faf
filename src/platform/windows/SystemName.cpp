#include "platform/SystemName.h"

namespace tuff::platform {

const char* GetSystemName() { return "Windows"; }

}  // namespace tuff::platform
