#include "moai/text/MOAITextBox.h"

#include "moai/animation/MOAIAnimCurve.h"
#include "moai/text/MarkupParser.h"
#include "moai/text/TextEffects.h"

using tuff::TextAlignment;

namespace {

enum WordBreak : uint32_t { WORD_BREAK_NONE, WORD_BREAK_CHAR };

void BindTextFrame(USLuaState& state) {
  state.Method(
      "getAlignment", "Returns the horizontal and the vertical alignment.",
      [](MOAITextBox& self) {
        return std::pair(self.GetFrame().horizontal, self.GetFrame().vertical);
      },
      kUSLuaLeaf);
  state.Method(
      "getGlyphScale", "Returns the scale of all glyphs.",
      [](MOAITextBox& self) { return self.GetFrame().glyphScale; }, kUSLuaLeaf);
  state.Method(
      "getLineSpacing", "Returns the space added below each line.",
      [](MOAITextBox& self) { return self.GetFrame().lineSpacing; }, kUSLuaLeaf);
  state.Method<&MOAITextBox::GetRect>("getRect",
                                      "Returns the rectangle: least x and y, then greatest.");
  state.Method(
      "setAlignment", "Aligns lines and the page with _JUSTIFY constants; left is also the top.",
      [](MOAITextBox& self, TextAlignment horizontal, TextAlignment vertical) {
        tuff::TextFrame& frame = self.EditFrame();
        frame.horizontal = horizontal;
        frame.vertical = vertical;
      },
      "hAlignment", Opt("vAlignment", TextAlignment::Left), kUSLuaLeaf);
  state.Method(
      "setGlyphScale", "Scales all glyphs without making them at another size. Returns the scale.",
      [](MOAITextBox& self, float scale) { return self.EditFrame().glyphScale = scale; },
      Opt("glyphScale", 1.f), kUSLuaLeaf);
  state.Method(
      "setLineSpacing", "Sets the space added below each line; at least 0.",
      [](MOAITextBox& self, float space) { self.EditFrame().lineSpacing = space > 0 ? space : 0; },
      "lineSpacing", kUSLuaLeaf);
  state.Method(
      "setRect", "Sets the rectangle that the text fills, from the corner x1, y1.",
      [](MOAITextBox& self, float x1, float y1, float x2, float y2) {
        tuff::TextFrame& frame = self.EditFrame();
        frame.rect = {x1, y1, x2, y2};
        frame.isAnchored = false;
      },
      "x1", "y1", "x2", "y2", kUSLuaLeaf);
  state.Method(
      "setMarkup", "Sets whether tags are obeyed, as at first, or shown as text.",
      [](MOAITextBox& self, bool obey) { self.EditFrame().hasMarkup = obey; }, Opt("markup", true),
      kUSLuaLeaf);
  state.Method(
      "setShaping",
      "Lays the text out for all scripts and directions, and keeps it sharp at any scale.",
      [](MOAITextBox& self, bool shape) { self.EditFrame().isShaped = shape; },
      Opt("shaping", true), kUSLuaLeaf);
  state.Method("measure", "Returns the width and height that the page's lines take.",
               [](MOAITextBox& self) {
                 const tuff::TextLayout& layout = self.AffirmLayout();
                 float width = 0;
                 for (const tuff::TextLayout::Line& line : layout.lines)
                   width = std::max(width, line.rect.Width());
                 return tuff::Vec2(width, layout.height);
               });
  state.Method(
      "setSnapToViewportScale", "Sets whether alignment rounds to whole units, as at first.",
      [](MOAITextBox& self, bool snap) { self.EditFrame().snaps = snap; }, "snap", kUSLuaLeaf);
  state.Method(
      "setWordBreak", "With WORD_BREAK_CHAR, a line may end after any character.",
      [](MOAITextBox& self, WordBreak rule) {
        self.EditFrame().breaksAnywhere = rule == WORD_BREAK_CHAR;
      },
      Opt("rule", WORD_BREAK_NONE), kUSLuaLeaf);
  state.Method<&MOAITextBox::SetYFlip>(
      "setYFlip", "Mirrors the text in its rectangle, for a world whose y grows upwards.", "yFlip",
      kUSLuaLeaf);
  state.Method<&MOAITextBox::ReserveCurves>(
      "reserveCurves", "Makes empty slots for curves, which the lines use in turn.", "nCurves");
  state.Method(
      "setCurve", "Bends the baseline by a curve over times 0 to 1. Nothing removes all slots.",
      [](MOAITextBox& self, std::optional<int> slot, MOAIAnimCurve* curve) {
        if (slot) return self.SetCurve(*slot, curve);
        if (curve)
          USRefuse<"text.curve", "argument 1 (curveID) must be a number",
                   USLogId::ParamTypeMismatch>();
        self.ReserveCurves(0);
      },
      Opt("curveID"), Opt("curve"));
}

}  // namespace

