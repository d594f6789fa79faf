#include "moai/widgets/MOAITheme.h"

#include <glm/common.hpp>

#include "moai/audio/MOAIUntzSound.h"
#include "moai/data/Sjson.h"
#include "moai/files/FileSystem.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/widgets/Interfaces.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kDefaultThemeSource =
#include "theme.lua.inc"
    ;

constexpr auto kStateNames =
    std::to_array<const char*>({"", "hover", "pressed", "focused", "selected", "disabled"});
constexpr auto kSoundNames = std::to_array<const char*>({"focus", "accept", "change", "back"});

void PushSjson(const USLuaState& state, const SjsonValue& value) {
  using enum SjsonValue::Kind;
  USLuaReserveStack(state, 4);
  if (value.kind == Null) return lua_pushnil(state);
  if (value.kind == Boolean) return lua_pushboolean(state, static_cast<int>(value.number != 0));
  if (value.kind == Number) return lua_pushnumber(state, value.number);
  if (value.kind == String) return lua_pushlstring(state, value.text.data(), value.text.size());
  lua_newtable(state);
  int position = 0;
  for (const SjsonValue& item : value.items) {
    value.kind == Array ? state.Push(++position) : state.Push(item.key);
    PushSjson(state, item);
    lua_rawset(state, -3);
  }
}

std::vector<std::string> ListSortedNames(const USLuaValue& table) {
  std::vector<std::string> names;
  USLuaRef(table).ForEach([&](const USLuaRef& key, const USLuaRef& /*value*/) {
    if (key.GetType() == LUA_TSTRING) names.push_back(key.As<std::string>({}));
  });
  std::sort(names.begin(), names.end());
  return names;
}

// Reads the default theme's table and a game's. The colours of both come first, so that the default
// styles take on the game's.
class ThemeReader {
 public:
  explicit ThemeReader(MOAITheme& theme) : mTheme(theme) {}

  void Read(const USLuaValue& table) {
    const USLuaScope scope;
    scope.Push(CompileLua(kDefaultThemeSource, "=MOAITheme").Call().value_or(USLuaRef()));
    const USLuaValue defaults{scope, scope.GetTop()};
    ReadColors(defaults);
    ReadColors(table);
    const std::vector<std::string> builtIn = ListStyleNames(defaults);
    ReadTable(defaults, builtIn);
    ReadTable(table, builtIn);
  }

  ThemeData data;
  std::vector<USRef<USLuaObject>> assets;

 private:
  static std::vector<std::string> ListStyleNames(const USLuaValue& defaults) {
    std::vector<std::string> names = ListSortedNames(defaults);
    std::erase_if(names, [table = USLuaRef(defaults)](const std::string& name) {
      return name == "colors" || table[name].GetType() != LUA_TTABLE;
    });
    return names;
  }

  void ReadColors(const USLuaValue& table) {
    WidgetOptions theme(mTheme, table, data.colors, true);
    const USLuaValue listed = theme.FindTable("colors");
    const std::vector<std::string> names = ListSortedNames(listed);
    WidgetOptions colors(mTheme, listed, data.colors, true, "colors.");
    for (const std::string& name : names) {
      if (const std::optional<Color> color = colors.FindColor(name.c_str()))
        data.colors[name] = *color;
    }
    colors.RefuseUnknownKeys();
  }

  void ReadTable(const USLuaValue& table, const std::vector<std::string>& builtIn) {
    WidgetOptions theme(mTheme, table, data.colors, true);
    theme.Find("colors");
    ReadFont(theme, data.font);
    theme.Length("size", data.size);
    theme.Seconds("transition", data.transition);
    theme.Seconds("fadeIn", data.fadeIn);
    theme.Seconds("tooltipDelay", data.tooltipDelay);
    ReadSounds(theme.FindTable("sounds"));
    for (const std::string& name : builtIn) ReadStyle(theme, name);
    ReadOwnStyles(theme.FindTable("styles"));
    theme.RefuseUnknownKeys();
  }

