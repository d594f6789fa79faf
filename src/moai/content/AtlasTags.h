#pragma once

#include "moai/content/AtlasReading.h"

// Aseprite's tags and slices count the frames of their own sprite, whatever part of it is on a
// sheet, and whatever else is. These find the frames that they mean.
namespace tuff {

struct SpriteTag {
  enum Direction : uint8_t { FORWARD, REVERSE, PING_PONG, PING_PONG_REVERSE };

  int CountFrames() const { return to - from + 1; }

  std::string name;
  int from = 0;
  int to = 0;
  Direction direction = FORWARD;
  int repeats = 0;  // 0 is for ever.
  std::string userData;
  int line = 0;
};

struct SpriteSlice {
  std::string name;
  AtlasSlice keys;  // By the sprite's frames.
  std::string userData;
  int line = 0;
};

struct SpriteNotes {
  std::vector<SpriteTag> tags;
  std::vector<SpriteSlice> slices;
};

// For an atlas whose frames are all of one sprite's, in order.
void AddNotesOfWholeSprite(AtlasReading& reading, const SpriteNotes& notes);
// For an export, whose frames from `first` on have these names.
void AddNotesOfExport(AtlasReading& reading, const SpriteNotes& notes, uint32_t first,
                      std::span<const std::string> names);

}  // namespace tuff
