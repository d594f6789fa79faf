#include "moai/text/GlyphSet.h"

#include "uslua/uslua.h"

namespace tuff {

float CheckTextSize(float points, float dpi) {
  const float size = points * dpi / 72;
  if (!(size >= 0 && size <= kMaxTextSize)) {
    USRefuse<"text.size", "a text size of {} pixels is outside 0 to {}">(size, kMaxTextSize);
  }
  return size;
}

GlyphSet::Glyph* GlyphSet::FindInMap(char32_t code) {
  const auto entry = mGlyphs.find(code);
  return entry == mGlyphs.end() ? nullptr : &entry->second;
}

GlyphSet::Glyph& GlyphSet::Add(char32_t code, const GlyphMetrics& metrics, const GlyphPlace& place,
                               std::shared_ptr<GlyphSource> kerningSource) {
  Glyph& glyph = mGlyphs[code];
  glyph.code = code;
  glyph.metrics = metrics;
  glyph.place = place;
  glyph.order = mGlyphs.size();
  glyph.kerningSource = std::move(kerningSource);
  mHasKerning = mHasKerning || glyph.kerningSource;
  if (code < kAsciiCount) mAscii[code] = &glyph;
  return glyph;
}

void GlyphSet::ListKerning(char32_t left, char32_t right, float amount) {
  mListedKerning.try_emplace({left, right}, amount);
  mHasKerning = true;
}

void GlyphSet::ReplaceKerning(const std::shared_ptr<GlyphSource>& source) {
  mListedKerning.clear();
  for (auto& [code, glyph] : mGlyphs) {
    glyph.kerningSource = source;
    glyph.knownKerning.reset();
  }
  mHasKerning = true;
}

float GlyphSet::LearnKerning(Glyph& left, char32_t right) {
  const Glyph* rightGlyph = Find(right);
  if (!rightGlyph) return 0;
  const float amount = LookUpKerning(left, *rightGlyph);
  if (right < kAsciiCount) {
    if (!left.knownKerning) {
      left.knownKerning = std::make_unique<std::array<float, kAsciiCount>>();
      left.knownKerning->fill(NAN);
    }
    (*left.knownKerning)[right] = amount;
  }
  return amount;
}

float GlyphSet::LookUpKerning(const Glyph& left, const Glyph& right) const {
  const Glyph& newer = left.order > right.order ? left : right;
  if (newer.kerningSource) return newer.kerningSource->GetKerning(mSize, left.code, right.code);
  const auto listed = mListedKerning.find({left.code, right.code});
  return listed == mListedKerning.end() ? 0 : listed->second;
}

void GlyphSet::SerializeIn(const USLuaState& state) {
  const USLuaScope scope(state);
  mLine = {state.GetField(-1, "mHeight", 0.f), state.GetField(-1, "mAscent", 0.f)};
  state.PushField(-1, "mGlyphMap");
  if (!state.IsType(-1, LUA_TTABLE)) return;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    if (state.IsType(-2, LUA_TNUMBER) && state.IsType(-1, LUA_TTABLE)) {
      ReadGlyph(state, state.GetValue<uint32_t>(-2, 0));
    }
  }
}

void GlyphSet::ReadGlyph(const USLuaState& state, char32_t code) {
  const USLuaScope scope(state);
  const auto number = [&](const char* key) { return state.GetField(-1, key, 0.f); };
  Add(code,
      {number("mAdvanceX"), number("mBearingX"), number("mBearingY"), number("mWidth"),
       number("mHeight")},
      {state.GetField(-1, "mPageID", kNoGlyphPage), number("mSrcX"), number("mSrcY")});
  state.PushField(-1, "mKernTable");
  for (int slot = 1;; ++slot) {
    state.PushField(-1, slot);
    if (!state.IsType(-1, LUA_TTABLE)) return;
    ListKerning(code, state.GetField<uint32_t>(-1, "mName", 0), number("mX"));
    lua_pop(state, 1);
  }
}

void GlyphSet::SerializeOut(const USLuaState& state) const {
  const USLuaScope scope(state);
  state.SetField(-1, "mSize", mSize);
  state.SetField(-1, "mHeight", mLine.height);
  state.SetField(-1, "mAscent", mLine.ascent);
  state.Push("mGlyphMap");
  lua_newtable(state);
  for (const auto& [code, glyph] : mGlyphs) {
    state.Push(static_cast<uint32_t>(code));
    lua_newtable(state);
    WriteGlyph(state, glyph);
    lua_rawset(state, -3);
  }
  lua_rawset(state, -3);
}

void GlyphSet::WriteGlyph(const USLuaState& state, const Glyph& glyph) const {
  const USLuaScope scope(state);
  state.SetField(-1, "mCode", static_cast<uint32_t>(glyph.code));
  state.SetField(-1, "mPageID", glyph.place.page);
  state.SetField(-1, "mSrcX", glyph.place.x);
  state.SetField(-1, "mSrcY", glyph.place.y);
  state.SetField(-1, "mWidth", glyph.metrics.width);
  state.SetField(-1, "mHeight", glyph.metrics.height);
  state.SetField(-1, "mAdvanceX", glyph.metrics.advance);
  state.SetField(-1, "mBearingX", glyph.metrics.bearingX);
  state.SetField(-1, "mBearingY", glyph.metrics.bearingY);
  if (!mHasKerning) return;

  state.Push("mKernTable");
  lua_newtable(state);
  int pairs = 0;
  for (const auto& [code, next] : mGlyphs) {
    const float amount = LookUpKerning(glyph, next);
    if (amount == 0) continue;
    lua_newtable(state);
    state.SetField(-1, "mName", static_cast<uint32_t>(code));
    state.SetField(-1, "mX", amount);
    state.SetField(-1, "mY", 0);
    lua_rawseti(state, -2, ++pairs);
  }
  if (pairs > 0) lua_rawset(state, -3);
}

}  // namespace tuff
