#pragma once

#include "TestRun.h"

namespace tuff::host {

// Runs every case of every script in the tests' folder, and reports. Returns the exit status.
int RunTests(TestOptions options);

}  // namespace tuff::host
