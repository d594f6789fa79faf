#pragma once

#include <string>

#include "moai/core/Result.h"
#include "moai/images/Bitmap.h"

namespace tuff {

// Reads the PNG file that tuff.json calls `icon`. A failure's reason names the file.
Result<Bitmap> ReadIcon(const std::string& path);

// Fits a picture into the middle of a square. Each pixel is the mean of the area that it covers, so
// a large picture stays smooth and enlarged pixel art stays sharp.
Bitmap ScaleIcon(const Bitmap& icon, int side);

}  // namespace tuff
