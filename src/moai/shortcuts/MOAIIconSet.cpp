#include "moai/shortcuts/MOAIIconSet.h"

#include <algorithm>

#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/shortcuts/Shortcuts.h"

using tuff::TextIcon;

namespace {

std::vector<TextIcon::Step> ListIconSteps(const tuff::AtlasData& atlas, const std::string& name) {
  if (name.empty()) return {{1, 0}};
  // Many packers name a frame after its file.
  for (const std::string& key : {name, name + ".png"}) {
    if (const auto frame = atlas.frameNumbers.find(key); frame != atlas.frameNumbers.end())
      return {{frame->second + 1, 0}};
  }
  std::vector<TextIcon::Step> steps;
  if (const auto clip = atlas.clips.find(name); clip != atlas.clips.end()) {
    for (const auto& [index, seconds] : clip->second.steps) steps.push_back({index, seconds});
  }
  return steps;
}

std::optional<TextIcon> FindIconInDeck(MOAIDeck* deck, const std::string& name) {
  if (!deck) return std::nullopt;
  TextIcon icon{deck, {}, {{1, 0}}};
  if (const auto* sprites = deck->AsType<MOAISpriteDeck>()) {
    const tuff::AtlasData& atlas = sprites->GetAtlas();
    icon.steps = ListIconSteps(atlas, name);
    const auto shown = std::find_if(icon.steps.begin(), icon.steps.end(),
                                    [](const TextIcon::Step& step) { return step.index != 0; });
    if (shown == icon.steps.end() || shown->index > atlas.frames.size()) return std::nullopt;
    icon.frame = sprites->GetWholeFrame(shown->index - 1);
  } else {
    icon.frame = deck->GetBounds(1).GetRect();
  }
  const bool hasArea = icon.frame.Width() > 0 && icon.frame.Height() > 0;
  return hasArea ? std::optional(icon) : std::nullopt;
}

// A path is loaded.
USRef<USLuaObject> ReadIconSource(const USLuaRef& value, std::string_view path) {
  if (value.GetType() != LUA_TSTRING) return value.AsObject<USLuaObject>();
  return tuff::RequireResource<USLuaObject>(std::string(path), "a picture or an atlas");
}

}  // namespace

USRef<MOAIIconSet> MOAIIconSet::Read(const USLuaRef& source) {
  if (source.GetType() == LUA_TNIL) return nullptr;
  USRef<MOAIIconSet> set = USNew<MOAIIconSet>();
  if (source.GetType() != LUA_TTABLE) {
    set->AddAtlas(source);
    return set;
  }
  const size_t atlases = source.GetLength();
  for (size_t i = 1; i <= atlases; ++i) set->AddAtlas(source[i]);
  source.ForEach([&](const USLuaRef& key, const USLuaRef& value) {
    if (key.GetType() == LUA_TSTRING) return set->AddPicture(key.As<std::string>({}), value);
    if (const double index = key.As(0.0); !(index >= 1 && index <= static_cast<double>(atlases)))
      USRefuse<"icons.unnamed", "icons must have names, or be atlases in an array">();
  });
  return set;
}

void MOAIIconSet::NoteAtlas(MOAISpriteDeck& atlas) {
  const auto isSame = [&](const USWeak<MOAISpriteDeck>& known) { return known.Get() == &atlas; };
  if (std::none_of(mReloadable.begin(), mReloadable.end(), isSame))
    mReloadable.emplace_back(&atlas);
}

void MOAIIconSet::AddAtlas(const USLuaRef& value) {
  const USRef<USLuaObject> object = ReadIconSource(value, value.As<std::string>({}));
  auto* atlas = USCast<MOAISpriteDeck>(object.Get());
  if (!atlas)
    USRefuse<"icons.type", R"(icons must be an atlas, or a table such as {{ gem = "gem.png" }})">();
  mAtlases.emplace_back().Set(*this, atlas);
  NoteAtlas(*atlas);
}

void MOAIIconSet::AddPicture(const std::string& name, const USLuaRef& value) {
  const auto path = value.As<std::string>({});
  const size_t hash = std::min(path.rfind('#'), path.size());
  const USRef<USLuaObject> object = ReadIconSource(value, std::string_view(path).substr(0, hash));
  Source& source = mPictures[name];
  source.frame = path.substr(std::min(hash + 1, path.size()));
  if (auto* atlas = USCast<MOAISpriteDeck>(object.Get())) {
    source.deck.Set(*this, atlas);
    NoteAtlas(*atlas);
  } else if (auto* texture = USCast<MOAITextureBase>(object.Get());
             texture && source.frame.empty()) {
    source.deck.Set(*this, tuff::MakeCenteredQuad(*texture, texture->GetSize()).Get());
  }
  if (!FindIconInDeck(source.deck, source.frame)) {
    USRefuse<"icons.picture",
             R"(the icon "{:.100}" must be a picture, or an atlas and a frame that it has, as in )"
             R"("icons.json#gem")">(name);
  }
}

std::optional<TextIcon> MOAIIconSet::Find(std::string_view name) const {
  if (const auto named = mPictures.find(name); named != mPictures.end())
    return FindIconInDeck(named->second.deck, named->second.frame);
  for (const USLuaMember<MOAISpriteDeck>& atlas : mAtlases) {
    if (std::optional<TextIcon> icon = FindIconInDeck(atlas.Get(), std::string(name))) return icon;
  }
  return std::nullopt;
}

uint64_t MOAIIconSet::GetVersion() const {
  uint64_t sum = 0;
  for (const USWeak<MOAISpriteDeck>& atlas : mReloadable) sum += atlas ? atlas->GetLoadCount() : 0;
  return sum;
}
