#include "moai/transforms/MOAITransform.h"

#include "moai/animation/MOAIEaseDriver.h"

namespace {

using Part = MOAITransform::Part;
using Driver = USRef<MOAIEaseDriver>;
using tuff::Vec3;

constexpr USLuaParamName kLength = Opt("length", 0.f);
constexpr USLuaParamName kMode = Opt("mode", tuff::Ease::Smooth);
constexpr USLuaParamName kX = Finite(Opt("x", 0.f));
constexpr USLuaParamName kY = Finite(Opt("y", 0.f));
constexpr USLuaParamName kZ = Finite(Opt("z", 0.f));
constexpr USLuaParamName kDegrees = Finite(Opt("degrees", 0.f));
constexpr std::array kOnes{Finite(Opt("x", 1.f)), Finite(Opt("y", 1.f)), Finite(Opt("z", 1.f))};

// A method takes and returns one number for each axis that its class shows: x, y and z in 3D. The
// 2D classes show x and y, and only z of the rotation.
enum Axis { X, Y, Z };
template <Axis>
using Number = float;

// The axes that are not shown get the value `hidden`.
template <Axis... kAxis>
Vec3 Widen(float hidden, Number<kAxis>... values) {
  Vec3 vector(hidden);
  ((vector[kAxis] = values), ...);
  return vector;
}

template <Part kPart, Axis... kAxis>
struct PartMethods {
  static constexpr float kNeutral = kPart == Part::Scl ? 1 : 0;

