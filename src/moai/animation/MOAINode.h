#pragma once

#include "moai/animation/MOAIAttrOp.h"
#include "moai/core/MOAIEventSource.h"

class MOAINodeMgr;

// A vertex of the dependency graph. Setters change a node's own values and *mark* it; derived state
// changes when it *updates*, after its sources. Derive from it virtually.
class TUFF_API MOAINode : public virtual MOAIInstanceEventSource {
 public:
  enum : uint32_t { EVENT_UPDATE = 0 };

  struct AttrSource {
    MOAINode* node;
    AttrId attr;
  };

  MOAINode();
  ~MOAINode() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Marks the node and everything that depends on it.
  void ScheduleUpdate() {
    if (mState != State::Marked || mGainedDependents) Mark();
  }
  bool IsUpdateScheduled() const { return mState == State::Marked; }
  // Updates now, after any marked sources. Dependents wait for the node phase.
  void ForceUpdate();

  // Returns whether the node has the attribute; see MOAIAttrOp. It must not call Lua.
  virtual bool ApplyAttrOp(AttrId id, MOAIAttrOp& op);

  bool HasAttr(AttrId id) { return ReadAttr(id).has_value(); }
  std::optional<tuff::AttrValue> ReadAttr(AttrId id);
  // Applies a SET or an ADD, and marks. A link to the attribute stays.
  void WriteAttr(AttrId id, MOAIAttrOp::Type type, const tuff::AttrValue& value);

  // These refuse an id that the node lacks. SetAttr removes the attribute's link.
  double GetAttr(AttrId id);
  void SetAttr(AttrId id, double value);

  // A link keeps its source alive. One that would close a cycle is refused.
  void SetAttrLink(AttrId id, MOAINode& source, AttrId sourceId);
  void ClearAttrLink(AttrId id);
  std::optional<AttrSource> GetAttrLink(AttrId id) const;

  // A node link orders two updates, and passes no value.
  void SetNodeLink(MOAINode& source);
  void ClearNodeLink(MOAINode& source);
  // The nodes that have a link of either kind to this one.
  std::vector<MOAINode*> GetDependents() const;

 protected:
  struct TraitLink {
    AttrId id;
    AttrId sourceId;
  };

  void OnSetListener() override { mNeedsCare = true; }

  // Recomputes derived state. Sources are up to date, and linked values have been copied.
  virtual void OnDepNodeUpdate() {}

  // Links the traits that `parent` has and clears the others, without marking.
  void InheritFrom(MOAINode* parent, std::initializer_list<TraitLink> traits);

  // Whether anything but OnDepNodeUpdate would notice an update.
  bool IsUpdateObserved() const { return mOutgoing || mIncoming || FindListener(EVENT_UPDATE); }
  // Called before the node gains an edge, at either end.
  virtual void OnLinking() {}

 private:
  friend struct MOAIObjectState;
  friend class MOAINodeMgr;

  enum class State : uint8_t { Idle, Marked, Updating, HadTurn };

  // All links between two nodes share one edge, which is all that marking and ordering read.
  struct Edge : USPooled {
    struct Chain {
      Edge* next;
      Edge** referrer;
    };
    MOAINode* source;
    MOAINode* dependent;
    Chain incoming;
    Chain outgoing;
    Slot slot;
    uint32_t attrLinkCount : 31;
    uint32_t isNodeLink : 1;
  };

  struct AttrLink {
    AttrId id;
    AttrId sourceId;
    Edge* edge;
    bool bound;  // The node reads the source's trait in place.
  };

  void Mark();
  void MarkFirst();
  void CopyLinkedValues();
  void FireUpdateEvent();

  Edge* FindEdge(const MOAINode& source) const;
  Edge& AffirmEdge(MOAINode& source);
  void DropEdgeIfUnused(Edge& edge);
  static void DeleteEdge(Edge& edge);
  const AttrLink* FindLink(AttrId id) const;
  void RefuseCycle(AttrId id, MOAINode& source, AttrId sourceId);
  bool InheritsFrom(const MOAINode& ancestor, AttrId trait) const;
  std::vector<AttrLink>::iterator PlaceOfLink(AttrId id) const;
  void Link(AttrId id, MOAINode& source, AttrId sourceId);
  bool Unlink(AttrId id);
  void ForgetSource(Edge& edge);

  MOAINodeMgr* mManager = nullptr;  // Null until the first mark.
  Edge* mIncoming = nullptr;
  Edge* mOutgoing = nullptr;
  uint32_t mQueuedInStep = 0;
  uint32_t mQueuePosition = 0;
  State mState = State::Idle;
  bool mCopiesValues = false;
  bool mNeedsCare = false;                        // It may have listeners, or be halted.
  bool mGainedDependents = false;                 // True if it has gained one since its mark.
  std::unique_ptr<std::vector<AttrLink>> mLinks;  // Sorted by id.
};
