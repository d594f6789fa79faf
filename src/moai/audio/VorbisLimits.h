#pragma once

#include "moai/files/InputFile.h"

namespace tuff {

// Refuses the call if the file has Ogg Vorbis headers that would take libvorbis too much stack or
// memory: it trusts their numbers. Other damage is left for it to find. Reads the whole file, and
// goes back to the start.
void CheckVorbisLimits(InputFile& file);

}  // namespace tuff
