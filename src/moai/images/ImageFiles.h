#pragma once

#include <string>
#include <string_view>

#include "moai/images/Bitmap.h"

// Images in the current context's file system. A failure warns, with the name and the reason.
namespace tuff {

// Both give a 0 x 0 bitmap on failure. `transform` is a sum of Bitmap's flags.
Bitmap LoadBitmap(const std::string& path, uint32_t transform);
Bitmap LoadBitmapFromMemory(std::string_view bytes, uint32_t transform);

// Creates missing folders. Refuses (see USRefuse) an empty bitmap.
bool SavePng(const Bitmap& bitmap, const std::string& path);

}  // namespace tuff
