#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "moai/movement/SolidTracer.h"
#include "moai/transforms/MOAITransform.h"

// A set of walls that bodies slide on, and that rays and paths respect. It has nothing to run:
// every query first catches up with its grids, maps and props.
class MOAISolids : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAISolids)

 public:
  struct Touch {
    tuff::Vec2 point;
    tuff::Vec2 normal;
    MOAITransformBase* prop;  // Null for a solid that is no prop.
  };

  MOAISolids();
  void RegisterLuaFuncs(USLuaState& state) override;

  // Each returns an id. A source that cannot be traced refuses the call. `subject` is kept alive.
  uint32_t AddSource(std::unique_ptr<tuff::SolidSource> source, USLuaObject* subject = nullptr);
  // The shape is in the prop's model space. Adding a prop again changes its shape.
  uint32_t AddProp(MOAITransformBase& prop, const tuff::BodyShape& shape, bool isOneWay);
  void Remove(uint32_t id);
  void EraseProp(const MOAITransformBase& prop) { Remove(FindId(&prop)); }
  void Clear();
  void SetYDown(bool isDown);
  float GetUp() const { return mUp; }

  // These give 0 and null for what is not a prop of the set.
  uint32_t FindId(const MOAITransformBase* prop) const;
  MOAITransformBase* FindProp(uint32_t id) const;

  // Updates the props that are marked, which may run their listeners.
  const tuff::SolidSpace& Refresh();
  // The methods below are as of the last Refresh. The version changes with the fixed edges.
  uint64_t GetVersion() const { return mVersion; }
  // A circle that fits wherever a tile would, for callers that name no shape.
  tuff::BodyShape GetSmallShape() const;
  // Without a cell size, the tiles' is used, or else the body's.
  std::shared_ptr<tuff::NavGrid> GetNavGrid(tuff::BodyShape shape, std::optional<float> cellSize);

  // Returns where the shape stops, if it touches anything.
  std::optional<Touch> Cast(const tuff::BodyShape& shape, tuff::Point from, tuff::Point to,
                            const MOAITransformBase* ignored);
  // Moves the prop, and returns the last wall that it touched.
  std::optional<Touch> Slide(MOAITransform& prop, const tuff::BodyShape& shape, tuff::Point motion);

 private:
  struct Fixed {
    USLuaMember<USLuaObject> subject;
    std::unique_ptr<tuff::SolidSource> source;
    std::vector<tuff::Edge> edges;
    std::optional<tuff::Tiling> tiling;
  };

  struct Moving {
    USLuaMember<MOAITransformBase> prop;
    USBackLink tieToProp;
    tuff::BodyShape shape;
    bool isOneWay = false;
    std::optional<tuff::Affine3D> pose;  // The one that was traced.
  };

  struct CachedGrid {
    tuff::BodyShape shape;
    float cellSize;
    std::shared_ptr<tuff::NavGrid> grid;
  };

  void Trace(uint32_t id, Fixed& fixed) const;
  void Retrace(uint32_t id, Fixed& fixed);
  void RebuildFixed();
  void TraceProp(Moving& moving, tuff::SolidSpace::Piece& piece) const;

  std::map<uint32_t, Fixed> mFixed;
  std::vector<uint32_t> mChanging;  // The ids of the fixed solids that have a subject.
  // These are in the order of their ids, and parallel to the space's pieces.
  std::vector<std::unique_ptr<Moving>> mMoving;
  tuff::SolidSpace mSpace;
  std::optional<tuff::Tiling> mTiling;
  std::vector<CachedGrid> mGrids;
  uint64_t mVersion = 0;
  uint32_t mLastId = 0;
  float mUp = 1;
  bool mNeedsRebuild = false;
};