  void ReadSounds(const USLuaValue& table) {
    WidgetOptions sounds(mTheme, table, data.colors, true, "sounds.");
    for (size_t sound = 0; sound < kSoundNames.size(); ++sound) {
      const std::optional<std::string> path = sounds.FindString(kSoundNames.at(sound));
      if (!path) continue;
      assets.emplace_back(RequireResource<MOAIUntzSound>(*path, "a sound").Get());
      data.sounds.at(sound) = *path;
    }
    sounds.RefuseUnknownKeys();
  }

  void ReadOwnStyles(const USLuaValue& table) {
    const std::vector<std::string> names = ListSortedNames(table);
    const auto builtIn = data.styles;
    WidgetOptions styles(mTheme, table, data.colors, true, "styles.");
    for (const std::string& name : names) ReadStyle(styles, name, &builtIn);
    styles.RefuseUnknownKeys();
  }

  void ReadStyle(WidgetOptions& parent, const std::string& name,
                 const decltype(ThemeData::styles)* bases = nullptr) {
    const USLuaValue table = parent.FindTable(name.c_str());
    if (!table) return;
    WidgetOptions options(mTheme, table, data.colors, true, parent.Qualify(name.c_str()) + ".");
    const auto [entry, isNew] = data.styles.try_emplace(name);
    WidgetStyle& style = entry->second;
    if (isNew) style.normal.textColor = data.colors["text"];
    if (const auto base = bases ? options.FindString("base") : std::nullopt) {
      if (!bases->contains(*base)) options.Refuse("base", "the name of a built-in style");
      style = bases->find(*base)->second;
    }
    if (ReadImage(options, style.normal.image)) {
      // A skin replaces the drawn shape, in every state.
      style.normal.color = Color(1);
      style.normal.outline = Color(0);
      for (WidgetStyle::Changes& changes : style.states) changes.color = changes.outline = {};
    }
    options.Colour("color", style.normal.color);
    options.Colour("outline", style.normal.outline);
    options.Colour("textColor", style.normal.textColor);
    ReadFont(options, style.font);
    options.Length("size", style.size);
    options.Length("radius", style.radius);
    options.Length("outlineWidth", style.outlineWidth);
    options.Length("gap", style.gap);
    options.Insets("padding", style.padding);
    options.Insets("border", style.border);
    options.Length("imageScale", style.imageScale);
    for (size_t state = 1; state < kWidgetStateCount; ++state)
      ReadChanges(options, kStateNames.at(state), style.states.at(state));
    options.RefuseUnknownKeys();
  }

  void ReadChanges(WidgetOptions& style, const char* name, WidgetStyle::Changes& changes) {
    WidgetOptions options(mTheme, style.FindTable(name), data.colors, true,
                          style.Qualify(name) + ".");
    if (ReadImage(options, changes.image)) changes.color = Color(1);
    options.Colour("color", changes.color);
    options.Colour("outline", changes.outline);
    options.Colour("textColor", changes.textColor);
    options.RefuseUnknownKeys();
  }

  // Returns whether there is now a new image.
  bool ReadImage(WidgetOptions& options, WidgetPicture& image) {
    const std::optional<WidgetPicture> picture = options.FindPicture("image");
    if (!picture) return false;
    image = *picture;
    assets.emplace_back(image.deck.Get());
    return static_cast<bool>(image);
  }

  void ReadFont(WidgetOptions& options, USWeak<MOAIFont>& member) {
    if (MOAIFont* font = options.FindFont("font")) {
      member = font;
      assets.emplace_back(font);
    }
  }

  MOAITheme& mTheme;
};

}  // namespace

WidgetLook WidgetStyle::GetLook(WidgetState state, const std::optional<Color>& color,
                                const std::optional<Color>& textColor) const {
  constexpr float kLighter = 0.12f;
  constexpr float kDarker = 0.8f;
  constexpr float kFainter = 0.45f;
  WidgetLook look = normal;
  look.color = color.value_or(look.color);
  look.textColor = textColor.value_or(look.textColor);
  if (state == WidgetState::Hover || state == WidgetState::Focused) {
    look.color = glm::mix(look.color, Color(look.color.a), kLighter);
  } else if (state == WidgetState::Pressed) {
    look.color *= Color(Vec3(kDarker), 1);
  } else if (state == WidgetState::Disabled) {
    for (Color* each : {&look.color, &look.outline, &look.textColor}) *each *= kFainter;
  }
  // The focus looks like the pointer's hovering, but for what the style says of it.
  for (const WidgetState each :
       {state == WidgetState::Focused ? WidgetState::Hover : state, state}) {
    const Changes& changes = states.at(static_cast<size_t>(each));
    look.color = changes.color.value_or(look.color);
    look.outline = changes.outline.value_or(look.outline);
    look.textColor = changes.textColor.value_or(look.textColor);
    if (changes.image) look.image = changes.image;
  }
  return look;
}

