#pragma once

#include <map>
#include <memory>
#include <string>

#include "moai/animation/MOAINode.h"
#include "moai/files/Reloadable.h"
#include "moai/text/StyleTable.h"
#include "moai/widgets/WidgetOptions.h"

namespace tuff {

enum class WidgetSound : uint8_t { Focus, Accept, Change, Back };

// All that a theme's table gives, on top of the default theme.
struct ThemeData {
  // Returns the plain style for an unknown name.
  const WidgetStyle& GetStyle(std::string_view name) const;

  WidgetPalette colors;
  std::map<std::string, WidgetStyle, std::less<>> styles;
  std::array<std::string, 4> sounds;
  USWeak<MOAIFont> font;
  WidgetLength size{1, true};  // An em here is the size that suits the view.
  double transition = 0;
  double fadeIn = 0;
  double tooltipDelay = 0;
};

}  // namespace tuff

// How widgets look and sound. It is a node only because a table of text styles needs one as owner.
class MOAITheme : public virtual MOAINode, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAITheme)

 public:
  MOAITheme();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& /*state*/) override {}
  bool Reload(const tuff::FileChange& change) override;

  // `source` is a theme, a table, the path of a file, or nil for the default. Faults are refused.
  static USRef<MOAITheme> From(const USLuaValue& source);

  // Widgets share the data, so that a reload cannot free it under them.
  const std::shared_ptr<const tuff::ThemeData>& GetData() const { return mData; }
  const tuff::StyleTable& GetTextStyles(MOAIFont& font, float size);

 private:
  void Read(const USLuaValue& table);
  void ReadFile();

  std::shared_ptr<const tuff::ThemeData> mData;
  std::vector<USLuaMember<USLuaObject>> mAssets;
  std::map<std::pair<const MOAIFont*, float>, tuff::StyleTable> mTextStyles;
  std::string mPath;
};