  static auto Get(MOAITransform& self) { return std::tuple(self.GetPart(kPart)[kAxis]...); }
  static void Set(MOAITransform& self, Number<kAxis>... values) {
    self.SetPart(kPart, Widen<kAxis...>(kNeutral, values...));
  }
  static void Add(MOAITransform& self, Number<kAxis>... amounts) {
    self.SetPart(kPart, self.GetPart(kPart) + Widen<kAxis...>(0, amounts...));
  }
  static Driver Move(MOAITransform& self, Number<kAxis>... amounts, float length, tuff::Ease ease) {
    return self.EaseParts({{kPart, Widen<kAxis...>(0, amounts...)}}, false, length, ease);
  }
  static Driver Seek(MOAITransform& self, Number<kAxis>... goals, float length, tuff::Ease ease) {
    return self.EaseParts({{kPart, Widen<kAxis...>(kNeutral, goals...)}}, true, length, ease);
  }
};

template <auto kGetMatrix, Axis... kAxis>
auto MapPoint(MOAITransform& self, Number<kAxis>... values) {
  const Vec3 point = (self.*kGetMatrix)().TransformPoint(Widen<kAxis...>(0, values...));
  return std::tuple(point[kAxis]...);
}

template <auto kMethod, Axis... kAfterY>
void DefaultYToX(MOAITransform& self, float x, std::optional<float> y, Number<kAfterY>... rest) {
  kMethod(self, x, y.value_or(x), rest...);
}

// Binds the methods that differ between 2D and 3D only in whether z comes after x and y.
template <Axis... kAfterY>
void BindSharedMethods(USLuaState& state, auto... z) {
  using Loc = PartMethods<Part::Loc, X, Y, kAfterY...>;
  state.Method<&Loc::Get>("getLoc", "Returns the location in the parent's space.", kUSLuaLeaf);
  state.Method<&Loc::Set>("setLoc", "Places the pivot in the parent's space.", kX, kY, z...,
                          kUSLuaLeaf);
  state.Method<&Loc::Add>("addLoc", "Adds to the location.", kX, kY, z..., kUSLuaLeaf);
  state.Method<&Loc::Move>("moveLoc", "Eases the location by an amount.", kX, kY, z..., kLength,
                           kMode);
  state.Method<&Loc::Seek>("seekLoc", "Eases the location to a goal.", kX, kY, z..., kLength,
                           kMode);
  using Piv = PartMethods<Part::Piv, X, Y, kAfterY...>;
  state.Method<&Piv::Get>("getPiv", "Returns the pivot in model space.", kUSLuaLeaf);
  state.Method<&Piv::Set>("setPiv", "Sets the model point that lands on the location.", kX, kY,
                          z..., kUSLuaLeaf);
  state.Method<&Piv::Add>("addPiv", "Adds to the pivot.", kX, kY, z..., kUSLuaLeaf);
  state.Method<&Piv::Move>("movePiv", "Eases the pivot by an amount.", kX, kY, z..., kLength,
                           kMode);
  state.Method<&Piv::Seek>("seekPiv", "Eases the pivot to a goal.", kX, kY, z..., kLength, kMode);
  using Scl = PartMethods<Part::Scl, X, Y, kAfterY...>;
  state.Method<&Scl::Get>("getScl", "Returns the scale.", kUSLuaLeaf);
  state.Method<&DefaultYToX<&Scl::Set, kAfterY...>>("setScl", "Sets the scale; y defaults to x.",
                                                    kX, Finite(Opt("y")), kOnes[kAfterY]...,
                                                    kUSLuaLeaf);
  state.Method<&DefaultYToX<&Scl::Add, kAfterY...>>("addScl", "Adds to the scale; y defaults to x.",
                                                    kX, Finite(Opt("y")), z..., kUSLuaLeaf);
  state.Method<&Scl::Move>("moveScl", "Eases the scale by an amount.", kX, kY, z..., kLength,
                           kMode);
  state.Method<&Scl::Seek>("seekScl", "Eases the scale to a goal.", kOnes[X], kOnes[Y],
                           kOnes[kAfterY]..., kLength, kMode);
  state.Method<&MapPoint<&MOAITransform::GetLocalToWorldMtx, X, Y, kAfterY...>>(
      "modelToWorld", "Takes a point to the world, as of the last update.", kX, kY, z...,
      kUSLuaLeaf);
  state.Method<&MapPoint<&MOAITransform::GetWorldToLocalMtx, X, Y, kAfterY...>>(
      "worldToModel", "Takes a point from the world, as of the last update.", kX, kY, z...,
      kUSLuaLeaf);
}

template <bool kIsSeek>
Driver EaseAll3D(MOAITransform& self, float x, float y, float z, float xRot, float yRot, float zRot,
                 float xScl, float yScl, float zScl, float length, tuff::Ease ease) {
  return self.EaseParts(
      {{Part::Loc, {x, y, z}}, {Part::Rot, {xRot, yRot, zRot}}, {Part::Scl, {xScl, yScl, zScl}}},
      kIsSeek, length, ease);
}

template <bool kIsSeek>
Driver EaseAll2D(MOAITransform& self, float x, float y, float degrees, float xScl, float yScl,
                 float length, tuff::Ease ease) {
  return EaseAll3D<kIsSeek>(self, x, y, 0, 0, 0, degrees, xScl, yScl, kIsSeek ? 1 : 0, length,
                            ease);
}

}  // namespace

void MOAITransform::RegisterLuaClass(USLuaState& state) {
  MOAITransformBase::RegisterLuaClass(state);
  AttrId id = ATTR_X_LOC;
  for (const char* name :
       {"ATTR_X_LOC", "ATTR_Y_LOC", "ATTR_Z_LOC", "ATTR_X_ROT", "ATTR_Y_ROT", "ATTR_Z_ROT",
        "ATTR_X_SCL", "ATTR_Y_SCL", "ATTR_Z_SCL", "ATTR_X_PIV", "ATTR_Y_PIV", "ATTR_Z_PIV"}) {
    state.Constant(name, id++);
  }
  state.Constant("ATTR_ROTATE_QUAT", ATTR_ROTATE_QUAT);
  state.Constant("ATTR_TRANSLATE", ATTR_TRANSLATE);
  state.Constant("INHERIT_LOC", INHERIT_LOC);
  state.Constant("INHERIT_TRANSFORM", INHERIT_TRANSFORM);
}

