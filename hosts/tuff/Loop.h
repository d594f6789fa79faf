#pragma once

#include "Options.h"
#include "Supervisor.h"

namespace tuff::host {

// The desktop's loop: runs a Player to its end, and sleeps between frames. Returns the exit status.
int Play(Options options, Supervisor& supervisor);

}  // namespace tuff::host
