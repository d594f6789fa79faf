#include "moai/input/Control.h"

#include "driver/Fuzz.h"

// Bindings come back from players' settings files.
TUFF_FUZZ_TARGET(control) {
  const std::optional<tuff::Control> control = tuff::Control::Parse(bytes);
  if (!control) return;
  tuff::fuzz::Require(tuff::Control::Parse(control->GetName()) == control, "its name reads back");
}
