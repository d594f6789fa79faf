#pragma once

#include "moai/decks/GridPainter.h"
#include "moai/scene/LayerView.h"
#include "moai/scene/MOAIPartition.h"

namespace tuff {

// Culls, sorts and draws one layer's props. It lists them first and then walks the list, so their
// callbacks may change the partition; a prop that has left by its turn is skipped.
class LayerPainter {
 public:
  struct Options {
    SortRule sortRule{SortRule::kPriority};
    bool cullsByBox = true;  // Rather than by the view volume itself.
    bool showsDebugLines = true;
  };

  // The caller must already have given USDrawBuffer the view.
  void Paint(MOAIPartition& partition, const LayerView& view, const Options& options);

 private:
  void Cull(MOAIPartition& partition, const LayerView& view, bool byBox);
  void AddLeavers(const MOAIPartition& partition, const Box& volume);
  // Props with finite bounds are numbered by their positions, and the unlimited ones after them.
  MOAIProp* GetProp(const MOAIPartition& partition, uint32_t number) const;
  // Puts mInView in drawing order.
  void SortByKeys(const MOAIPartition& partition, const SortRule& rule);
  void DrawInView(const MOAIPartition& partition) const;
  size_t DrawLike(const Sprite& drawn, const MOAIDeck& deck, const Sprite* sprites,
                  std::span<const uint32_t> positions) const;
  size_t DrawSprites(const MOAIPartition& partition, size_t first) const;
  void PaintWithCells(const MOAIPartition& partition, const SortRule& rule);

  PropSorter mSorter;
  std::vector<uint32_t> mInView;
  uint32_t mFirstUnlimited = 0;
  std::vector<uint64_t> mEntries;

  // For isometric sorting and expanded grids.
  std::vector<FoundProp> mPieces;
  std::vector<std::optional<Cell>> mPieceCells;
  std::vector<VisibleCell> mCells;
};

}  // namespace tuff
