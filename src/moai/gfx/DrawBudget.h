#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// Bounds the work that nesting can multiply in one frame: a few lines of script can put brushes in
// brushes, or layers in each other, so that the frame would never end.
class DrawBudget : public Service<DrawBudget> {
 public:
  // The number of pieces that entering a layer or a table costs.
  static constexpr size_t kPiecesOfDescent = 256;

  static void Refill() { Get().mSpent = 0; }

  // Returns false if the pieces must not be drawn. The first refusal in a frame warns.
  static bool Spend(size_t pieces) {
    size_t& spent = Get().mSpent;
    if (spent > kPiecesInFrame) return false;
    spent += pieces;
    if (spent <= kPiecesInFrame) return true;
    USWarn<"draw.budget", "a frame has over {} pieces, and the rest is not drawn">(kPiecesInFrame);
    return false;
  }

 private:
  static constexpr size_t kPiecesInFrame = size_t{1} << 24U;

  size_t mSpent = 0;
};

}  // namespace tuff
