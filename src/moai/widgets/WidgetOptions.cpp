#include "moai/widgets/WidgetOptions.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "moai/content/MOAISpriteDeck.h"
#include "moai/core/HexColor.h"
#include "moai/core/Parsing.h"
#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/resources/MOAIResourceMgr.h"
#include "moai/text/MOAIFont.h"

namespace tuff {
namespace {

constexpr float kLongestLength = 1e6f;
constexpr size_t kMostOptionTexts = 1000;

std::string DescribeOption(const USLuaState& state, int index) {
  if (state.IsType(index, LUA_TNUMBER)) return fmt::format("{}", state.GetValue(index, 0.0));
  if (!state.IsType(index, LUA_TSTRING)) return state.Describe(index);
  return fmt::format("\"{:.100}\"", state.GetValue<std::string_view>(index, {}));
}

USRef<MOAIDeck> MakeDeckOfTexture(MOAITextureBase& texture) {
  const USRef<MOAIGfxQuad2D> quad = USNew<MOAIGfxQuad2D>();
  const Vec2 size(texture.GetSize());
  quad->SetTexture(&texture);
  quad->SetPositions(TexturedQuad::CornersOf({0, 0, size.x, size.y}));
  if (texture.IsBottomUp()) quad->SetUVs(TexturedQuad::CornersOf({0, 0, 1, 1}));
  return quad.Get();
}

std::optional<uint32_t> FindAtlasIndex(const AtlasData& atlas, std::string_view name) {
  if (const auto frame = atlas.frameNumbers.find(name); frame != atlas.frameNumbers.end())
    return frame->second + 1;
  const auto clip = atlas.clips.find(name);
  if (clip == atlas.clips.end() || clip->second.steps.empty()) return std::nullopt;
  return clip->second.steps.front().index;
}

}  // namespace

WidgetOptions::WidgetOptions(USLuaObject& owner, const USLuaValue& table,
                             const WidgetPalette& palette, bool applies, std::string prefix)
    : mOwner(owner), mPalette(palette), mPrefix(std::move(prefix)), mApplies(applies) {
  if (table.GetType() != LUA_TTABLE) return;
  mScope.Push(table);
  mIndex = mScope.GetTop();
}

void WidgetOptions::SetOnly(const char* key, const USLuaValue& value) {
  mScope.Push(value);
  mIndex = mScope.GetTop();
  mOnlyKey = key;
}

USLuaValue WidgetOptions::Find(const char* key) {
  if (mIndex == 0) return {};
  if (mOnlyKey) {
    mLastFound = std::strcmp(key, mOnlyKey) == 0 ? mIndex : 0;
    return {mScope, mLastFound};
  }
  mAskedKeys.push_back(key);
  USLuaReserveStack(mScope, 1);
  mScope.PushField(mIndex, key);
  if (!mScope.IsNil(-1)) {
    mLastFound = mScope.GetTop();
    return {mScope, mLastFound};
  }
  lua_pop(mScope, 1);
  mLastFound = 0;
  return {};
}

void WidgetOptions::RefuseUnknownKeys() const {
  if (mIndex == 0 || mOnlyKey) return;
  for (lua_pushnil(mScope); lua_next(mScope, mIndex) != 0; lua_pop(mScope, 1)) {
    const auto name = mScope.GetValue<std::string_view>(-2, {});
    if (std::find(mAskedKeys.begin(), mAskedKeys.end(), name) != mAskedKeys.end()) continue;
    std::vector<std::string_view> keys(mAskedKeys.begin(), mAskedKeys.end());
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    const std::string shown = mScope.IsType(-2, LUA_TSTRING)
                                  ? fmt::format("\"{}{:.100}\"", mPrefix, name)
                                  : DescribeOption(mScope, mScope.GetTop() - 1);
    USRefuse<"widget.unknownOption", "unknown option {}; the options are {}">(
        shown, fmt::join(keys, ", "));
  }
}

void WidgetOptions::Refuse(const char* key, std::string_view expected) const {
  if (mLastFound == 0) USRefuse<"widget.option", "{} must be {}">(Qualify(key), expected);
  USRefuse<"widget.optionValue", "{} must be {}, got {}">(Qualify(key), expected,
                                                          DescribeOption(mScope, mLastFound));
}

USLuaValue WidgetOptions::FindOfType(const char* key, int type, const char* expected) {
  const USLuaValue value = Find(key);
  if ((value || (mOnlyKey && value.index != 0)) && value.GetType() != type) Refuse(key, expected);
  return value;
}

USLuaValue WidgetOptions::FindTable(const char* key) {
  return FindOfType(key, LUA_TTABLE, "a table");
}

std::optional<bool> WidgetOptions::FindFlag(const char* key) {
  const USLuaValue value = FindOfType(key, LUA_TBOOLEAN, "true or false");
  return value ? std::optional(mScope.GetValue(value.index, false)) : std::nullopt;
}

std::optional<double> WidgetOptions::FindNumber(const char* key) {
  constexpr double kLargest = 1e15;
  const USLuaValue value = FindOfType(key, LUA_TNUMBER, "a number");
  if (!value) return std::nullopt;
  const double number = mScope.GetValue(value.index, 0.0);
  if (!(std::abs(number) <= kLargest)) Refuse(key, "a number from -1e15 to 1e15");
  return number;
}

std::optional<int> WidgetOptions::FindCount(const char* key, int least, int most) {
  const std::optional<double> number = FindNumber(key);
  if (!number) return std::nullopt;
  if (*number < least || *number > most || *number != std::floor(*number))
    Refuse(key, fmt::format("a whole number from {} to {}", least, most));
  return static_cast<int>(*number);
}

void WidgetOptions::Seconds(const char* key, double& member) {
  const std::optional<double> seconds = FindNumber(key);
  if (seconds && *seconds < 0) Refuse(key, "0 or more");
  KeepGiven(seconds, member);
}

std::optional<std::string> WidgetOptions::FindString(const char* key) {
  const USLuaValue value = FindOfType(key, LUA_TSTRING, "a string");
  if (!value) return std::nullopt;
  const auto text = mScope.GetValue<std::string_view>(value.index, {});
  if (text.size() > kLongestWidgetText) Refuse(key, "at most 64 KiB long");
  return std::string(text);
}

std::optional<std::vector<std::string>> WidgetOptions::FindStrings(const char* key) {
  constexpr const char* kExpected = "an array of up to 1000 strings";
  const USLuaValue table = FindOfType(key, LUA_TTABLE, kExpected);
  if (!table) return std::nullopt;
  const size_t count = lua_objlen(mScope, table.index);
  if (count > kMostOptionTexts) Refuse(key, kExpected);
  std::vector<std::string> texts;
  for (size_t position = 1; position <= count; ++position) {
    mScope.PushField(table.index, position);
    if (!mScope.IsType(-1, LUA_TSTRING) || lua_objlen(mScope, -1) > kLongestWidgetText)
      Refuse(key, kExpected);
    texts.push_back(mScope.GetValue<std::string>(-1, {}));
    lua_pop(mScope, 1);
  }
  return texts;
}

void WidgetOptions::Callback(const char* key, USLuaCallback& member) {
  const USLuaValue value = Find(key);
  if (!value) return;
  const bool clears = !mScope.GetValue(value.index, true);
  if (!clears && value.GetType() != LUA_TFUNCTION) Refuse(key, "a function");
  if (mApplies) member.Set(mOwner, clears ? USLuaValue() : value);
}

WidgetLength WidgetOptions::ReadLength(const char* key, int index) const {
  WidgetLength length{mScope.GetValue<float>(index, NAN)};
  if (const auto text = mScope.GetValue<std::string_view>(index, {}); text.ends_with("em")) {
    length.isInEms = true;
    if (!ParseReal(text.substr(0, text.size() - 2), length.amount)) length.amount = NAN;
  }
  if (!(length.amount >= 0 && length.amount <= kLongestLength))
    Refuse(key, R"(a length from 0 to 1e6, such as 12 or "1.5em")");
  return length;
}

std::optional<WidgetLength> WidgetOptions::FindLength(const char* key) {
  const USLuaValue value = Find(key);
  return value ? std::optional(ReadLength(key, value.index)) : std::nullopt;
}

std::optional<WidgetInsets> WidgetOptions::FindInsets(const char* key) {
  const USLuaValue value = Find(key);
  if (!value) return std::nullopt;
  WidgetInsets insets;
  if (value.GetType() != LUA_TTABLE) {
    insets.fill(ReadLength(key, value.index));
    return insets;
  }
  const size_t count = lua_objlen(mScope, value.index);
  if (count != 2 && count != insets.size()) Refuse(key, "a length, or an array of 2 or 4");
  for (size_t side = 0; side < insets.size(); ++side) {
    mScope.PushField(value.index, side % count + 1);
    insets.at(side) = ReadLength(key, mScope.GetTop());
    lua_pop(mScope, 1);
  }
  return insets;
}

std::optional<Color> WidgetOptions::FindColor(const char* key) {
  const USLuaValue value = Find(key);
  if (!value) return std::nullopt;
  const auto text = mScope.GetValue<std::string_view>(value.index, {});
  if (const auto named = mPalette.find(text); named != mPalette.end()) return named->second;
  Color color(NAN);
  if (const std::optional<Color> hex = FindHexColor(text)) {
    color = *hex;
  } else if (value.GetType() == LUA_TTABLE) {
    for (int channel = 0; channel < 4; ++channel)
      color[channel] = mScope.GetField<float>(value.index, channel + 1, channel == 3 ? 1 : NAN);
  }
  for (int channel = 0; channel < 4; ++channel) {
    if (!(color[channel] >= 0 && color[channel] <= 1))
      Refuse(key, R"(a colour, such as "#f80", "accent" or { 1, 0.5, 0 })");
  }
  return color * Color(Vec3(color.a), 1);
}

std::optional<size_t> WidgetOptions::FindChoice(const char* key,
                                                std::span<const std::string_view> names) {
  const USLuaValue value = Find(key);
  if (!value) return std::nullopt;
  const auto found =
      std::find(names.begin(), names.end(), mScope.GetValue<std::string_view>(value.index, {}));
  if (found == names.end()) Refuse(key, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
  return static_cast<size_t>(found - names.begin());
}

USRef<USLuaObject> WidgetOptions::LoadResource(const char* key, const std::string& path) const {
  const Result<USLuaRef> resource = MOAIResourceMgr::Get().Load(path);
  if (!resource) USRefuse<"widget.resource", "{}: {}">(Qualify(key), resource.GetReason());
  return resource->AsObject<USLuaObject>();
}

std::optional<WidgetPicture> WidgetOptions::FindPicture(const char* key) {
  const USLuaValue value = Find(key);
  if (!value) return std::nullopt;
  if (!mScope.GetValue(value.index, true)) return WidgetPicture();
  USRef<USLuaObject> source = mScope.GetLuaObject<USLuaObject>(value.index);
  const auto text = mScope.GetValue<std::string>(value.index, {});
  // A # that comes before the file's ending is part of its name.
  const size_t mark = text.find('#', text.find('.', text.rfind('/', text.rfind('#')) + 1));
  if (!text.empty()) source = LoadResource(key, text.substr(0, mark));
  if (auto* texture = USCast<MOAITextureBase>(source)) source = MakeDeckOfTexture(*texture).Get();
  WidgetPicture picture{USCast<MOAIDeck>(source)};
  // Other decks may run a script while a widget is being measured.
  if (!picture || !(picture.deck->HasQuadTable() || USCast<MOAISpriteDeck>(source)))
    Refuse(key, R"(a texture, a deck of quads, or a path such as "icons.json#sword")");
  if (mark != std::string::npos) {
    const auto* atlas = USCast<MOAISpriteDeck>(source);
    const auto index = atlas ? FindAtlasIndex(atlas->GetAtlas(), text.substr(mark + 1))
                             : std::optional<uint32_t>();
    if (!index) Refuse(key, "the name of a frame or a clip of an atlas");
    picture.index = *index;
  }
  mLoaded.push_back(std::move(source));
  return picture;
}

MOAIFont* WidgetOptions::FindFont(const char* key) {
  const USLuaValue value = Find(key);
  if (!value) return nullptr;
  USRef<USLuaObject> source = mScope.GetLuaObject<USLuaObject>(value.index);
  if (value.GetType() == LUA_TSTRING)
    source = LoadResource(key, mScope.GetValue<std::string>(value.index, {}));
  auto* font = USCast<MOAIFont>(source);
  if (!font) Refuse(key, "a MOAIFont or the path of a font");
  mLoaded.push_back(std::move(source));
  return font;
}

}  // namespace tuff
