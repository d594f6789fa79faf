#pragma once

#include "moai/animation/MOAIActionMgr.h"
#include "moai/scene/MOAILayer.h"
#include "moai/widgets/Caption.h"
#include "moai/widgets/MOAITheme.h"
#include "moai/widgets/MOAIWidget.h"

class MOAIList;

namespace tuff {

// What a tree of widgets has once: its place in a layer's view, its theme, its focus and its
// result. The root widget owns it.
class Interface {
 public:
  enum class Anchor : uint8_t {
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    Fill,
    None,
  };

  // While one exists, what a callback starts joins the scope in which the interface was made.
  class InScope {
   public:
    explicit InScope(const Interface& interface);

   private:
    MOAIActionMgr::OnBehalfOf mBehalf;
  };

  Interface(MOAIWidget& root, MOAILayer& layer);
  void ReadOptions(WidgetOptions& options);
  // Joins the layer and the current scope.
  void Open();
  void Close();
  // Makes it close once another widget is no longer shown.
  void CloseWith(MOAIWidget& widget) { mServed = &widget; }
  // Takes the theme, text size and direction of another interface.
  void Imitate(const Interface& other);

  MOAIWidget& GetRoot() const { return mRoot; }
  MOAILayer* GetLayer() const { return mLayer; }
  MOAITheme& GetTheme() const;
  void SetTheme(MOAITheme& theme);
  // The text size that suits the view.
  float GetBaseTextSize() const { return mBaseTextSize; }
  bool IsOpen() const { return mIsOpen; }
  // False while it is hidden, paused or closed.
  bool IsOperable() const;

  // Layout and drawing; see Interface.cpp.
  void Restyle() { mRoot.RestyleTree(); }
  void FollowView();
  void LayOut();
  void RequestRows(MOAIList& list);
  // Takes the root's own matrix to its place in the view.
  void Place(Affine3D& matrix) const;
  void Draw();
  bool IsInLowerHalf(const MOAIWidget& widget) const;
  // Shows a text as a widget's tooltip, for a few seconds.
  void ShowNotice(MOAIWidget& widget, std::string text);

  // Input; see Interface.input.cpp. Window points are in pixels.
  Vec3 WindowToWorld(Vec2 point) const { return mLayer->WindowToWorld(Vec3(point, 0)).first; }
  Vec2 WindowToOwn(const MOAIWidget& widget, Vec2 point) const;
  Rect GetWindowRect(const MOAIWidget& widget) const;
  // Returns the innermost widget at a point that is opaque to the pointer.
  MOAIWidget* FindAt(Vec2 windowPoint) const;
  // Returns the widget that is to get a press on another, if any.
  static MOAIWidget* FindPressTarget(MOAIWidget* hit);
  static bool KeepsDrag(const MOAIWidget& widget, int axis);
  // The widget may have left its interface.
  static void SendPointer(MOAIWidget& widget, WidgetPointer::Phase phase, Vec2 windowPoint,
                          int clicks);
  bool SendKey(const WidgetKey& key);
  bool SendCommand(WidgetCommand command);
  void EndStep();

  // Focus.
  MOAIWidget* GetFocus() const { return mFocus; }
  // Replaces a focus that has gone by the nearest widget. Returns the focus.
  MOAIWidget* AffirmFocus();
  void SetFocus(MOAIWidget* widget, bool scrolls = true);
  // Scrolls the panels round a widget until it is in view.
  void Reveal(MOAIWidget& widget);

  // Ends each wait with an id, or with none for "back".
  void Finish(const std::optional<std::string>& id);
  // Returns the number of finishes, and notes that a coroutine waits for the next.
  int Poll();
  const std::optional<std::string>& GetResult() const { return mResult; }

  Anchor anchor = Anchor::Center;
  bool isModal = false;
  bool isShaded = true;
  bool takesFocus = true;
  bool closesOnFinish = false;
  // The interface whose focus was set last, by this count, gets the keys.
  uint64_t focusOrder = 0;

 private:
  void PlaceRoot();
  void DrawShade(WidgetPainter& painter) const;
  void DrawTooltip(WidgetPainter& painter);
  Rect GetViewInRoot() const;
  void MoveFocus(WidgetCommand command);
  void MoveFocusInDirection(MOAIWidget& from, int axis, float sign);
  void MoveFocusInOrder(const MOAIWidget& from, bool forwards);
  void TurnPage(MOAIWidget& from, float sign);
  bool GoBack();
  void MoveFocusTo(MOAIWidget& widget);

  MOAIWidget& mRoot;
  USLuaMember<MOAILayer> mLayer;
  USLuaMember<MOAITheme> mTheme;
  USWeak<MOAIAction> mCleanup;  // Its parent is the scope.
  std::optional<USWeak<MOAIWidget>> mServed;
  USLuaCallback mOnFinish;
  WidgetInsets mMargin;

  Rect mView;  // In the world, and sorted.
  Vec2 mCenter{0};
  float mBaseTextSize = 1;
  double mOpenedAt = 0;
  std::vector<USWeak<MOAIList>> mListsToFill;

  USWeak<MOAIWidget> mFocus;
  std::optional<Rect> mLastFocusRect;
  bool mMayHaveFocusables = true;

  Caption mTooltip;
  USWeak<MOAIWidget> mTooltipOwner;
  USWeak<MOAIWidget> mNoticeOwner;
  std::string mNotice;
  double mTooltipSince = 0;
  double mNoticeUntil = 0;

  std::optional<std::string> mResult;
  int mFinishCount = 0;
  int mStepsOfWaiting = 0;
  bool mIsOpen = false;
  bool mIsLayingOut = false;
  bool mIsYDown = false;
};

}  // namespace tuff
