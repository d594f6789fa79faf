#pragma once

#include <span>
#include <string_view>

#include "moai/audio/SampleReader.h"

namespace tuff {

// Sets a format's loop from Vorbis comments, each NAME=value: LOOPSTART, with LOOPLENGTH or LOOPEND
// or neither. A value is a number of frames, or a time if it has a colon or a point.
void ReadLoopTags(std::span<const std::string_view> comments, SampleFormat& format);

}  // namespace tuff
