#pragma once

#include "moai/data/SavedClasses.h"

// What MOAISerializer keeps of the engine's classes, which befriend this. The keys and the order of
// the numbers are a file format: add keys, and change none.
struct MOAIObjectState {
  static void AddData(tuff::SavedClasses& classes);
  static void AddDecks(tuff::SavedClasses& classes);
  // Call this last, because links are restored after the attributes that they feed.
  static void AddNodes(tuff::SavedClasses& classes);
};
