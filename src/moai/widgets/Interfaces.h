#pragma once

#include "moai/core/LoopObserver.h"
#include "moai/input/InputInterceptor.h"
#include "moai/text/MOAITextBundle.h"
#include "moai/widgets/Interface.h"
#include "moai/widgets/KeyRouter.h"
#include "moai/widgets/PointerRouter.h"

namespace tuff {

// What all interfaces share: the theme, the language, and the player's input. It is made with the
// first widget, so a game without any pays nothing.
//
// The player can operate only what the last frame drew, and the order of that drawing says which
// interface is on top. So a hidden layer takes no input, and a new menu never sees the press that
// opened it.
class Interfaces : public Service<Interfaces>, private InputInterceptor, private LoopObserver {
 public:
  Interfaces();
  ~Interfaces() override;

  MOAITheme& GetTheme();
  void SetTheme(MOAITheme& theme);
  void SetLanguage(MOAITextBundle* bundle, bool rightToLeft);
  std::string_view Translate(std::string_view text) const;
  void RestyleAll();

  void Add(MOAIWidget& root);
  void NoteDrawn(MOAIWidget& root) { mDrawn.emplace_back(&root); }
  // Searches the open interfaces, newest first; see MOAIWidget::Find.
  MOAIWidget* FindWidget(std::string_view name);

  // Calls `visit(Interface&)` for those that take input, from the top down to the first modal one,
  // until it returns true.
  template <class Visit>
  void VisitOperable(Visit visit) const {
    for (size_t index = mShown.size(); index-- > 0;) {
      Interface* interface = mShown[index] ? mShown[index]->FindInterface() : nullptr;
      if (interface && interface->IsOperable() && (visit(*interface) || interface->isModal)) return;
    }
  }
  // Returns the interface that keys and gamepads operate, if any.
  Interface* FindFocused() const;
  // Whether an interface is that one, or will be once it is drawn. It runs no script.
  bool HasKeys(const Interface& interface) const;
  uint64_t NextFocusOrder() { return ++mFocusOrder; }

  KeyRouter keys;
  PointerRouter pointers;
  // The pixels to a unit of the last view that was measured.
  float density = 1;
  uint64_t layoutCount = 0;
  bool isRightToLeft = false;
  // False from a use of the pointer until the next of a key or a gamepad.
  bool showsFocus = true;
  bool showsTouchControls = false;
  bool isOnGamepad = false;

 private:
  bool Takes(const InputEvent& event) override;
  void EndEvents() override;
  void OnRendered() override;

  USRef<MOAITheme> mTheme;
  USRef<MOAITextBundle> mStrings;
  std::vector<USWeak<MOAIWidget>> mRoots;
  std::vector<USWeak<MOAIWidget>> mDrawn;  // In this frame.
  std::vector<USWeak<MOAIWidget>> mShown;  // In the last one.
  uint64_t mFocusOrder = 0;
};

// Calls a function of the engine as a script would, so that a replay records its answer.
USLuaRef CallAsScript(const char* className, const char* function,
                      std::optional<std::string_view> argument = {});

}  // namespace tuff
