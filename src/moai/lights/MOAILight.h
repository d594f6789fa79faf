#pragma once

#include "moai/lights/LightPainter.h"
#include "moai/scene/MOAIProp.h"

// A prop that shines in a MOAILightLayer. Its colour, opacity and scale are the light's, and a cone
// points along its x axis.
class MOAILight : public MOAIProp2D {
  DECL_LUA_FACTORY(MOAILight)

 public:
  enum : AttrId { ATTR_RADIUS = tuff::FirstAttrOf("MOAILight"), ATTR_INTENSITY, ATTR_CONE };

  // While one exists, the lights that are drawn add themselves to its list.
  class Collector {
   public:
    explicit Collector(std::vector<tuff::ShownLight>& lights);
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    ~Collector();

   private:
    std::vector<tuff::ShownLight>* mOuter;
  };

  MOAILight();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  void Draw() override;

  void SetRadius(float radius);
  // Changes only what the table has.
  void SetOptions(USLuaTable table);

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  tuff::LightStyle mStyle;
};