void MOAITextBox::RegisterLuaClass(USLuaState& state) {
  MOAIProp::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
  state.Constant("LEFT_JUSTIFY", TextAlignment::Left);
  state.Constant("CENTER_JUSTIFY", TextAlignment::Center);
  state.Constant("RIGHT_JUSTIFY", TextAlignment::Right);
  state.Constant("START_JUSTIFY", TextAlignment::Start);
  state.Constant("END_JUSTIFY", TextAlignment::End);
  state.Constant("BASELINE_JUSTIFY", TextAlignment::Baseline);
  state.Constant("EVENT_GLYPH", EVENT_GLYPH);
  state.Constant("EVENT_CUE", EVENT_CUE);
  state
      .Function(
          "defineEffect",
          "Makes a tag whose function moves and recolours each character; nil removes it.",
          [](const std::string& name, USLuaFunction effect) {
            tuff::TextEffects::Get().Define(name, effect);
          },
          "name", Opt("effect"))
      .Takes(
          "name: string, effect?: fun(glyph: { time: number, age: number, index: integer, "
          "size: number, strength: number, x: number, y: number, scale: number, angle: number, "
          "r: number, g: number, b: number, opacity: number })");
  state.Function<&tuff::EscapeMarkup>("escape", "Returns a text that shows as it is among markup.",
                                      "text");
  state.Constant("WORD_BREAK_NONE", WORD_BREAK_NONE);
  state.Constant("WORD_BREAK_CHAR", WORD_BREAK_CHAR);
}

void MOAITextBox::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  BindTextFrame(state);

  state.Method<&MOAITextBox::GetText>("getString", "Returns the text, with its markup.");
  state.Method<&MOAITextBox::SetText>(
      "setString", "Sets the UTF-8 text and shows all of its first page, with no highlights.",
      "text", kUSLuaLeaf);
  state.Method<&MOAITextBox::GetStringBounds>(
      "getStringBounds", "Returns the rectangle of a range of bytes, in model space.", "index",
      "size");

  state.Method<&MOAITextBox::AffirmStyle>("affirmStyle",
                                          "Returns the default style, making it if need be.");
  state.Method(
      "getStyle", "Returns the style of that name, or else the default style.",
      [](MOAITextBox& self, std::string_view name) { return self.mStyles.Find(name); },
      Opt("styleName", ""), kUSLuaLeaf);
  state.Method<&MOAITextBox::SetStyle>("setStyle", "Sets the style of a tag; nil removes it.",
                                       "styleName", Opt("style"));
  state.MethodOverload(
      "setStyle", "Sets the default style.",
      [](MOAITextBox& self, MOAITextStyle* style) { self.SetStyle({}, style); }, Opt("style"));
  state.Method(
      "setFont", "Sets the font of the default style.",
      [](MOAITextBox& self, MOAIFont* font) { self.AffirmStyle().SetFont(font); }, Opt("font"));
  state.Method(
      "setTextSize", "Sets the size of the default style to points * dpi / 72 pixels.",
      [](MOAITextBox& self, float points, float dpi) {
        const float size = tuff::CheckTextSize(points, dpi);
        self.AffirmStyle().SetSize(size);
      },
      "points", Opt("dpi", 72));

  state.Method(
      "clearHighlights", "Removes all highlights.",
      [](MOAITextBox& self) { self.mHighlights.Clear(); }, kUSLuaLeaf);
  state.Method(
      "setHighlight", "Recolours a range of bytes; with no colour, clears the range.",
      [](MOAITextBox& self, int index, uint32_t size, std::optional<float> red, float green,
         float blue, float alpha) {
        std::optional<uint32_t> color;
        if (red) color = tuff::PackColor(tuff::Color(*red, green, blue, alpha));
        const int64_t begin = int64_t{index} - 1;
        const auto length = static_cast<int64_t>(self.mText.size());
        self.mHighlights.Set(std::max<int64_t>(begin, 0), std::min(begin + size, length), color);
      },
      "index", "size", Opt("r"), Opt("g", 0.f), Opt("b", 0.f), Opt("a", 1.f), kUSLuaLeaf);

  state.Method<&MOAITextBox::HasMore>("more",
                                      "Returns whether a page follows, as of the last update.");
  state.Method<&MOAITextBox::NextPage>(
      "nextPage", "Turns the page; the first follows the last. False hides its glyphs.",
      Opt("reveal", true), kUSLuaLeaf);
  state.Method<&MOAITextBox::RevealAll>(
      "revealAll", "Shows the whole page, which ends a running spool after its remaining cues.");
  state.Method<&MOAITextBox::SetReveal>("setReveal",
                                        "Shows only the page's first glyphs, not counting spaces.",
                                        "reveal", kUSLuaLeaf);
  state.Method<&MOAITextBox::SetSpeed>(
      "setSpeed", "Sets how many glyphs a second spool reveals; at first 24.", "speed", kUSLuaLeaf);
  state.Method(
      "spool", "Starts revealing the page glyph by glyph. Returns self.",
      [](MOAITextBox& self, uint32_t from) {
        self.SetReveal(from);
        self.Start();
        return &self;
      },
      Opt("from", 0));
}
