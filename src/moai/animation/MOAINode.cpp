#include "moai/animation/MOAINode.h"

#include <unordered_set>

#include "moai/animation/MOAINodeMgr.h"
#include "moai/core/Hooks.h"

using tuff::AttrValue;

namespace {

template <class Edge, class Chain>
void ChainEdge(Edge& edge, Chain Edge::*chain, Edge*& head) {
  edge.*chain = {head, &head};
  if (head) (head->*chain).referrer = &(edge.*chain).next;
  head = &edge;
}

template <class Edge, class Chain>
void UnchainEdge(Edge& edge, Chain Edge::*chain) {
  const Chain& links = edge.*chain;
  *links.referrer = links.next;
  if (links.next) (links.next->*chain).referrer = links.referrer;
}

}  // namespace

MOAINode::MOAINode() { RTTI_SINGLE(MOAIInstanceEventSource) }

MOAINode::~MOAINode() {
  if (MOAINodeMgr* manager = MOAINodeMgr::Find()) manager->Forget(*this);
  while (mIncoming) DeleteEdge(*mIncoming);
  while (mOutgoing) mOutgoing->dependent->ForgetSource(*mOutgoing);
}

void MOAINode::FireUpdateEvent() { InvokeListener(EVENT_UPDATE); }

void MOAINode::ForceUpdate() { MOAINodeMgr::Get().ForceUpdate(*this); }

bool MOAINode::ApplyAttrOp(AttrId /*id*/, MOAIAttrOp& /*op*/) { return false; }

std::optional<AttrValue> MOAINode::ReadAttr(AttrId id) {
  MOAIAttrOp op(MOAIAttrOp::GET);
  return ApplyAttrOp(id, op) ? std::optional(op.GetValue()) : std::nullopt;
}

void MOAINode::WriteAttr(AttrId id, MOAIAttrOp::Type type, const AttrValue& value) {
  MOAIAttrOp op(type, value);
  ApplyAttrOp(id, op);
  ScheduleUpdate();
}

double MOAINode::GetAttr(AttrId id) {
  const std::optional<AttrValue> value = ReadAttr(id);
  if (!value)
    USRefuse<"node.noAttribute", "{} has no attribute {}", USLogId::AttributeNotFound>(TypeName(),
                                                                                       id);
  return value->number;
}

void MOAINode::SetAttr(AttrId id, double value) {
  GetAttr(id);
  Unlink(id);
  WriteAttr(id, MOAIAttrOp::SET, AttrValue::Of(value));
}

void MOAINode::SetAttrLink(AttrId id, MOAINode& source, AttrId sourceId) {
  if (!source.HasAttr(sourceId)) return;
  RefuseCycle(id, source, sourceId);
  Link(id, source, sourceId);
  ScheduleUpdate();
}

void MOAINode::ClearAttrLink(AttrId id) {
  if (Unlink(id)) ScheduleUpdate();
}

std::optional<MOAINode::AttrSource> MOAINode::GetAttrLink(AttrId id) const {
  const AttrLink* link = FindLink(id);
  return link ? std::optional(AttrSource{link->edge->source, link->sourceId}) : std::nullopt;
}

void MOAINode::SetNodeLink(MOAINode& source) {
  if (&source != this) AffirmEdge(source).isNodeLink = 1;
}

void MOAINode::ClearNodeLink(MOAINode& source) {
  if (Edge* edge = FindEdge(source)) {
    edge->isNodeLink = 0;
    DropEdgeIfUnused(*edge);
  }
}

std::vector<MOAINode*> MOAINode::GetDependents() const {
  std::vector<MOAINode*> dependents;
  for (const Edge* edge = mOutgoing; edge; edge = edge->outgoing.next) {
    dependents.push_back(edge->dependent);
  }
  return dependents;
}

void MOAINode::InheritFrom(MOAINode* parent, std::initializer_list<TraitLink> traits) {
  for (const TraitLink& trait : traits) {
    if (parent && parent->HasAttr(trait.sourceId)) RefuseCycle(trait.id, *parent, trait.sourceId);
  }
  for (const TraitLink& trait : traits) {
    if (parent && parent->HasAttr(trait.sourceId)) {
      Link(trait.id, *parent, trait.sourceId);
    } else {
      Unlink(trait.id);
    }
  }
}

void MOAINode::CopyLinkedValues() {
  // By index, as a node may answer a write by changing its links.
  for (size_t i = 0; i < mLinks->size(); ++i) {  // NOLINT(modernize-loop-convert)
    const AttrLink link = (*mLinks)[i];
    if (link.bound) continue;
    MOAIAttrOp read(MOAIAttrOp::GET);
    MOAINode& source = *link.edge->source;
    bool isRead = false;
    tuff::RunHook(source, "ApplyAttrOp", [&] { isRead = source.ApplyAttrOp(link.sourceId, read); });
    if (!isRead) continue;
    MOAIAttrOp write(MOAIAttrOp::SET, read.GetValue());
    tuff::RunHook(*this, "ApplyAttrOp", [&] { ApplyAttrOp(link.id, write); });
  }
}

