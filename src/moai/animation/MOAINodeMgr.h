#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/MOAIContext.h"

// Nodes waiting for an update, in the order in which they were first marked in this step. Props of
// equal priority are drawn in this order, so it must stay first in, first out.
class MOAINodeMgr : public tuff::Service<MOAINodeMgr> {
 public:
  // The node phase. Nodes marked meanwhile are updated too, unless they have had their turn.
  void Update();

 private:
  friend class MOAINode;
  using State = MOAINode::State;

  struct Visit {
    MOAINode* node;
    bool sourcesDone;
  };

  bool Enqueue(MOAINode& node);
  void MarkDependents(const MOAINode& node);
  void ForceUpdate(MOAINode& node);
  void UpdateWithSources(MOAINode& node, State afterwards);
  void UpdateSourcesFirst(MOAINode& node, State afterwards);
  static void UpdateAlone(MOAINode& node, State afterwards);
  void Forget(MOAINode& node);

  // Null where a node was deleted. Past mCount it still has the last step's nodes, which may be
  // gone but are a good guess at what to prefetch, as games touch their objects in a steady order.
  std::vector<MOAINode*> mQueue;
  size_t mCount = 0;
  size_t mNext = 0;
  // A node's place in the queue counts only if it was taken in this step, which saves a pass to
  // reset them all.
  uint32_t mStep = 1;
  std::vector<MOAINode*> mToMark;
  std::vector<Visit> mToUpdate;
};
