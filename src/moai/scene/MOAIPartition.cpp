#include "moai/scene/MOAIPartition.h"

#include <limits>

#include "moai/core/Hooks.h"
#include "moai/decks/MOAISurfaceSampler2D.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/Shapes.h"
#include "moai/transforms/Interpolator.h"

using tuff::Box;
using tuff::Vec3;

namespace {

constexpr std::array kEveryStatus{MOAIProp::BOUNDS_OK, MOAIProp::BOUNDS_GLOBAL,
                                  MOAIProp::BOUNDS_EMPTY};
// A scan is about this many times as fast as the index, for each box that it tests.
constexpr size_t kScanAdvantage = 16;

Box Nowhere() { return Box::Around(Vec3(std::numeric_limits<float>::quiet_NaN())); }

// How far along the half-line the box begins, in lengths of `direction`.
std::optional<float> DistanceToBox(Vec3 origin, Vec3 direction, const Box& box) {
  float enters = 0;
  float leaves = std::numeric_limits<float>::infinity();
  for (int axis = 0; axis < 3; ++axis) {
    if (direction[axis] == 0) {
      if (!(origin[axis] >= box.min[axis] && origin[axis] <= box.max[axis])) return std::nullopt;
      continue;
    }
    const float first = (box.min[axis] - origin[axis]) / direction[axis];
    const float second = (box.max[axis] - origin[axis]) / direction[axis];
    if (std::isnan(first)) return std::nullopt;
    enters = std::max(enters, std::min(first, second));
    leaves = std::min(leaves, std::max(first, second));
  }
  return enters <= leaves ? std::optional(enters) : std::nullopt;
}

}  // namespace

MOAIPartition::MOAIPartition() { RTTI_SINGLE(USLuaObject) }

MOAIPartition::~MOAIPartition() { Clear(); }

MOAIPartition::Hold::Hold(MOAIPartition& partition) : mPartition(partition) {
  for (const MOAIProp::BoundsStatus status : kEveryStatus) partition.CloseHoles(status);
  ++partition.mHolds;
}

void MOAIPartition::InsertProp(MOAIProp& prop) {
  if (prop.mPartition == this) return;
  const Slot slot = HoldObject(prop);
  if (prop.mPartition) prop.mPartition->EraseProp(prop);
  prop.mPartition = this;
  prop.mSlotInPartition = slot;
  mExpandingProps += static_cast<int>(prop.mExpandsForSort);
  List(prop, MOAIProp::BOUNDS_EMPTY);
  if (!prop.HasFastPaths()) mHasNewSubclasses = true;
  if (!prop.mHasPriority) prop.SetPriority(std::nullopt);
  prop.BreakMotion();
  prop.ScheduleUpdate();
}

void MOAIPartition::EraseProp(MOAIProp& prop) {
  if (prop.mPartition != this) return;
  Unlist(prop);
  mExpandingProps -= static_cast<int>(prop.mExpandsForSort);
  prop.mPartition = nullptr;
  DropSlot(prop.mSlotInPartition);
}

void MOAIPartition::Clear() {
  for (const PropList& list : mLists) {
    for (MOAIProp* prop : list.props) {
      if (prop) EraseProp(*prop);
    }
  }
}

void MOAIPartition::SetPlane(Plane plane) {
  mPlaneAxes = plane == Plane::XZ ? 0b101 : plane == Plane::YZ ? 0b110 : 0b011;
}

[[gnu::noinline]] void MOAIPartition::Relist(MOAIProp& prop, MOAIProp::BoundsStatus status) {
  Unlist(prop);
  List(prop, status);
}

void MOAIPartition::NoteLag(Lag lag) {
  const uint64_t pass = tuff::Interpolator::Get().GetPass();
  if (std::exchange(mPassOfLags, pass) != pass) mLags.clear();
  mLags.push_back(lag);
}

std::span<const MOAIPartition::Lag> MOAIPartition::GetLags() const {
  if (mLags.empty() || mPassOfLags != tuff::Interpolator::Get().GetPass()) return {};
  return mLags;
}

// Holes keep their priorities, so the neighbours tell whether the order still holds.
void MOAIPartition::NotePriority(const MOAIProp& prop) {
  if (prop.mBoundsStatus != MOAIProp::BOUNDS_OK) return;
  const size_t at = prop.mPosition;
  mPrioritiesRise = mPrioritiesRise && (at == 0 || mSprites[at - 1].priority <= prop.mPriority) &&
                    (at + 1 == mSprites.size() || prop.mPriority <= mSprites[at + 1].priority);
}

