#include "moai/compat/Additions.h"
#include "moai/core/MOAIContext.h"

namespace tuff {
namespace {

void StartCompat() {
  compat::AddEarlierNames();
  compat::AddLaterNames();
  compat::AddMeshNames();
  compat::AddTextNames();
  compat::AddBundledModules();
  compat::ExplainLeftOutNames();
}

}  // namespace

Module CompatModule() { return {.start = StartCompat}; }

}  // namespace tuff
