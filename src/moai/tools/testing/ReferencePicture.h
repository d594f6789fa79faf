#pragma once

#include <string>

#include "moai/core/Result.h"
#include "moai/images/Bitmap.h"

namespace tuff {

// What the window's framebuffer holds now, opaque. Empty if there is no window.
Bitmap ReadWindow();

// Fails if more than the share `tolerance` of the pixels differ from those of the PNG at `path`.
// NAME.actual.png and NAME.diff.png are then written beside it, and otherwise removed. With
// `update`, a picture that does not match is replaced instead. A file that no test wrote is never
// replaced or removed.
Status MatchReference(const Bitmap& frame, const std::string& path, double tolerance, bool update);

}  // namespace tuff
