#pragma once

#include <string>

#include "moai/files/Reloadable.h"
#include "moai/lights/ShadowEdges.h"
#include "moai/scene/MOAIProp.h"

class MOAITileMap;

// An unseen prop whose edges cast shadows in a MOAILightLayer.
//
// *Walls* cast from the edges that face a light, so their insides are dark but for a rim. A *body*
// casts from the edges that face away, so the prop that it stands for is lit.
class MOAIOccluder : public MOAIProp2D, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAIOccluder)

 public:
  MOAIOccluder();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override {}
  bool Reload(const tuff::FileChange& change) override;

  // Takes an array of what MOAITileMap's getShapes gives, or of arrays of points.
  void SetWalls(const USLuaRef& shapes);
  void SetWalls(MOAITileMap& map, const std::string& layerName);
  // Takes addOccluder's options.
  void SetBody(MOAITransformBase& owner, const USLuaTable& table);
  // True once a body's prop has been in a layer, and has left it.
  bool HasLostOwner();

  // Adds at least those of its edges that touch an area of the world.
  void Gather(const tuff::Rect& area, float wallDepth, tuff::ShadowEdges& edges) const;

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  void SetSegments(std::vector<tuff::Segment> segments);
  void ReadMap();

  std::vector<tuff::Segment> mSegments;
  // The bounds of each run of neighbouring segments, so that a large map's are passed over quickly.
  std::vector<tuff::Rect> mRuns;
  tuff::Rect mFrame;
  USLuaMember<MOAITileMap> mMap;
  std::string mLayerName;
  USWeak<MOAIProp> mOwner;
  bool mIsBody = false;
  bool mHasSeenOwner = false;
  bool mIsMapStale = false;
};
