#pragma once

#include "moai/decks/MOAIDeck.h"

// Draws and measures its items by calling a script's functions.
class MOAIScriptDeck : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIScriptDeck)

  MOAIScriptDeck();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;
  tuff::Vec2 ComputeReach() override;

  void SetRect(float xMin, float yMin, float xMax, float yMax);

 private:
  template <auto kCallback>
  void SetCallback(USLuaFunction function) {
    (this->*kCallback).Set(*this, function);
    MarkEdited();
  }

  tuff::Rect mRect;
  USLuaCallback mOnDraw;
  USLuaCallback mOnRect;
  USLuaCallback mOnTotalRect;
};
