#pragma once

#include <functional>
#include <memory>

#include "moai/scene/MOAIProp.h"
#include "moai/widgets/WidgetOptions.h"
#include "moai/widgets/WidgetPainter.h"

class MOAILayer;
class MOAIPanel;
class MOAITheme;

namespace tuff {

class Interface;
struct ThemeData;
enum class WidgetSound : uint8_t;

// What a key or a gamepad's button asks of the widget that has the focus.
enum class WidgetCommand : uint8_t {
  Left,
  Right,
  Down,
  Up,
  Accept,
  Back,
  Next,
  Previous,
  NextTab,
  PreviousTab,
  PageDown,
  PageUp,
  Erase,
};
constexpr auto kWidgetCommandNames =
    std::to_array<const char*>({"left", "right", "down", "up", "accept", "back", "next", "previous",
                                "nextTab", "previousTab", "pageDown", "pageUp", "erase"});

// A press of the mouse's left button or of a finger. All its events go to the widget that took the
// first, and the last is Up or Cancel.
struct WidgetPointer {
  enum class Phase : uint8_t { Down, Move, Up, Cancel };

  Phase phase;
  Vec2 point;  // From the widget's top left, with y downwards.
  bool isInside;
  int clicks;  // 2 for the second press of a double click.
};

// A key that is pressed or repeats, or else a character that is typed.
struct WidgetKey {
  int code = 0;
  char32_t character = 0;
  bool withShift = false;
  bool withControl = false;  // Or with Command.
};

}  // namespace tuff

// A rectangle of an interface. By itself it shows an icon and a text, and with onClick it is a
// button. A subclass overrides the protected methods that it needs.
//
// The *root* of an interface is a prop of a layer, and draws the whole tree. The others are its
// children in the node graph. Layout decides where a widget's centre is, and its own transform is
// applied about that, so an ease never causes a layout. A change invalidates the widget and its
// ancestors, and the root lays those out in its next update.
class TUFF_API MOAIWidget : public MOAIProp2D {
  DECL_LUA_FACTORY(MOAIWidget)

 public:
  static constexpr int kMostDepth = 64;

  MOAIWidget();
  ~MOAIWidget() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;

  // Applies a table of options, or refuses it whole.
  void Configure(const USLuaValue& table);
  void SetText(std::string_view text);
  const std::string& GetText() const { return mText; }
  const std::string& GetId() const { return mId; }
  // The style that it has unless the option `style` names another.
  void SetDefaultStyle(const char* name) { mDefaultStyle = name; }
  void SetAction(std::function<void()> action) { mAction = std::move(action); }
  void SetShown(bool shown);
  void SetSelected(bool selected) { mIsSelected = selected; }
  // Pushes one value, which is nil unless the class has one.
  virtual void PushValue(const USLuaState& state) { state.Push(nullptr); }
  // Calls no callback.
  void SetValue(const USLuaValue& value);

  // The tree.
  MOAIPanel* GetPanel() const;
  size_t GetChildCount() const { return mChildren.size(); }
  // The result is null while the tree is being collected.
  MOAIWidget* GetChild(size_t index) const { return mChildren[index]; }
  // Returns null unless the widget or an ancestor has been added to a layer.
  tuff::Interface* FindInterface() const;
  bool IsWithin(const MOAIWidget& ancestor) const;
  // Searches this widget and those in it for an id, and then for a shown text.
  MOAIWidget* Find(std::string_view name);
  // Makes the widget the root of an interface. That looks `like` another, if one is given, and
  // `prepare` sets its defaults.
  void AddToLayer(MOAILayer& layer, const USLuaValue& options,
                  const tuff::Interface* like = nullptr,
                  const std::function<void(tuff::Interface&)>& prepare = {});
  // Leaves its panel or its layer, and destroys the widgets in it.
  void Destroy();
  // The widgets' part in the destruction of any prop.
  static void OnPropDestroyed(MOAIProp& prop);

