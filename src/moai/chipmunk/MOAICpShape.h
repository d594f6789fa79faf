#pragma once

#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpPrim.h"

class MOAICpBody;

// A circle, segment or polygon on a body. The two keep each other alive.
class MOAICpShape : public MOAICpPrim {
  DECL_LUA_FACTORY(MOAICpShape)

 public:
  MOAICpShape();
  ~MOAICpShape() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SyncWithSpace() override;
  void ForgetFreedSpace() override;
  void RecoverFromOverflow() override;

  static USRef<MOAICpShape> CreateCircle(MOAICpBody& body, double radius, double x, double y);
  static USRef<MOAICpShape> CreatePolygon(MOAICpBody& body, USLuaTable points);
  static USRef<MOAICpShape> CreateRect(MOAICpBody& body, double x1, double y1, double x2,
                                       double y2);
  static USRef<MOAICpShape> CreateSegment(MOAICpBody& body, double x1, double y1, double x2,
                                          double y2, double radius);
  static MOAICpShape& Of(const cpShape& native) {
    return *static_cast<MOAICpShape*>(cpShapeGetUserData(&native));
  }

  MOAICpBody* GetBody() const { return mBody; }
  // Refuses the call if the body has been collected.
  cpShape& GetNative() const;
  bool Contains(double x, double y) const;
  // Whether it belongs in Chipmunk's space, and has yet to be added.
  bool IsMissingFrom(const MOAICpSpace& space) const;

 private:
  static USRef<MOAICpShape> Wrap(MOAICpBody& body, cpShape* native);
  bool BelongsInSpace() const;
  // Wakes the body, and returns the fields for a setter to write.
  tuff::chipmunk::internals::ShapeFields Edit() const;

  cpShape* mShape = nullptr;
  USLuaMember<MOAICpBody> mBody;
};
