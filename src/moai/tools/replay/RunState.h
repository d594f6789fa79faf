#pragma once

#include <array>
#include <cstdint>

namespace tuff {

// Checksums of a run's state. None depends on when garbage is collected.
using RunState = std::array<uint32_t, 3>;
inline constexpr std::array kRunStateParts{"the random numbers", "the props", "the drawing"};

// Stands for a part that could not be summed, and is not compared.
constexpr uint32_t kUnknownState = 0;

// The drawing's checksum covers what has been drawn since the last call.
RunState TakeRunState();

}  // namespace tuff