const WidgetStyle& ThemeData::GetStyle(std::string_view name) const {
  const auto found = styles.find(name);
  return (found != styles.end() ? found : styles.find("plain"))->second;
}

}  // namespace tuff

MOAITheme::MOAITheme() { RTTI_SINGLE(MOAINode) }

void MOAITheme::RegisterLuaClass(USLuaState& state) {
  state
      .Function<&MOAITheme::From>("new", "Returns a theme from a table or a file, or the default.",
                                  Opt("source"))
      .Takes("source?: table|string");
}

USRef<MOAITheme> MOAITheme::From(const USLuaValue& source) {
  if (auto* given = source ? source.state.GetLuaObject<MOAITheme>(source.index) : nullptr)
    return given;
  USRef<MOAITheme> theme = USNew<MOAITheme>();
  if (source.GetType() == LUA_TSTRING) {
    const auto path = source.state.GetValue<std::string>(source.index, {});
    theme->mPath = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
    theme->ReadFile();
  } else if (source && source.GetType() != LUA_TTABLE) {
    USRefuse<"theme.type", "a theme must be a table, a path or a MOAITheme, got {}">(
        source.state.Describe(source.index));
  } else {
    theme->Read(source);
  }
  // Only the objects that Lua has seen are told of changed files.
  USLuaScope().Push(*theme);
  return theme;
}

void MOAITheme::Read(const USLuaValue& table) {
  tuff::ThemeReader reader(*this);
  reader.Read(table);
  mAssets.clear();
  for (USLuaObject* asset : reader.assets) mAssets.emplace_back().Set(*this, asset);
  mData = std::make_shared<tuff::ThemeData>(std::move(reader.data));
}

void MOAITheme::ReadFile() {
  constexpr size_t kMostValues = 100000;
  const std::string name = tuff::FileSystem::Get().GetRelativePath(mPath);
  const tuff::Result<std::string> text = tuff::FileSystem::Get().ReadText(mPath);
  if (!text)
    USRefuse<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(name,
                                                                                  text.GetReason());
  const USLuaScope scope;
  try {
    tuff::SjsonOptions limits;
    limits.maxValues = kMostValues;
    tuff::PushSjson(scope, tuff::ParseSjson(*text, limits));
    Read({scope, scope.GetTop()});
  } catch (const tuff::SjsonError& error) {
    USRefuse<"theme.syntax", "{}:{}: {}">(name, error.GetLine(), error.what());
  } catch (const USLuaRefusal& refusal) {
    USRefuse<"theme.problem", "{}: {}">(name, refusal.what());
  }
}

bool MOAITheme::Reload(const tuff::FileChange& change) {
  // Any file may be a translation or a picture that widgets show.
  if (tuff::Interfaces* interfaces = tuff::Interfaces::Find()) interfaces->RestyleAll();
  if (mPath.empty() || !tuff::IsChanged(change, mPath)) return false;
  ReadFile();
  return true;
}

const tuff::StyleTable& MOAITheme::GetTextStyles(MOAIFont& font, float size) {
  // A game may ease a size. The texts of a dropped style are laid out again when next drawn.
  constexpr size_t kMostTextStyles = 256;
  const std::pair<const MOAIFont*, float> key(&font, size);
  if (mTextStyles.size() == kMostTextStyles && !mTextStyles.contains(key)) {
    for (auto& [dropped, table] : mTextStyles) table.Set(*this, {}, nullptr);
    mTextStyles.clear();
  }
  tuff::StyleTable& table = mTextStyles[key];
  if (!table.GetDefault()) {
    const USRef<MOAITextStyle> style = USNew<MOAITextStyle>();
    style->SetFont(&font);
    style->SetSize(size);
    table.Set(*this, {}, style);
  }
  return table;
}
