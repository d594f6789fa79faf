#pragma once

namespace tuff {

// The loop calls this before each step's input.
void BeginGameplayStep();
// The loop calls this after each step's input, and before its actions.
void DeliverGameplayEvents();

}  // namespace tuff
