#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/scene/MOAIProp.h"
#include "moai/text/Highlights.h"
#include "moai/text/StyleTable.h"
#include "moai/text/TextDecoration.h"
#include "moai/text/TextLayout.h"
#include "moai/text/TextPainter.h"
#include "moai/text/Typewriter.h"

// A prop that shows one page of a text in a rectangle. As an action, it reveals that page glyph by
// glyph.
class MOAITextBox : public MOAIProp, public MOAIAction {
  DECL_LUA_FACTORY(MOAITextBox)

 public:
  static constexpr uint32_t kRevealAll = tuff::Typewriter::kAll;
  enum : uint32_t { EVENT_GLYPH = 2, EVENT_CUE };

  MOAITextBox();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw() override;
  void DrawDebug() override;
  bool IsDone() override;

  const std::string& GetText() const { return mText; }
  // Returns to the first page, reveals everything and clears the highlights.
  void SetText(std::string_view text);

  const tuff::TextFrame& GetFrame() const { return mFrame; }
  // Returns the frame for editing, and invalidates the layout.
  tuff::TextFrame& EditFrame();
  void SetYFlip(bool flip);

  // The default style has the empty name.
  void SetStyle(std::string_view name, MOAITextStyle* style);
  MOAITextStyle& AffirmStyle();

  void SetOutline(const tuff::TextOutline& outline);
  void SetShadow(const tuff::TextShadow& shadow);
  void SetIcons(MOAIIconSetBase* icons);

  void ReserveCurves(size_t count);
  void SetCurve(int slot, MOAIAnimCurve* curve);

  // Lays the text out if anything has changed.
  const tuff::TextLayout& AffirmLayout();
  // The frame's rectangle, or for anchored text that of the lines, in model space.
  tuff::Rect GetRect();
  // The bounds are in model space. `index` counts bytes from 1.
  std::optional<tuff::Rect> GetStringBounds(int index, uint32_t size);
  // These two use the last layout, and do not update it.
  bool HasMore() const { return mNextPage.has_value(); }
  void NextPage(bool reveal);

  // Shows `count` glyphs. A running spool continues from there.
  void SetReveal(uint32_t count) { mTypewriter.Restart(count, count); }
  // Shows the whole page. A running spool first tells of the cues that it has not reached.
  void RevealAll();
  // In glyphs a second.
  void SetSpeed(float speed) { mTypewriter.SetSpeed(speed); }

 protected:
  void OnDepNodeUpdate() override;
  void OnUpdate(float step) override;
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;
  // How far the outline and the shadow may extend past the lines.
  float GetDecorationReach() const;
  tuff::Rect LayoutToModel(const tuff::Rect& rect) const;

 private:
  // The state that most boxes never use, allocated on demand.
  struct Extras {
    tuff::TextDecoration decoration;
    tuff::GlyphPoser poser;
    USLuaMember<MOAIIconSetBase> icons;
  };

  Extras& AffirmExtras();
  void ScheduleLayout();
  float FindTextSize() const;
  // Called with USDrawBuffer set up in the layout's space.
  void DrawLayout(tuff::GlyphBrush& brush);
  // Moai puts the flip in the prop's own matrix, where children inherit it. Otherwise it lies
  // between the layout and model space.
  bool FlipsInsideModel() const { return mYFlip && !mFrame.FollowsMoai(); }
  tuff::Affine3D Flipped(tuff::Affine3D matrix) const;

  tuff::TextLayout mLayout;
  tuff::Highlights mHighlights;
  std::vector<tuff::GlyphRun> mRuns;
  std::unique_ptr<Extras> mExtras;
  bool mNeedsLayout = false;
  bool mYFlip = false;

  std::string mText;
  size_t mPage = 0;  // The first byte of the current page.
  std::optional<size_t> mNextPage;
  tuff::TextFrame mFrame;
  tuff::Typewriter mTypewriter;
  tuff::StyleTable mStyles;
  std::vector<USLuaMember<MOAIAnimCurve>> mCurves;
};
