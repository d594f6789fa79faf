#include "moai/text/TextEffects.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "moai/text/MarkupParser.h"

namespace tuff {
namespace {

// The share of a cycle that a character has reached. Each lags behind the one before it.
float PhaseOfGlyph(const GlyphState& glyph, double cyclesPerSecond, double lag) {
  const double cycles = glyph.time * cyclesPerSecond - glyph.index * lag;
  return static_cast<float>(cycles - std::floor(cycles));
}

float SwingOfGlyph(const GlyphState& glyph, double cyclesPerSecond, double lag) {
  return SinCosDegrees(360 * PhaseOfGlyph(glyph, cyclesPerSecond, lag)).sin * glyph.strength;
}

// Falls from 1 to 0 in the first seconds after the character is typed.
float YouthOfGlyph(const GlyphState& glyph, double seconds) {
  return 1 - Clamp01(static_cast<float>(std::abs(glyph.age) / seconds));
}

void WaveGlyph(GlyphState& glyph) {
  glyph.offset.y += 0.1f * glyph.size * SwingOfGlyph(glyph, 1, 0.1);
}

void PulseGlyph(GlyphState& glyph) { glyph.scale *= 1 + 0.15f * SwingOfGlyph(glyph, 1, 0.06); }

// Hashes the time, so it takes no numbers from the game's random generators.
void ShakeGlyph(GlyphState& glyph) {
  constexpr double kJoltsPerSecond = 20;
  auto bits = static_cast<uint32_t>(ToInt(std::fmod(glyph.time * kJoltsPerSecond, 1e9)));
  bits = bits * 0x9E3779B9U + glyph.index;
  for (const uint32_t factor : {0x85EBCA6BU, 0xC2B2AE35U, 0x27D4EB2FU})
    bits = (bits ^ bits >> 15U) * factor;
  const Vec2 jolt = Vec2(bits >> 24U, bits >> 16U & 0xFFU) / 127.5f - 1.f;
  glyph.offset += jolt * (0.05f * glyph.size * glyph.strength);
}

void PaintGlyphInRainbow(GlyphState& glyph) {
  const float hue = PhaseOfGlyph(glyph, 0.4, 0.08);
  const auto channel = [&](float degrees) {
    return Clamp01(0.7f + 0.5f * SinCosDegrees(360 * hue + degrees).cos);
  };
  glyph.color +=
      (Vec3(channel(0), channel(120), channel(240)) - glyph.color) * Clamp01(glyph.strength);
}

void FadeGlyphIn(GlyphState& glyph) {
  glyph.opacity *= 1 - Clamp01(glyph.strength) * YouthOfGlyph(glyph, 0.3);
}

void PopGlyphIn(GlyphState& glyph) {
  const float youth = YouthOfGlyph(glyph, 0.2);
  glyph.scale *= 1 + glyph.strength * youth * youth;
}

using GlyphField = std::pair<const char*, float*>;

std::array<GlyphField, 8> ListChangeableFields(GlyphState& glyph) {
  return {{{"x", &glyph.offset.x},
           {"y", &glyph.offset.y},
           {"scale", &glyph.scale},
           {"angle", &glyph.angle},
           {"r", &glyph.color.r},
           {"g", &glyph.color.g},
           {"b", &glyph.color.b},
           {"opacity", &glyph.opacity}}};
}

std::array<std::pair<const char*, double>, 5> ListGivenFields(const GlyphState& glyph) {
  return {{{"time", glyph.time},
           {"age", glyph.age},
           {"index", glyph.index},
           {"size", glyph.size},
           {"strength", glyph.strength}}};
}

// Returns a key of the table that is no field of a glyph.
std::optional<std::string> FindStrayField(const USLuaState& state, int table) {
  GlyphState glyph;
  const auto changeable = ListChangeableFields(glyph);
  const auto given = ListGivenFields(glyph);
  const USLuaScope scope(state);
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    const auto key = state.GetValue<std::string>(-2, "?");
    const auto isKey = [&](const auto& field) { return key == field.first; };
    if (std::none_of(changeable.begin(), changeable.end(), isKey) &&
        std::none_of(given.begin(), given.end(), isKey)) {
      return key;
    }
  }
  return std::nullopt;
}

}  // namespace

TextEffects::TextEffects()
    : mEffects{{"wave", WaveGlyph},   {"shake", ShakeGlyph}, {"pulse", PulseGlyph},
               {"fade", FadeGlyphIn}, {"pop", PopGlyphIn},   {"rainbow", PaintGlyphInRainbow}} {}

void TextEffects::Define(const std::string& name, USLuaFunction function) {
  constexpr size_t kLongestName = 64;
  if (name.empty() || name.size() > kLongestName ||
      name.find_first_of("<>/:, \t\r\n") != std::string::npos) {
    USRefuse<"textEffect.name", R"(an effect's name is one word such as "wobble", got "{:.100}")">(
        name);
  }
  if (IsReservedTagName(name))
    USRefuse<"textEffect.reserved", "<{}> is a tag of its own, and cannot be an effect">(name);
  auto effect = std::find_if(mEffects.begin(), mEffects.end(),
                             [&](const Effect& each) { return each.name == name; });
  if (effect == mEffects.end()) effect = mEffects.insert(effect, {name});
  effect->script = USLuaRef(function);
  ++mVersion;
}

std::optional<uint32_t> TextEffects::FindNumber(std::string_view name) const {
  for (uint32_t number = 0; number < mEffects.size(); ++number) {
    const Effect& effect = mEffects[number];
    if (effect.name == name && (effect.builtIn || effect.script)) return number;
  }
  return std::nullopt;
}

bool TextEffects::Runner::Apply(uint32_t effect, GlyphState& glyph) {
  if (const Effect& chosen = mEffects.mEffects[effect]; !chosen.script) {
    if (chosen.builtIn) chosen.builtIn(glyph);
    return true;
  }
  return CallScript(effect, glyph);
}

bool TextEffects::Runner::CallScript(uint32_t effect, GlyphState& glyph) {
  if (mTable == 0) {
    lua_createtable(mScope, 0, 16);
    mTable = lua_gettop(mScope);
  }
  const auto set = [&](const char* key, double value) {
    lua_pushstring(mScope, key);
    lua_pushnumber(mScope, value);
    lua_rawset(mScope, mTable);
  };
  const std::array<GlyphField, 8> fields = ListChangeableFields(glyph);
  for (const auto& [key, value] : ListGivenFields(glyph)) set(key, value);
  for (const auto& [key, value] : fields) set(key, *value);

  const USLuaScope call(static_cast<lua_State*>(mScope));
  mEffects.mEffects[effect].script.Push(call);
  lua_pushvalue(call, mTable);
  if (!call.DebugCall(1, 0)) return false;

  // The script may have defined effects, so this reference is taken only now.
  const std::string& name = mEffects.mEffects[effect].name;
  for (const auto& [key, value] : fields) {
    *value = call.GetField<float>(mTable, key, NAN);
    if (std::isfinite(*value)) continue;
    USWarn<"textEffect.notFinite", "the text effect <{}> must leave a finite number in glyph.{}">(
        name, key);
    return false;
  }
  if (std::exchange(mCheckedEffect, effect) == effect) return true;
  const std::optional<std::string> stray = FindStrayField(call, mTable);
  if (!stray) return true;
  USWarn<"textEffect.field",
         "the text effect <{}> sets glyph.{:.100}; the fields are x, y, scale, angle, r, g, b, "
         "opacity">(name, *stray);
  return false;
}

}  // namespace tuff
