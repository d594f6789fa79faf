#include "platform/SystemName.h"

namespace tuff::platform {

const char* GetSystemName() { return "Web"; }

}  // namespace tuff::platform