void MOAITransform::RegisterLuaFuncs(USLuaState& state) {
  MOAITransformBase::RegisterLuaFuncs(state);
  BindSharedMethods<Z>(state, kZ);
  using Rot = PartMethods<Part::Rot, X, Y, Z>;
  state.Method<&Rot::Get>("getRot", "Returns the degrees about x, y and z.", kUSLuaLeaf);
  state.Method<&Rot::Set>("setRot", "Sets the degrees about x, y and z.", kX, kY, kZ, kUSLuaLeaf);
  state.Method<&Rot::Add>("addRot", "Adds to the rotation.", kX, kY, kZ, kUSLuaLeaf);
  state.Method<&Rot::Move>("moveRot", "Eases the rotation by an amount.", kX, kY, kZ, kLength,
                           kMode);
  state.Method<&Rot::Seek>("seekRot", "Eases the rotation to a goal.", kX, kY, kZ, kLength, kMode);
  state.Method<&EaseAll3D<false>>(
      "move", "Eases location, rotation and scale by amounts.", kX, kY, kZ,
      Finite(Opt("xRot", 0.f)), Finite(Opt("yRot", 0.f)), Finite(Opt("zRot", 0.f)),
      Finite(Opt("xScl", 0.f)), Finite(Opt("yScl", 0.f)), Finite(Opt("zScl", 0.f)), kLength, kMode);
  state.Method<&EaseAll3D<true>>(
      "seek", "Eases location, rotation and scale to goals.", kX, kY, kZ, Finite(Opt("xRot", 0.f)),
      Finite(Opt("yRot", 0.f)), Finite(Opt("zRot", 0.f)), Finite(Opt("xScl", 1.f)),
      Finite(Opt("yScl", 1.f)), Finite(Opt("zScl", 1.f)), kLength, kMode);
  state.Method<&MOAITransform::SetParent>(
      "setParent", "Inherits another node's world matrix; nil ends that.", Opt("parent"));
  state.Method<&MOAITransform::SetShearByX>("setShearByX", "Adds multiples of x to y and z.",
                                            Opt("yx", 0.f), Opt("zx", 0.f), kUSLuaLeaf);
  state.Method<&MOAITransform::SetShearByY>("setShearByY", "Adds multiples of y to x and z.",
                                            Opt("xy", 0.f), Opt("zy", 0.f), kUSLuaLeaf);
  state.Method<&MOAITransform::SetShearByZ>("setShearByZ", "Adds multiples of z to x and y.",
                                            Opt("xz", 0.f), Opt("yz", 0.f), kUSLuaLeaf);
}

void MOAITransform::RegisterLuaFuncs2D(USLuaState& state) {
  BindSharedMethods(state);
  using Rot = PartMethods<Part::Rot, Z>;
  state.Method<&Rot::Get>("getRot", "Returns the angle in degrees.", kUSLuaLeaf);
  state.Method<&Rot::Set>("setRot", "Sets the angle; positive turns +x towards +y.", kDegrees,
                          kUSLuaLeaf);
  state.Method<&Rot::Add>("addRot", "Adds to the angle.", kDegrees, kUSLuaLeaf);
  state.Method<&Rot::Move>("moveRot", "Eases the angle by an amount.", kDegrees, kLength, kMode);
  state.Method<&Rot::Seek>("seekRot", "Eases the angle to a goal.", kDegrees, kLength, kMode);
  state.Method<&EaseAll2D<false>>("move", "Eases location, angle and scale by amounts.", kX, kY,
                                  kDegrees, Finite(Opt("xScl", 0.f)), Finite(Opt("yScl", 0.f)),
                                  kLength, kMode);
  state.Method<&EaseAll2D<true>>("seek", "Eases location, angle and scale to goals.", kX, kY,
                                 kDegrees, Finite(Opt("xScl", 1.f)), Finite(Opt("yScl", 1.f)),
                                 kLength, kMode);
}

void MOAITransform2D::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
}