// The edge is in both lists, so walking them in step costs the length of the shorter.
MOAINode::Edge* MOAINode::FindEdge(const MOAINode& source) const {
  for (Edge* in = mIncoming, *out = source.mOutgoing; in && out;
       in = in->incoming.next, out = out->outgoing.next) {
    if (in->source == &source) return in;
    if (out->dependent == this) return out;
  }
  return nullptr;
}

MOAINode::Edge& MOAINode::AffirmEdge(MOAINode& source) {
  if (Edge* known = FindEdge(source)) return *known;
  OnLinking();
  source.OnLinking();
  const Slot slot = HoldObject(source);
  auto* edge = new Edge{{}, &source, this, {}, {}, slot, 0, 0};
  ChainEdge(*edge, &Edge::incoming, mIncoming);
  ChainEdge(*edge, &Edge::outgoing, source.mOutgoing);
  source.mGainedDependents = source.mState == State::Marked;
  return *edge;
}

void MOAINode::DropEdgeIfUnused(Edge& edge) {
  if (edge.attrLinkCount == 0 && edge.isNodeLink == 0) DeleteEdge(edge);
}

void MOAINode::DeleteEdge(Edge& edge) {
  UnchainEdge(edge, &Edge::incoming);
  UnchainEdge(edge, &Edge::outgoing);
  edge.dependent->DropSlot(edge.slot);
  delete &edge;
}

std::vector<MOAINode::AttrLink>::iterator MOAINode::PlaceOfLink(AttrId id) const {
  return std::partition_point(mLinks->begin(), mLinks->end(),
                              [&](const AttrLink& each) { return each.id < id; });
}

const MOAINode::AttrLink* MOAINode::FindLink(AttrId id) const {
  if (!mLinks) return nullptr;
  const auto link = PlaceOfLink(id);
  return link != mLinks->end() && link->id == id ? &*link : nullptr;
}

void MOAINode::RefuseCycle(AttrId id, MOAINode& source, AttrId sourceId) {
  if (!mOutgoing && &source != this) return;
  // An attribute has one source at most, so what feeds it is a chain. Every link passes this test,
  // so the chain ends.
  for (std::optional<AttrSource> at = AttrSource{&source, sourceId}; at;
       at = at->node->GetAttrLink(at->attr)) {
    if (at->node == this && at->attr == id)
      USRefuse<"node.ownLink", "the link would feed an attribute its own value">();
  }
  const bool inherits = !HasAttr(id) && source.ReadAttr(sourceId).value_or(AttrValue()).trait;
  if (inherits && source.InheritsFrom(*this, sourceId)) {
    USRefuse<"node.ownParent", "a node cannot inherit from itself or from its descendant">();
  }
}

bool MOAINode::InheritsFrom(const MOAINode& ancestor, AttrId trait) const {
  std::vector<const MOAINode*> toVisit{this};
  std::unordered_set<const MOAINode*> forks;  // Paths multiply only at a node with two parents.
  while (!toVisit.empty()) {
    const MOAINode* node = toVisit.back();
    toVisit.pop_back();
    if (node == &ancestor) return true;
    if (!node->mLinks) continue;
    const size_t before = toVisit.size();
    for (const AttrLink& link : *node->mLinks) {
      if (link.bound && link.sourceId == trait) toVisit.push_back(link.edge->source);
    }
    if (toVisit.size() > before + 1 && !forks.insert(node).second) toVisit.resize(before);
  }
  return false;
}

void MOAINode::Link(AttrId id, MOAINode& source, AttrId sourceId) {
  Edge& edge = AffirmEdge(source);
  ++edge.attrLinkCount;
  Unlink(id);
  MOAIAttrOp bind(MOAIAttrOp::BIND, source.ReadAttr(sourceId).value_or(AttrValue()));
  ApplyAttrOp(id, bind);
  if (!mLinks) mLinks = std::make_unique<std::vector<AttrLink>>();
  mLinks->insert(PlaceOfLink(id), {id, sourceId, &edge, bind.IsBound()});
  mCopiesValues = mCopiesValues || !bind.IsBound();
}

bool MOAINode::Unlink(AttrId id) {
  const AttrLink* link = FindLink(id);
  if (!link) return false;
  USLuaRuntime::Get().RequireLua();  // To let go of the source, at the end.
  Edge& edge = *link->edge;
  mLinks->erase(mLinks->begin() + (link - mLinks->data()));
  mCopiesValues =
      std::any_of(mLinks->begin(), mLinks->end(), [](const AttrLink& each) { return !each.bound; });
  MOAIAttrOp withdraw(MOAIAttrOp::BIND);
  ApplyAttrOp(id, withdraw);
  --edge.attrLinkCount;
  DropEdgeIfUnused(edge);
  return true;
}

void MOAINode::ForgetSource(Edge& edge) {
  edge.isNodeLink = 1;  // Keeps the edge until its links are gone.
  for (size_t i = mLinks ? mLinks->size() : 0; i-- > 0;) {
    if ((*mLinks)[i].edge == &edge) Unlink((*mLinks)[i].id);
  }
  DeleteEdge(edge);
}
