#include "moai/text/RichText.h"

#include <algorithm>

#include "moai/input/InputActions.h"
#include "moai/text/TextEffects.h"

namespace tuff {

void RichText::AddStop(const MarkupRun& run) {
  stops.push_back({run.begin, run.amount, std::string(run.name)});
}

void RichText::Finish(const std::vector<EffectUse>& uses, MOAIIconSetBase* icons, size_t firstByte,
                      std::optional<size_t>& nextPage) {
  // Paging moves on even if the letters that stand for one control are more than a page.
  if (const Picture* first = nextPage == firstByte ? FindPicture(firstByte) : nullptr)
    nextPage = first->end;
  const auto isOutside = [&](const auto& tag) {
    return tag.begin < firstByte || (nextPage && tag.begin >= *nextPage);
  };
  std::erase_if(stops, isOutside);
  std::erase_if(pictures, isOutside);

  effectUses = uses;
  mEffectsVersion = TextEffects::Get().GetVersion();
  mOwnIcons = icons;
  mOwnIconsVersion = icons ? icons->GetVersion() : 0;
  mDefaultIconsVersion = DefaultIcons::Get().GetVersion();
}

bool RichText::IsCurrent() const {
  const auto showsPresentControls = [](const Picture& picture) {
    return picture.action.empty() ||
           picture.controls == InputActions::Get().GetBindingToShow(picture.action);
  };
  return mEffectsVersion == TextEffects::Get().GetVersion() &&
         mDefaultIconsVersion == DefaultIcons::Get().GetVersion() &&
         (!mOwnIcons || mOwnIcons->GetVersion() == mOwnIconsVersion) &&
         std::all_of(pictures.begin(), pictures.end(), showsPresentControls);
}

const RichText::Picture* RichText::FindPicture(size_t begin) const {
  const auto found = std::partition_point(pictures.begin(), pictures.end(),
                                          [&](const Picture& each) { return each.begin < begin; });
  return found != pictures.end() && found->begin == begin ? &*found : nullptr;
}

}  // namespace tuff
