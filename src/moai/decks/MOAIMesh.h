#pragma once

#include "moai/decks/MOAIDeck.h"

class MOAIIndexBuffer;
class MOAIVertexBuffer;

// A deck that draws its vertex buffer, whichever item is asked for.
class MOAIMesh : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIMesh)

  MOAIMesh();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;
  uint64_t GetShapeStamp() const override;

  void SetIndexBuffer(MOAIIndexBuffer* indices);
  void SetElementLimit(size_t count) { mElementLimit = count; }
  void SetPrimType(int primitive) { mPrimitive = tuff::CheckPrimitive(primitive); }
  void SetPenWidth(float pixels) { mPenWidth = pixels; }
  void SetPointSize(float pixels) { mPointSize = pixels; }

 protected:
  bool PrefersOwnTexture() const override { return true; }

 private:
  USLuaMember<MOAIVertexBuffer> mVertices;
  USLuaMember<MOAIIndexBuffer> mIndices;
  tuff::Primitive mPrimitive = tuff::Primitive::Triangles;
  size_t mElementLimit = SIZE_MAX;
  std::optional<tuff::Box> mBounds;  // Replaces the vertex buffer's.
  float mPenWidth = 1;
  float mPointSize = 1;
};
