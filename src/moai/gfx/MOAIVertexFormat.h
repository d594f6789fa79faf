#pragma once

#include "moai/gfx/VertexLayout.h"
#include "uslua/uslua.h"

// A vertex layout that a script declares, attribute by attribute.
class MOAIVertexFormat : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIVertexFormat)

 public:
  MOAIVertexFormat();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Slots count from 1.
  void DeclareAttribute(int slot, int type, int components, bool normalized);
  void DeclareCoord(int slot, int type, int components);

  const tuff::VertexLayout& GetLayout() const { return mLayout; }
  // It has no components until DeclareCoord.
  const tuff::VertexAttribute& GetCoord() const { return mCoord; }

 private:
  tuff::VertexLayout mLayout;
  tuff::VertexAttribute mCoord;
};