  // These include the ancestors' settings.
  bool IsShown() const;
  bool IsEnabled() const;
  bool CanTakeFocus() const;
  bool HasFocus() const;

  // Layout. The results are those of the last one.
  void Invalidate();
  tuff::Vec2 GetSize() const { return {mRect.Width(), mRect.Height()}; }
  tuff::Rect GetOwnRect() const { return {0, 0, mRect.Width(), mRect.Height()}; }
  tuff::Rect GetContentRect() const;
  // In the root's own space, where the widget's scrolling panels have moved it.
  tuff::Rect GetRectInRoot() const;
  tuff::Affine3D GetOwnToModel() const;
  float GetTextSize() const { return mTextSize; }
  bool IsRightToLeft() const { return mIsRightToLeft; }
  // The clock of transitions and key repeat, in seconds.
  static double GetTime();

 protected:
  // Reads the options, after calling the base's. See tuff::WidgetOptions.
  virtual void ReadOptions(tuff::WidgetOptions& options);
  // Reads the option `value`, for a class that has one.
  virtual void ReadValue(tuff::WidgetOptions& /*options*/) {}
  // The next three run during a layout, and must not call Lua or change the tree. The first comes
  // after a change of options, theme or language.
  virtual void OnRestyle() {}
  // Returns the size that the content needs without the padding, if it is at most so wide.
  virtual tuff::Vec2 MeasureContent(float width);
  virtual void OnArrange() {}
  // Draws the content, over the style's box.
  virtual void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& look);

  // Whether the option `color` is that of the box, and not of the content.
  virtual bool ColorsItsBox() const { return std::string_view(mDefaultStyle) != "label"; }
  // False while it keeps its place, but is neither drawn nor operated.
  virtual bool IsActiveNow() const { return mIsShown; }

  // Whether it takes the focus and presses, unless its options say otherwise.
  virtual bool IsInteractive() const { return mOnClick || mOnCommand || mOnPointer || mAction; }
  virtual bool WantsFocus() const { return IsInteractive(); }
  // These return whether the input was used. An unused command goes on to the widget's panel.
  virtual bool OnCommand(tuff::WidgetCommand command);
  virtual bool OnKey(const tuff::WidgetKey& /*key*/) { return false; }
  virtual void OnPointer(const tuff::WidgetPointer& pointer);
  // A click, a tap, or the command Accept.
  virtual void OnActivate();
  // Whether it is typed into, so that a click gives it the keys even in a HUD.
  virtual bool TakesText() const { return false; }
  // Whether a drag along this axis is for the widget, and not for a scrolling panel round it.
  virtual bool KeepsDrag(int /*axis*/) const { return false; }

  void OnDepNodeUpdate() override;
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

  // Tells the panels above that the player has changed the value. It is final once they let go.
  void ReportChange(bool isFinal = true);
  void ReportCommit();
  // Stores the value in the `data` table of a panel round it.
  void StoreValue();
  void PlayThemeSound(tuff::WidgetSound sound) const;

  // False until its first layout. The methods below need a style.
  bool HasStyle() const { return mStyle != nullptr; }
  const tuff::WidgetStyle& GetStyle(std::string_view name) const;
  // Draws the box of a style, such as "track", in the widget's state.
  void PaintPart(tuff::WidgetPainter& painter, std::string_view style, const tuff::Rect& rect,
                 std::optional<tuff::Color> color = {}) const;
  // These two handle the icon and the text.
  tuff::Vec2 MeasureText(float width) const;
  void PaintText(tuff::WidgetPainter& painter, tuff::Rect rect, const tuff::Color& color) const;
  // Gives a further text the widget's font and size.
  void SetCaption(tuff::Caption& caption, std::string_view text) const;
  std::string_view Translate(std::string_view text) const;
  MOAIFont& GetFont() const;
  float GetLineHeight() const { return mLineHeight; }
  float GetGap() const { return mGap.value_or(mStyle->gap).In(mTextSize); }
  // Swaps left and right within the widget, in a right-to-left interface.
  tuff::Rect Mirrored(const tuff::Rect& rect) const;
  // How far a transition that began at that time has come, from 0 to 1.
  float GetProgressSince(double time) const;

  std::optional<float> GetFixedSize(int axis) const;
  const tuff::WidgetPicture& GetIcon() const { return mIcon; }
  bool HasClickCallback() const { return mOnClick || mAction; }

  std::optional<tuff::Color> mOwnColor;
  tuff::WidgetAlign mTextAlign = tuff::WidgetAlign::Start;

 private:
  friend class MOAIPanel;
  friend class tuff::Interface;

  void ConfigureFor(MOAITheme& theme, const USLuaValue& table);
  void AffirmStyle();
  void RestyleTree();
  MOAITheme& GetTheme() const;
  // Top, right, bottom and left.
  std::array<float, 4> GetPadding() const;
  float LimitSize(int axis, float size) const;
  tuff::Vec2 ComputeSize(float width);
  tuff::Vec2 Measure(float width);
  void Arrange(const tuff::Rect& rect);
  tuff::WidgetState GetState() const;
  tuff::WidgetLook GetLookNow();
  void PaintTree(tuff::WidgetPainter& painter);
  void CallDrawHook(tuff::WidgetPainter& painter);
  bool WantsPresses() const;
  MOAIWidget* FindAt(tuff::Vec3 worldPoint);
  MOAIWidget* FindWhere(const std::function<bool(MOAIWidget&)>& test);
  bool HandleCommand(tuff::WidgetCommand command);
  void HandlePointer(const tuff::WidgetPointer& pointer);

  USWeak<MOAIWidget> mPanel;
  std::vector<USLuaMember<MOAIWidget>> mChildren;
  std::unique_ptr<tuff::Interface> mInterface;
  tuff::WidgetPainter* mHookPainter = nullptr;  // While onDraw runs.

  std::string mId;
  std::string mText;
  std::string mTooltip;
  std::string mStyleName;
  const char* mDefaultStyle = "label";
  USLuaMember<MOAIDeck> mIconDeck;
  tuff::WidgetPicture mIcon;
  USLuaMember<MOAIFont> mOwnFont;
  std::optional<tuff::Color> mTextColor;
  std::array<std::optional<tuff::WidgetLength>, 2> mFixedSize, mLeastSize, mMostSize;
  std::optional<tuff::WidgetLength> mOwnTextSize;
  std::optional<tuff::WidgetLength> mGap;
  std::optional<tuff::WidgetInsets> mPadding;
  std::optional<tuff::WidgetAlign> mAlignSelf;
  std::optional<bool> mOwnDirection;
  std::optional<bool> mIsFocusable;
  double mGrow = 0;
  USLuaCallback mOnChange;
  USLuaCallback mOnCommit;
  USLuaCallback mOnClick;
  USLuaCallback mOnCommand;
  USLuaCallback mOnPointer;
  USLuaCallback mOnDraw;
  std::function<void()> mAction;

  std::shared_ptr<const tuff::ThemeData> mThemeData;
  const tuff::WidgetStyle* mStyle = nullptr;
  USWeak<MOAIFont> mFont;
  std::unique_ptr<tuff::Caption> mCaption;
  float mTextSize = 1;
  float mLineHeight = 1;

  tuff::Rect mRect;  // In its panel's own space, before scrolling.
  std::optional<tuff::Vec2> mNaturalSize;
  std::optional<std::pair<float, tuff::Vec2>> mNarrowedSize;  // For a width that is less.

  double mStateChangedAt = -1e9;
  double mActivatedAt = -1e9;
  tuff::WidgetState mShownState = tuff::WidgetState::Normal;
  tuff::WidgetState mFormerState = tuff::WidgetState::Normal;
  bool mHasBeenPainted = false;
  bool mNeedsStyle = true;
  bool mNeedsArranging = true;
  bool mIsRightToLeft = false;
  bool mIsShown = true;
  bool mIsEnabled = true;
  bool mIsSelected = false;
  bool mIsPressed = false;
  bool mTranslates = true;
};
