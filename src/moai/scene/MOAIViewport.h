#pragma once

#include <optional>

#include "moai/core/Bounds.h"
#include "uslua/uslua.h"

// A rectangle of the window, and the number of world units across it.
class MOAIViewport : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIViewport)

 public:
  enum Fit : uint32_t { FIT_LETTERBOX, FIT_INTEGER, FIT_EXPAND };

  MOAIViewport();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // The rectangle is in pixels from the window's top left.
  tuff::Rect GetRect() const { return mFit ? GetFittedRect() : mRect; }
  void SetRect(const tuff::Rect& rect);
  tuff::Vec2 GetSize() const;
  // A zero makes that axis follow the other, and a negative scale flips it.
  void SetScale(float x, float y);
  tuff::Vec2 GetPixelsPerUnit() const;
  // Shows that many world units, as large as the window allows, until SetRect or SetScale is
  // called.
  void SetFit(float width, float height, Fit fit);
  // The offset is in clip space, where the viewport spans -1 to 1.
  tuff::Vec2 GetOffset() const { return mOffset; }
  void SetOffset(float x, float y) { mOffset = {x, y}; }
  float GetRotation() const { return mRotation; }
  void SetRotation(float degrees) { mRotation = degrees; }

 private:
  friend struct MOAIObjectState;

  float GetFittedZoom() const;
  tuff::Rect GetFittedRect() const;
  void EndFit();

  tuff::Rect mRect{0, 0, 1, 1};
  tuff::Vec2 mScale{1};
  tuff::Vec2 mOffset{0};
  float mRotation = 0;
  std::optional<Fit> mFit;
};
