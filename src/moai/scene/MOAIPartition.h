#pragma once

#include <span>

#include "moai/core/Simd.h"
#include "moai/scene/MOAIProp.h"
#include "moai/scene/PropSorter.h"
#include "moai/scene/SpatialIndex.h"

namespace tuff {

// What sorting and drawing need of a prop, in one cache line. The prop writes it whenever any of it
// changes, so a layer draws plain sprites without reading the props themselves.
struct alignas(64) Sprite {
  // Each store spills into the next member, so their order matters.
  void SetPose(const AffineColumns& world, const Color& finalColor) {
    StoreFloats(&xAxis, world.x);
    StoreFloats(&yAxis, world.y);
    StoreFloats(&origin, world.origin);
    color = PackColor(ToFloat4(finalColor));
  }

  Vec3 xAxis{0};
  Vec3 yAxis{0};
  Vec3 origin{0};
  uint32_t color = 0;
  // Null if the prop must draw itself. It may dangle, so it is only compared, never followed.
  const MOAIDeck* deck = nullptr;
  uint32_t index = 0;  // With the hide flag if the prop is hidden.
  RenderState renderState;
  int32_t priority = 0;
  // Sprites with the same number have the same PropLook, unless it is kUnlikeAny.
  static constexpr int32_t kPlain = 0;
  static constexpr int32_t kUnlikeAny = -1;
  int32_t look = kPlain;
};

}  // namespace tuff

// A set of props, which it keeps alive, searchable by place.
//
// There is one list for each bounds status, and a prop joins the end of one when its status
// changes, so the lists in turn are the *base order* that settles ties. A prop that leaves makes a
// hole until holes are half of the list. Props with finite bounds have their boxes and sprites in
// arrays beside their list, which is all that a layer reads.
class TUFF_API MOAIPartition : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIPartition)

 public:
  enum class Plane : uint32_t { XY, XZ, YZ };
  using FoundProps = std::vector<tuff::FoundProp>;

  MOAIPartition();
  ~MOAIPartition() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Takes the prop out of any other partition. It is found once it has updated.
  void InsertProp(MOAIProp& prop);
  void EraseProp(MOAIProp& prop);
  void Clear();
  // A prop needs a size along one of the plane's axes to be found.
  void SetPlane(Plane plane);

  // Updates the bounds of props whose deck or grid has changed shape, which may run a script deck's
  // callback. Every spatial query calls this first.
  void FollowShapeEdits();

  // Each query gives its results in base order.
  FoundProps FindAll() const;
  FoundProps FindInBox(const tuff::Box& box);
  FoundProps FindAtPoint(tuff::Vec3 point);
  FoundProps FindOnRay(tuff::Vec3 origin, tuff::Vec3 direction);
  // Fills the sampler from the props in its area, at any depth, that have CAN_GATHER_SURFACES.
  void GatherSurfaces(MOAISurfaceSampler2D& sampler);

  // For layers. Positions stay valid while a Hold exists, though their props may turn to null.
  class TUFF_API Hold {
   public:
    explicit Hold(MOAIPartition& partition);
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() { --mPartition.mHolds; }

   private:
    MOAIPartition& mPartition;
  };

  // Replaces `positions` with those of the finite boxes that touch `box`, in no order. Guessing how
  // many there are only chooses between the index and a scan.
  void Search(const tuff::Box& box, size_t expected, std::vector<uint32_t>& positions);
  const std::vector<MOAIProp*>& GetProps(MOAIProp::BoundsStatus status) const {
    return mLists[status].props;
  }
  const std::vector<tuff::Sprite>& GetSprites() const { return mSprites; }
  const std::vector<tuff::Box>& GetBounds() const { return mBounds; }
  // A prop that this frame draws away from its box, because the frame lies between two steps.
  struct Lag {
    uint32_t position;
    tuff::Vec3 offset;
  };
  std::span<const Lag> GetLags() const;
  // Whether base order is also priority order, as it is until a script sets priorities.
  bool PrioritiesRise() const { return mPrioritiesRise; }
  bool HasExpandingProps() const { return mExpandingProps > 0; }
  // Warns of each subclass, inserted since the last call, that has updated without giving bounds.
  void WarnOfMissingBounds();
  static tuff::FoundProp Describe(MOAIProp& prop);

 private:
  friend class MOAIProp;

  struct PropList {
    std::vector<MOAIProp*> props;
    size_t holes = 0;
  };

  void Place(MOAIProp& prop, tuff::BoxCorners bounds, MOAIProp::BoundsStatus status) {
    if (status == MOAIProp::BOUNDS_OK && !HasExtent(bounds)) status = MOAIProp::BOUNDS_EMPTY;
    if (status != prop.mBoundsStatus) [[unlikely]] {
      Relist(prop, status);
    }
    if (status == MOAIProp::BOUNDS_OK) Move(prop.mPosition, bounds);
  }
  void Move(uint32_t position, tuff::BoxCorners bounds) {
    bounds.Store(mBounds[position]);
    mIndex.NoteChange(position);
  }

  bool HasExtent(tuff::BoxCorners box) const {
    constexpr unsigned kAllAxes = 0b111;
    const unsigned finite = tuff::LaneBits(box.min * 0.f == box.max * 0.f);  // Infinity gives NaN.
    return (finite & kAllAxes) == kAllAxes && (tuff::LaneBits(box.max > box.min) & mPlaneAxes) != 0;
  }

  void Relist(MOAIProp& prop, MOAIProp::BoundsStatus status);
  void List(MOAIProp& prop, MOAIProp::BoundsStatus status);
  void Unlist(MOAIProp& prop);
  void CloseHoles(MOAIProp::BoundsStatus status);
  void AppendList(MOAIProp::BoundsStatus status, FoundProps& found) const;
  void NoteLag(Lag lag);
  void NotePriority(const MOAIProp& prop);
  int32_t TakePriority() { return static_cast<int32_t>(mNextPriority++); }
  void DrawDebugCell(const tuff::Box& bounds) const;

  std::vector<tuff::Sprite> mSprites;
  std::vector<tuff::Box> mBounds;
  unsigned mPlaneAxes = 0b011;  // A bit for each of x, y and z.
  tuff::SpatialIndex mIndex;
  std::array<PropList, 3> mLists;
  std::vector<uint32_t> mPositions;    // Scratch space.
  std::vector<float> mLevelCellSizes;  // A script's hints, which only the debug lines use.
  std::vector<Lag> mLags;
  uint64_t mPassOfLags = 0;  // They hold for one pass of the Interpolator.
  uint64_t mFollowedShapeStamp = 0;
  uint32_t mNextPriority = 0;
  int mExpandingProps = 0;
  int mHolds = 0;
  bool mPrioritiesRise = true;
  bool mHasNewSubclasses = false;
};