void MOAIPartition::List(MOAIProp& prop, MOAIProp::BoundsStatus status) {
  CloseHoles(status);
  prop.mBoundsStatus = status;
  prop.mPosition = static_cast<uint32_t>(mLists[status].props.size());
  mLists[status].props.push_back(&prop);
  if (status != MOAIProp::BOUNDS_OK) return;
  mBounds.emplace_back();
  mSprites.emplace_back();
  mIndex.Append();
  NotePriority(prop);
}

void MOAIPartition::Unlist(MOAIProp& prop) {
  PropList& list = mLists[prop.mBoundsStatus];
  list.props[prop.mPosition] = nullptr;
  ++list.holes;
  if (prop.mBoundsStatus != MOAIProp::BOUNDS_OK) return;
  mBounds[prop.mPosition] = Nowhere();
  mSprites[prop.mPosition].deck = nullptr;
  mIndex.NoteChange(prop.mPosition);
}

void MOAIPartition::CloseHoles(MOAIProp::BoundsStatus status) {
  PropList& list = mLists[status];
  if (mHolds > 0 || list.holes * 2 <= list.props.size()) return;
  const bool hasArrays = status == MOAIProp::BOUNDS_OK;
  mPositions.clear();
  for (uint32_t from = 0; from < list.props.size(); ++from) {
    MOAIProp* prop = list.props[from];
    if (!prop) continue;
    const auto to = static_cast<uint32_t>(mPositions.size());
    mPositions.push_back(from);
    prop->mPosition = to;
    list.props[to] = prop;
    if (!hasArrays) continue;
    mBounds[to] = mBounds[from];
    mSprites[to] = mSprites[from];
  }
  list.props.resize(mPositions.size());
  list.holes = 0;
  if (!hasArrays) return;
  mBounds.resize(mPositions.size());
  mSprites.resize(mPositions.size());
  mIndex.Compact(mPositions);
  mLags.clear();
  mPrioritiesRise = std::is_sorted(
      mSprites.begin(), mSprites.end(),
      [](const tuff::Sprite& a, const tuff::Sprite& b) { return a.priority < b.priority; });
}

void MOAIPartition::FollowShapeEdits() {
  const uint64_t latest = tuff::ShapeStamp::GetLatest();
  if (latest == mFollowedShapeStamp) return;
  USLuaRuntime::Get().RequireLua();
  const uint64_t followed = std::exchange(mFollowedShapeStamp, latest);
  std::vector<USRef<MOAIProp>> edited;
  const MOAIDeck* lastDeck = nullptr;
  uint64_t stamp = 0;
  for (const MOAIProp::BoundsStatus status : kEveryStatus) {
    const std::vector<MOAIProp*>& props = GetProps(status);
    for (size_t position = 0; position < props.size(); ++position) {
      MOAIProp* prop = props[position];
      if (!prop) continue;
      // Sprites that follow each other with one deck share a stamp, which spares reading the props.
      const MOAIDeck* deck = status == MOAIProp::BOUNDS_OK ? mSprites[position].deck : nullptr;
      if (std::exchange(lastDeck, deck) != deck || !deck) stamp = prop->FindShapeStamp();
      if (stamp > followed && !prop->IsUpdateScheduled()) edited.emplace_back(prop);
    }
  }
  for (const USRef<MOAIProp>& prop : edited) prop->FollowShapeEdit();
}

void MOAIPartition::Search(const Box& box, size_t expected, std::vector<uint32_t>& positions) {
  if ((expected + kScanAdvantage) * kScanAdvantage < mBounds.size()) {
    positions.clear();
    positions.reserve(mBounds.size() / kScanAdvantage);  // As many as this path is taken for.
    mIndex.Search(box, mBounds, positions);
    return;
  }
  positions.resize(mBounds.size());
  const tuff::BoxTest test(box);
  uint32_t* found = positions.data();
  uint32_t position = 0;
  size_t count = 0;
  for (const Box& bounds : mBounds) {
    found[count] = position++;
    count += static_cast<size_t>(test.Touches(bounds));
  }
  positions.resize(count);
}

tuff::FoundProp MOAIPartition::Describe(MOAIProp& prop) {
  const Vec3 origin = prop.GetWorldLoc();
  return {&prop, origin, prop.GetWorldBounds().value_or(Box::Around(origin)), prop.mPriority};
}

