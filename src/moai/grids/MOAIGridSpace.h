#pragma once

#include <optional>
#include <span>
#include <vector>

#include "moai/core/ShapeStamp.h"
#include "moai/grids/GridLayout.h"
#include "moai/grids/TileFlags.h"
#include "uslua/uslua.h"

// A lattice of cells with nothing in them.
class MOAIGridSpace : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIGridSpace)

  MOAIGridSpace();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;

  const tuff::GridLayout& GetLayout() const { return mLayout; }
  // The version changes with every edit of the layout or of the cells.
  uint64_t GetGridVersion() const { return mGridVersion; }
  // The addresses of the cells that have been edited since that version. Nothing if more has
  // changed, or too many to remember.
  std::optional<std::span<const uint32_t>> ListEditsSince(uint64_t version) const;
  tuff::ShapeStamp& GetLayoutStamp() { return mLayoutStamp; }

  // Discards what the cells hold. Refuses the call if they would need too much memory.
  void Resize(const tuff::GridLayout& layout);
  void SetSize(size_t width, size_t height, float cellWidth, float cellHeight, float xOffset,
               float yOffset, std::optional<float> tileWidth, std::optional<float> tileHeight);
  // Sets everything but repetition from a nominal tile and the gap between tiles.
  void Init(tuff::GridShape shape, size_t width, size_t height, tuff::Vec2 tile, tuff::Vec2 gutter);
  void SetShape(tuff::GridShape shape);
  void SetRepeat(bool repeatX, std::optional<bool> repeatY);

 protected:
  // Makes room for that many default cells, or refuses the call and changes nothing.
  virtual void ResetCells(size_t /*count*/) {}
  virtual void OnLayoutChanged() {}
  void MarkGridEdited() {
    ++mGridVersion;
    mEditedCells.clear();
  }
  void MarkCellEdited(uint32_t address);

  // Scripts count from 1.
  static tuff::Cell ScriptCell(int x, int y) { return {int64_t{x} - 1, int64_t{y} - 1}; }

 private:
  void MarkLayoutEdited();

  tuff::GridLayout mLayout;
  uint64_t mGridVersion = 0;
  std::vector<uint32_t> mEditedCells;  // One for each of the latest versions.
  tuff::ShapeStamp mLayoutStamp;
};
