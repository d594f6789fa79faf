#pragma once

#include <optional>
#include <string>
#include <vector>

#include "moai/input/Control.h"
#include "moai/text/MOAIIconSetBase.h"
#include "moai/text/MarkupParser.h"

namespace tuff {

// What the tags on a page ask for, beyond styles and colours. The lists are in the text's order.
struct RichText {
  // A place at which the typewriter waits, or else tells its listener of a cue.
  struct Stop {
    size_t begin;
    float seconds;
    std::string cue;  // Empty for a pause.
  };

  // An icon, or the control of an action.
  struct Picture {
    size_t begin;
    size_t end;
    std::optional<TextIcon> icon{};  // Without one, it is drawn from a font.
    std::string action{};
    std::vector<Control> controls{};  // Those that it shows.
  };

  void AddStop(const MarkupRun& run);
  // Drops what lies outside the page, and notes what the layout depends on.
  void Finish(const std::vector<EffectUse>& uses, MOAIIconSetBase* icons, size_t firstByte,
              std::optional<size_t>& nextPage);
  // Returns whether the effects, the icons and the controls are as they were.
  bool IsCurrent() const;
  const Picture* FindPicture(size_t begin) const;

  std::vector<EffectUse> effectUses;
  std::vector<Stop> stops;
  std::vector<Picture> pictures;

 private:
  USWeak<MOAIIconSetBase> mOwnIcons;
  uint64_t mOwnIconsVersion = 0;
  uint64_t mDefaultIconsVersion = 0;
  uint64_t mEffectsVersion = 0;
};

}  // namespace tuff