void MOAIPartition::AppendList(MOAIProp::BoundsStatus status, FoundProps& found) const {
  for (MOAIProp* prop : GetProps(status)) {
    if (prop && prop->GetMask() != 0) found.push_back(Describe(*prop));
  }
}

MOAIPartition::FoundProps MOAIPartition::FindAll() const {
  FoundProps found;
  for (const MOAIProp::BoundsStatus status : kEveryStatus) AppendList(status, found);
  return found;
}

MOAIPartition::FoundProps MOAIPartition::FindInBox(const Box& box) {
  FollowShapeEdits();
  Search(box, 1, mPositions);
  std::sort(mPositions.begin(), mPositions.end());
  FoundProps found;
  for (const uint32_t position : mPositions) {
    MOAIProp& prop = *GetProps(MOAIProp::BOUNDS_OK)[position];
    if (prop.GetMask() != 0) found.push_back(Describe(prop));
  }
  AppendList(MOAIProp::BOUNDS_GLOBAL, found);
  return found;
}

MOAIPartition::FoundProps MOAIPartition::FindAtPoint(Vec3 point) {
  FoundProps found = FindInBox(Box::Around(point));
  std::erase_if(found, [&](const tuff::FoundProp& each) { return !each.prop->Inside(point, 0); });
  return found;
}

MOAIPartition::FoundProps MOAIPartition::FindOnRay(Vec3 origin, Vec3 direction) {
  FollowShapeEdits();
  FoundProps found;
  for (size_t position = 0; position < mBounds.size(); ++position) {
    const std::optional<float> distance = DistanceToBox(origin, direction, mBounds[position]);
    MOAIProp* prop = GetProps(MOAIProp::BOUNDS_OK)[position];
    if (distance && prop && prop->GetMask() != 0)
      found.emplace_back(Describe(*prop)).distance = *distance;
  }
  return found;
}

void MOAIPartition::GatherSurfaces(MOAISurfaceSampler2D& sampler) {
  const USLuaRuntime::Walk walk;
  Box volume = Box::Of(sampler.GetArea());
  volume.min.z = std::numeric_limits<float>::lowest();
  volume.max.z = std::numeric_limits<float>::max();
  for (const tuff::FoundProp& found : FindInBox(volume)) {
    if ((found.prop->GetMask() & MOAIProp::CAN_GATHER_SURFACES) == 0) continue;
    sampler.SetSource(found.prop, found.prop->GetLocalToWorldMtx());
    tuff::RunHook(*found.prop, "GatherSurfaces", [&] { found.prop->GatherSurfaces(sampler); });
  }
}

void MOAIPartition::WarnOfMissingBounds() {
  if (!std::exchange(mHasNewSubclasses, false)) return;
  for (const MOAIProp* prop : GetProps(MOAIProp::BOUNDS_EMPTY)) {
    if (!prop || prop->mBoundsReport != MOAIProp::BoundsReport::Missing) continue;
    if (prop->GetMask() == 0 || prop->HasFastPaths() || prop->IsHalted()) continue;
    if (prop->IsUpdateScheduled()) {
      mHasNewSubclasses = true;
    } else {
      USWarn<"prop.noBounds",
             "{} is never drawn, because it has no bounds: call UpdateBounds from its "
             "OnDepNodeUpdate, or override GetContentBounds or GetLocalFrame">(prop->TypeName());
    }
  }
}

void MOAIPartition::DrawDebugCell(const Box& bounds) const {
  const tuff::Rect rect = bounds.GetRect();
  std::optional<float> finest;
  for (const float size : mLevelCellSizes) {
    if (size > 0 && size >= std::max(rect.Width(), rect.Height()))
      finest = std::min(size, finest.value_or(size));
  }
  if (!finest) return;
  const float size = *finest;
  const float x = std::floor(rect.Center().x / size) * size;
  const float y = std::floor(rect.Center().y / size) * size;
  const MOAIDebugLines& lines = MOAIDebugLines::Get();
  if (lines.Bind(MOAIDebugLines::PARTITION_CELLS))
    tuff::shapes::DrawRect({x, y, x + size, y + size});
  if (lines.Bind(MOAIDebugLines::PARTITION_PADDED_CELLS)) {
    tuff::shapes::DrawRect({x - size / 2, y - size / 2, x + size * 1.5f, y + size * 1.5f});
  }
}
