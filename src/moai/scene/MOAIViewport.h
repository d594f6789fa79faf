#pragma once

#include "moai/core/Bounds.h"
#include "uslua/uslua.h"

// A rectangle of the window, and the number of world units across it.
class MOAIViewport : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIViewport)

 public:
  MOAIViewport();
  void RegisterLuaFuncs(USLuaState& state) override;

  // In pixels from the window's top left.
  const tuff::Rect& GetRect() const { return mRect; }
  void SetRect(const tuff::Rect& rect) { mRect = rect; }
  tuff::Vec2 GetSize() const { return {mRect.Width(), mRect.Height()}; }

  // A zero makes that axis follow the other, and a negative scale flips it.
  void SetScale(float x, float y) { mScale = {x, y}; }
  tuff::Vec2 GetPixelsPerUnit() const;

  // In clip units.
  tuff::Vec2 GetOffset() const { return mOffset; }
  void SetOffset(float x, float y) { mOffset = {x, y}; }
  float GetRotation() const { return mRotation; }
  void SetRotation(float degrees) { mRotation = degrees; }

 private:
  tuff::Rect mRect{0, 0, 1, 1};
  tuff::Vec2 mScale{1};
  tuff::Vec2 mOffset{0};
  float mRotation = 0;
};
