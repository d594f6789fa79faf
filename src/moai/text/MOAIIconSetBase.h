#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/decks/MOAIDeck.h"

namespace tuff {

// A picture that a text can show among its letters.
struct TextIcon {
  struct Step {
    uint32_t index;  // In the deck.
    float seconds;
  };

  USWeak<MOAIDeck> deck;
  Rect frame;               // The whole picture in the deck's space, with what was trimmed.
  std::vector<Step> steps;  // One or more, which are shown in a loop.
};

}  // namespace tuff

// Icons by name. The class that reads atlases and files lies in a higher folder.
class MOAIIconSetBase : public virtual USLuaObject {
 public:
  MOAIIconSetBase() { RTTI_SINGLE(USLuaObject) }

  virtual std::optional<tuff::TextIcon> Find(std::string_view name) const = 0;
  // Rises whenever Find may give another answer.
  virtual uint64_t GetVersion() const = 0;
};

namespace tuff {

// The icons of every text, for the names that its own lack.
class DefaultIcons : public Service<DefaultIcons> {
 public:
  MOAIIconSetBase* GetSet() const { return mSet.Get(); }
  void Replace(MOAIIconSetBase* set) {
    mVersion = GetVersion() + 1;
    mSet = set;
  }
  uint64_t GetVersion() const { return mVersion + (mSet ? mSet->GetVersion() : 0); }

 private:
  USRef<MOAIIconSetBase> mSet;
  uint64_t mVersion = 0;
};

}  // namespace tuff
