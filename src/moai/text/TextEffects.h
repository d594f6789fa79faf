#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/core/Math.h"

namespace tuff {

// One character as effects see it. The first five members tell them where and when it is, and they
// change the others.
struct GlyphState {
  double time = 0;     // Seconds, times the speed of the effect's tag.
  double age = 0;      // The same, since the typewriter showed the character.
  uint32_t index = 0;  // On the page, from 1.
  float size = 0;      // The height of its line.
  float strength = 1;

  Vec2 offset{0};  // With y upwards.
  float scale = 1;
  float angle = 0;  // Degrees, anticlockwise.
  Vec3 color{1};
  float opacity = 1;
};

// The effects that tags can name, and the time by which they and animated icons run.
class TextEffects : public Service<TextEffects> {
 public:
  TextEffects();

  // The loop calls this in each step, so effects stop with the game and repeat in a replay.
  void Advance(double step) { mTime += step; }
  double GetTime() const { return mTime; }

  // A nil function removes the script's effect, and brings back a built-in one of that name.
  void Define(const std::string& name, USLuaFunction function);
  // An effect keeps its number.
  std::optional<uint32_t> FindNumber(std::string_view name) const;
  // Rises with each definition.
  uint64_t GetVersion() const { return mVersion; }

  // Applies effects to the characters of one text. Scripts' effects share a table, which it holds.
  class Runner {
   public:
    // Returns false if a script's effect has failed, which has then been reported.
    bool Apply(uint32_t effect, GlyphState& glyph);

   private:
    bool CallScript(uint32_t effect, GlyphState& glyph);

    TextEffects& mEffects = Get();
    USLuaScope mScope;
    int mTable = 0;  // Its place on the stack, once it has been made.
    std::optional<uint32_t> mCheckedEffect;
  };

 private:
  struct Effect {
    std::string name;
    void (*builtIn)(GlyphState&) = nullptr;
    USLuaRef script{};
  };

  std::vector<Effect> mEffects;
  uint64_t mVersion = 0;
  double mTime = 0;
};

}  // namespace tuff
