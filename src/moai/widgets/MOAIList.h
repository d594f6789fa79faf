#pragma once

#include "moai/widgets/MOAIPanel.h"

// A scrolling column of any number of rows of one height. Only the rows in view exist, and one more
// at each end, to which the focus can move.
class MOAIList : public MOAIPanel {
  DECL_LUA_FACTORY(MOAIList)

 public:
  static constexpr int kMostRows = 1000000000;

  MOAIList();
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetRowMaker(const USLuaValue& function) { mMakeRow.Set(*this, function); }
  // Makes the rows in view again.
  void SetCount(double count);
  // Makes and destroys rows to suit the last layout. It runs the script's function.
  void FillRows();

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void OnRestyle() override { mRowSize.reset(); }
  tuff::Vec2 MeasureContent(float width) override;
  void OnArrange() override;
  void OnScrolled() override;
  void OnChildRemoved(MOAIWidget& child) override;

 private:
  struct Row {
    int index;
    USWeak<MOAIPanel> panel;
  };

  double GetPitch() const;
  // The first index, and the one after the last.
  std::pair<int, int> GetWantedRows() const;
  bool HasWantedRows() const;
  void MakeRow(int index, bool isFirst);
  void ScrollTo(int number);

  USLuaCallback mMakeRow;
  std::vector<Row> mRows;  // In order.
  std::optional<tuff::WidgetLength> mRowHeight;
  // The largest of the rows that were in view at first, so that scrolling changes no size.
  std::optional<tuff::Vec2> mRowSize;
  int mCount = 0;
  int mRowsInView = 6;
  int mRowsMeasured = 0;
  bool mIsStale = false;
};
