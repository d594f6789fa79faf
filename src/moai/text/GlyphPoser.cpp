#include "moai/text/GlyphPoser.h"

#include <algorithm>

#include "moai/text/Characters.h"
#include "moai/text/TextEffects.h"
#include "moai/text/Typewriter.h"

namespace tuff {
namespace {

// Arabic, Syriac, N'Ko and Mongolian join their letters, and Devanagari, Bengali and Gurmukhi hang
// theirs from one line.
bool JoinsItsNeighbors(std::string_view text, size_t byte) {
  if (byte >= text.size()) return false;
  const char32_t code = NextCharacter(text, byte);
  return (code >= 0x620 && code <= 0x77F) || (code >= 0x7C0 && code <= 0x7FF) ||
         (code >= 0x8A0 && code <= 0xA7F) || (code >= 0x1820 && code <= 0x18AF);
}

// Returns the end of the glyphs that move as one: a cluster, or a word that would be torn apart.
size_t FindMovingUnitEnd(const TextLayout& layout, std::string_view text, size_t first) {
  const auto& glyphs = layout.glyphs;
  size_t end = layout.FindClusterEnd(first);
  if (!JoinsItsNeighbors(text, glyphs[first].byte)) return end;
  const uint32_t effectUse = layout.spans[glyphs[first].span].effectUse;
  for (; end < glyphs.size(); end = layout.FindClusterEnd(end)) {
    const size_t last = glyphs[end - 1].byte;
    const TextLayout::Glyph& next = glyphs[end];
    if (!JoinsItsNeighbors(text, next.byte) || layout.spans[next.span].effectUse != effectUse ||
        text.substr(last, next.byte - last).find_first_of(" \t\n") != std::string_view::npos) {
      break;
    }
  }
  return end;
}

// Glyphs turn and grow about the middle of a small letter.
Vec2 FindPivotOfGlyphs(std::span<const TextLayout::Glyph> glyphs, float lineHeight) {
  constexpr float kMiddlePerLine = 0.27f;
  float left = INFINITY;
  float right = -INFINITY;
  for (const TextLayout::Glyph& glyph : glyphs) {
    left = std::min(left, glyph.origin.x + glyph.ink.xMin);
    right = std::max(right, glyph.origin.x + glyph.ink.xMax);
  }
  return {(left + right) / 2, glyphs.front().origin.y - lineHeight * kMiddlePerLine};
}

// The layout's y runs downwards, and an effect's upwards.
GlyphPose MakeGlyphPose(const GlyphState& state, Vec2 pivot, Vec3 ownColor) {
  const SinCos turn = SinCosDegrees(-state.angle);
  GlyphPose pose{Vec2(turn.cos, turn.sin) * state.scale};
  pose.origin = pivot - pose.xAxis * pivot.x - pose.GetYAxis() * pivot.y +
                Vec2(state.offset.x, -state.offset.y);
  pose.paint = state.color;
  pose.isPainted = state.color != ownColor;
  pose.opacity = Clamp01(state.opacity);
  return pose;
}

}  // namespace

std::span<const GlyphPose> GlyphPoser::Pose(const TextLayout& layout, const std::string& text,
                                            const Typewriter& typewriter) {
  const Moment now{TextEffects::Get().GetTime(), layout.version,
                   std::min<size_t>(typewriter.GetShown(), layout.glyphs.size())};
  if (std::exchange(mPosedAt, now) == now) return mPoses;

  // A script's effect may draw this very text, so the poses are made outside the member.
  std::vector<GlyphPose> poses = std::exchange(mPoses, {});
  poses.assign(now.count, {});
  TextEffects::Runner runner;
  GlyphState place;
  for (size_t first = 0, end = 0; first < now.count; first = end) {
    ++place.index;
    end = FindMovingUnitEnd(layout, text, first);
    const TextLayout::Span& span = layout.spans[layout.glyphs[first].span];
    if (span.effectUse == 0 || !span.style) continue;
    place.size = span.line.height;
    place.color = UnpackColor(span.color.value_or(span.style->GetColor()));
    const Vec2 pivot =
        FindPivotOfGlyphs(std::span(layout.glyphs).subspan(first, end - first), place.size);

    GlyphState state = place;
    for (uint32_t number = span.effectUse; number != 0;) {
      const EffectUse use = layout.rich->effectUses[number - 1];
      state.time = now.time * use.speed;
      state.age = typewriter.GetAge(first, now.time) * use.speed;
      state.strength = use.strength;
      if (!runner.Apply(use.effect, state) || layout.version != now.layoutVersion) return {};
      number = use.outer;
    }
    std::fill_n(&poses[first], std::min(end, now.count) - first,
                MakeGlyphPose(state, pivot, place.color));
  }
  mPoses = std::move(poses);
  return mPoses;
}

}  // namespace tuff
