#include "moai/text/InlinePictures.h"

#include <algorithm>
#include <cmath>

#include "moai/input/InputActions.h"
#include "moai/text/ControlCaptions.h"
#include "moai/text/GlyphResolution.h"
#include "moai/text/KeyCaps.h"

namespace tuff {
namespace {

std::optional<TextIcon> FindTextIcon(const Typesetter::Job& job, std::string_view name) {
  for (const MOAIIconSetBase* set : {job.icons, DefaultIcons::Get().GetSet()}) {
    if (std::optional<TextIcon> icon = set ? set->Find(name) : std::nullopt) return icon;
  }
  return std::nullopt;
}

// Gives the picture a span like that of the text around it. One that is enlarged makes room for
// itself in its line.
InlinePicture AddPictureSpan(const InlineTag& tag, InlinePicture picture, MOAIFont* font,
                             TextLayout& layout) {
  TextLayout::Span span = layout.spans[tag.span];
  span.font = font;
  if (tag.run.amount > 1) {
    const float ascent = std::max(span.line.ascent, picture.metrics.bearingY * picture.scale);
    const float depth = (picture.metrics.height - picture.metrics.bearingY) * picture.scale;
    span.line = {ascent + std::max(span.line.height - span.line.ascent, depth), ascent};
  }
  picture.span = static_cast<uint32_t>(layout.spans.size());
  picture.line = span.line;
  layout.spans.push_back(span);
  return picture;
}

InlinePicture PlaceIcon(const InlineTag& tag, const TextIcon& icon, TextLayout& layout) {
  constexpr float kShareOfLine = 0.9f;
  constexpr float kMarginPerLine = 0.04f;
  const LineMetrics line = layout.spans[tag.span].line;
  float scale = line.height * kShareOfLine * tag.run.amount / icon.frame.Height();
  // Pixel art keeps even pixels, if a whole multiple of its size is near.
  const float whole = std::round(scale);
  if (whole >= scale * 0.75f && whole <= scale * 1.25f) scale = whole;
  const float width = icon.frame.Width() * scale;
  const float height = icon.frame.Height() * scale;
  const float margin = line.height * kMarginPerLine;
  const float top = line.ascent + (height - line.height) / 2;
  return AddPictureSpan(tag, {0, {width + 2 * margin, margin, top, width, height}, {}, 1, {}},
                        nullptr, layout);
}

std::optional<InlinePicture> PlaceKeyCaps(const InlineTag& tag, const std::vector<KeyCap>& caps,
                                          TextLayout& layout) {
  MOAIFont& font = *layout.spans[tag.span].font;
  const std::vector<GlyphSource*> sources = font.ListShapingSources();
  if (sources.empty()) return std::nullopt;
  std::string name;
  for (const KeyCap& cap : caps) name += cap.caption + (cap.isRound ? '\r' : '\n');
  const float size = tag.size * tag.run.amount;
  // The row must fit a page, and is narrower than its name would be in square letters.
  const float mostPixels = kMaxGlyphSide / static_cast<float>(name.size());
  const GlyphResolution resolution(size, std::min(tag.job.frame.density, mostPixels / size));
  const MOAIFont::ScaledGlyphs glyphs = font.AffirmSize(resolution.pixels);
  if (!glyphs.set) return std::nullopt;

  const float pixels = glyphs.set->GetSize();
  const MOAIFont::Glyph& glyph =
      font.AffirmPicture(*glyphs.set, name, [&] { return RenderKeyCaps(caps, sources, pixels); });
  InlinePicture picture{0, glyph.metrics, glyph.place, resolution.unitsPerPixel * glyphs.scale, {}};
  // The advance is a share of the size, so that lines wrap alike at every density.
  picture.metrics.advance *= size / pixels / picture.scale;
  return AddPictureSpan(tag, picture, &font, layout);
}

}  // namespace

InlineContent AddInlinePicture(const InlineTag& tag, MarkupParser& markup, TextLayout& layout) {
  const MarkupRun& run = tag.run;
  RichText::Picture entry{run.begin, run.end};
  if (run.kind == MarkupRun::Kind::Icon) {
    entry.icon = FindTextIcon(tag.job, run.name);
    if (!entry.icon) {
      markup.Complain(run.begin, run.end, fmt::format(R"(no icon is called "{}")", run.name));
      return {};
    }
  } else {
    entry.action = run.name;
    const InputActions& actions = InputActions::Get();
    if (!actions.FindSensor(entry.action))
      markup.Complain(run.begin, run.end, fmt::format(R"(no action is called "{}")", run.name));
    entry.controls = actions.GetBindingToShow(entry.action);
    if (!entry.controls.empty()) entry.icon = FindTextIcon(tag.job, NameIconOf(entry.controls));
  }

  InlineContent content;
  if (entry.icon) {
    content.picture = PlaceIcon(tag, *entry.icon, layout);
  } else if (InputActions::Get().FindSensor(entry.action)) {
    content.picture = PlaceKeyCaps(tag, ListKeyCaps(entry.controls), layout);
    if (!content.picture) content.letters = SpellControls(entry.controls);
  }
  // An action that does not exist is listed too, so that the layout notices when it is bound.
  AffirmRichText(layout).pictures.push_back(std::move(entry));
  return content;
}

}  // namespace tuff
