#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tuff {

class StyleTable;

// One tag of an effect. Those that are open at a place in the text form a chain.
struct EffectUse {
  uint32_t effect;  // Its number in TextEffects.
  float strength;
  float speed;
  uint32_t outer;  // The use around this one, counted from 1, or 0 for none.
};

struct MarkupStyle {
  std::string_view name;          // Empty for the default style.
  std::optional<uint32_t> color;  // Replaces the style's own; see PackColor.
  uint32_t effectUse = 0;         // The innermost, counted from 1, or 0 for none.
  float pace = 1;                 // Multiplies the typewriter's speed.

  bool operator==(const MarkupStyle&) const = default;
};

// Bytes of a text that have no tags among them, or the bytes of one tag that stands alone.
struct MarkupRun {
  enum class Kind : uint8_t { Text, Icon, Action, Pause, Cue };

  bool IsPicture() const { return kind == Kind::Icon || kind == Kind::Action; }
  bool IsForTypewriter() const { return kind == Kind::Pause || kind == Kind::Cue; }

  size_t begin = 0;
  size_t end = 0;
  MarkupStyle style;
  Kind kind = Kind::Text;
  std::string_view name{};  // Of the icon, the action or the cue.
  float amount = 1;         // A picture's scale, or a pause's seconds.
};

// Splits a text at its tags: <name>, <c:HEX>, <speed:N> and effects push a style, </> pops one, and
// << is one <. Whatever is not a tag is text, and so is a tag with a wrong value.
class MarkupParser {
 public:
  // The text must outlive the runs. Without `styles`, every name is taken for a style's. If it
  // `showsUnknownTags`, a tag that names nothing or closes nothing is text.
  void Start(std::string_view text, bool obeysTags = true, const StyleTable* styles = nullptr,
             bool showsUnknownTags = false);
  // The next run, which is never empty, or nothing at the end.
  std::optional<MarkupRun> Next();

  const std::vector<EffectUse>& GetEffectUses() const { return mEffectUses; }
  // Whether a tag so far is, or might one day be, more than a style or a colour.
  bool HasRichTags() const { return mHasRichTags; }
  // Warns of the tag in these bytes, unless the text has had a warning.
  void Complain(size_t begin, size_t end, std::string_view cause);

 private:
  enum class Verdict : uint8_t { Obeyed, Unknown, Wrong };

  std::optional<size_t> ApplyTag(size_t open);
  bool MayClose(std::string_view name) const;
  Verdict ApplyRichTag(size_t begin, size_t end);
  bool PushEffect(uint32_t effect, float strength, float speed);
  size_t FindTagStop(size_t from);
  MarkupStyle GetCurrentStyle() const { return mStack.empty() ? MarkupStyle() : mStack.back(); }

  std::string_view mText;
  size_t mPosition = 0;
  size_t mTagStop = 0;
  std::vector<MarkupStyle> mStack;
  std::vector<EffectUse> mEffectUses;
  std::optional<MarkupRun> mLoneTag;  // Waits until the text before it has been returned.
  const StyleTable* mStyles = nullptr;
  bool mObeysTags = true;
  bool mShowsUnknownTags = false;
  bool mHasRichTags = false;
  bool mHasComplained = false;
};

// Whether a tag of this name has a meaning of its own, so that no effect may take the name.
bool IsReservedTagName(std::string_view name);

// Makes a text show as it is among markup.
std::string EscapeMarkup(std::string_view text);

}  // namespace tuff
