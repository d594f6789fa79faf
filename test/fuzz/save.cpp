#include "driver/Fuzz.h"
#include "moai/resources/SaveFormat.h"

TUFF_FUZZ_TARGET(save) {
  using tuff::fuzz::Require;
  const USLuaScope scope;
  const int top = scope.GetTop();
  if (!tuff::PushSave(scope, bytes)) return Require(scope.GetTop() == top, "nothing is pushed");
  // It fails only for a table as a key.
  const tuff::Result<std::string> written = tuff::EncodeSave({scope, scope.GetTop()});
  if (!written) return;
  Require(static_cast<bool>(tuff::PushSave(scope, *written)), "what was written can be read");
  Require(*tuff::EncodeSave({scope, scope.GetTop()}) == *written, "and is written the same again");
}
