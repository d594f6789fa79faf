#pragma once

#include "moai/widgets/MOAIWidget.h"

// A widget that lays others out in a column, a row or a grid, and may scroll them.
class MOAIPanel : public MOAIWidget {
  DECL_LUA_FACTORY(MOAIPanel)

 public:
  MOAIPanel();
  void RegisterLuaFuncs(USLuaState& state) override;
  // Adds the methods by which a layer starts an interface.
  static void RegisterLayerFuncs(USLuaState& state);

  // Makes a widget the last child. If it or the options are refused, nothing changes.
  void Add(MOAIWidget& child, const USLuaValue& options = {});
  void Remove(MOAIWidget& child);
  // Destroys the children.
  void Clear();
  void SetRow() { mDirection = Direction::Row; }
  // Makes a row's child grow if it is the only one.
  void SetFillsWithOnlyChild() { mFillsWithOnlyChild = true; }
  // Makes it scroll as a root does: only when it is given less height than it needs.
  void SetScrollsIfNeeded() { mScrollsIfNeeded = true; }
  void SetJustify(tuff::WidgetAlign justify) { mJustify = justify; }
  // Returns the `data` table of this panel or the nearest round it, if any.
  const USLuaHeld* FindData() const;

  // Returns the widget or its nearest panel that has more than it shows along an axis.
  static MOAIPanel* FindScroller(MOAIWidget* widget, int axis);
  bool Overflows() const { return mMostScroll > 0; }
  // How far scrolling has moved the children.
  tuff::Vec2 GetShift() const;
  double GetScroll() const { return mScroll; }
  void SetScroll(double scroll);
  // Shows what lies further right or down, and returns how much of the distance there was.
  float ScrollBy(float distance);
  void ScrollIntoView(const MOAIWidget& descendant);
  // How far it scrolls for each unit of a drag that starts at a point: -1, unless on the scroll
  // bar.
  float GetDragRatio(tuff::Vec2 point) const;

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  tuff::Vec2 MeasureContent(float width) override;
  void OnArrange() override;
  void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& look) override;
  bool WantsFocus() const override;
  // Whether it can show its content in less height than that needs.
  virtual bool CanShrink() const;
  virtual void OnScrolled() {}
  virtual void OnChildRemoved(MOAIWidget& /*child*/) {}

  static tuff::Vec2 MeasureChild(MOAIWidget& child, float width) { return child.Measure(width); }
  static void ArrangeChild(MOAIWidget& child, const tuff::Rect& rect) { child.Arrange(rect); }
  // The width that is kept free for the scroll bar.
  float GetGutter() const;
  void SetMostScroll(double most);
  void MoveLastChildToFront();
  static void RegisterScrolling(USLuaState& state);

  std::optional<bool> mScrolls;
  // The scroll at which the children are where they were arranged. It keeps their places small.
  double mScrollOrigin = 0;

 private:
  enum class Direction : uint8_t { Column, Row };
  struct Track;
  struct Cells;

  static int MeasureDepth(const MOAIWidget& widget);
  static void LoadValues(MOAIWidget& top);
  void LoadValue(MOAIWidget& child) const;
  bool Scrolls() const { return mScrolls.value_or(mScrollsIfNeeded || mInterface); }
  int GetScrollAxis() const;
  float GetScrollSign() const;
  // The height that a scrolling row keeps free for its bar.
  float GetLowerGutter() const;
  Cells MeasureCells(float width, bool fills) const;
  void PlaceInCell(MOAIWidget& child, const tuff::Rect& cell) const;
  tuff::Rect GetThumb() const;

  Direction mDirection = Direction::Column;
  int mColumns = 0;  // 0 unless it is a grid.
  std::optional<tuff::WidgetAlign> mAlign;
  tuff::WidgetAlign mJustify = tuff::WidgetAlign::Start;
  bool mFillsWithOnlyChild = false;
  bool mScrollsIfNeeded = false;
  USLuaHeld mData;
  double mScroll = 0;
  double mMostScroll = 0;
};
