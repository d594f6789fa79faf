#pragma once

#include <map>
#include <vector>

#include "moai/animation/MOAIAction.h"
#include "moai/chipmunk/Library.h"
#include "moai/gfx/MOAIDebugDrawable.h"

class MOAICpArbiter;
class MOAICpBody;
class MOAICpPrim;
class MOAICpShape;

// A Chipmunk simulation, as an action that takes one step in each update.
class MOAICpSpace : public MOAIAction, public virtual MOAIDebugDrawable {
  DECL_LUA_FACTORY(MOAICpSpace)

 public:
  enum Phase : uint32_t { BEGIN = 1, PRE_SOLVE = 2, POST_SOLVE = 4, SEPARATE = 8, ALL = 15 };

  MOAICpSpace();
  ~MOAICpSpace() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }
  void DrawDebugView() override;

  static MOAICpSpace& Of(const cpSpace& native) {
    return *static_cast<MOAICpSpace*>(cpSpaceGetUserData(&native));
  }
  // Chipmunk's space is made at the first call.
  cpSpace& GetNative();
  // The shape, of a static body, joins Chipmunk's space when that is next used.
  void AddStaticShape(MOAICpShape& shape);
  MOAICpBody* GetStaticBody();

  // From a handler, these wait until the step ends.
  void Insert(MOAICpPrim& prim);
  void Remove(MOAICpPrim& prim);
  void RehashShape(MOAICpShape& shape);
  void RehashStatic();
  void WakeBodiesTouching(MOAICpShape& shape);
  void SetSleepTimeThreshold(double seconds);

  // Nil removes the handler.
  void SetCollisionHandler(uint32_t typeA, uint32_t typeB, uint32_t phases, USLuaFunction callback);

  // Records a body that a script has put to sleep, to check its constraints before the next step.
  void NoteSleeper(MOAICpBody& body);
  // Lets go of everything without calling a handler. When a space dies with its contents, the first
  // of them to be deleted does this, so that the library never meets a freed object.
  void Dissolve();

 protected:
  void OnUpdate(float step) override;

 private:
  friend class MOAICpPrim;

  struct Handler {
    uint32_t phases = 0;
    USLuaCallback callback;
  };

  // Returns false for a veto.
  static bool CallHandler(Phase phase, cpArbiter* arbiter, cpSpace* space, void* handler);

  void AddWaitingShapes();
  bool HasRoomOrWarn() const;
  void List(MOAICpPrim& prim);
  void Unlist(MOAICpPrim& prim);
  void Step(double seconds);
  void RecoverFromOverflow();
  void WakeAll();

  cpSpace* mSpace = nullptr;
  std::vector<MOAICpPrim*> mPrims;
  std::vector<USWeak<MOAICpShape>> mWaitingShapes;
  std::vector<USWeak<MOAICpBody>> mNewSleepers;
  // The key is the two types, the lower first. Entries stay, as Chipmunk cannot remove a handler.
  std::map<std::pair<uint32_t, uint32_t>, Handler> mHandlers;
  USLuaMember<MOAICpArbiter> mArbiter;
  USLuaMember<MOAICpBody> mStaticBody;
  double mSleepTimeThreshold = INFINITY;
};
