#include "moai/transforms/MOAITransform.h"

#include "moai/animation/MOAIEaseDriver.h"

namespace {

using Part = MOAITransform::Part;
using Driver = USRef<MOAIEaseDriver>;
using tuff::Vec2;
using tuff::Vec3;

constexpr USLuaParamName kLength = Opt("length", 0.f);
constexpr USLuaParamName kMode = Opt("mode", tuff::Ease::Smooth);
constexpr USLuaParamName kX = Finite(Opt("x", 0.f));
constexpr USLuaParamName kY = Finite(Opt("y", 0.f));
constexpr USLuaParamName kZ = Finite(Opt("z", 0.f));

// The z that the 2D classes give to each part.
template <Part kPart>
constexpr float kHiddenZ = kPart == Part::Scl ? 1 : 0;

template <Part kPart>
struct Part3D {
  static Vec3 Get(MOAITransform& self) { return self.GetPart(kPart); }
  static void Set(MOAITransform& self, float x, float y, float z) {
    self.SetPart(kPart, {x, y, z});
  }
  static void Add(MOAITransform& self, float x, float y, float z) {
    self.SetPart(kPart, Get(self) + Vec3(x, y, z));
  }
  static Driver Move(MOAITransform& self, float x, float y, float z, float length,
                     tuff::Ease ease) {
    return self.Move({{kPart, {x, y, z}}}, length, ease);
  }
  static Driver Seek(MOAITransform& self, float x, float y, float z, float length,
                     tuff::Ease ease) {
    return self.Seek({{kPart, {x, y, z}}}, length, ease);
  }
};

template <Part kPart>
struct Part2D {
  static Vec2 Get(MOAITransform& self) { return self.GetPart(kPart); }
  static void Set(MOAITransform& self, float x, float y) {
    self.SetPart(kPart, {x, y, kHiddenZ<kPart>});
  }
  static void Add(MOAITransform& self, float x, float y) { Part3D<kPart>::Add(self, x, y, 0); }
  static Driver Move(MOAITransform& self, float x, float y, float length, tuff::Ease ease) {
    return self.Move({{kPart, {x, y, 0}}}, length, ease);
  }
  static Driver Seek(MOAITransform& self, float x, float y, float length, tuff::Ease ease) {
    return self.Seek({{kPart, {x, y, kHiddenZ<kPart>}}}, length, ease);
  }
};

// Location and pivot have the same shape in both sets of classes.
template <template <Part> class Forms, class... Axes>
void BindLocAndPiv(USLuaState& state, Axes... axes) {
  using Loc = Forms<Part::Loc>;
  state.Method<&Loc::Get>("getLoc", "Returns the location in the parent's space.", kUSLuaLeaf);
  state.Method<&Loc::Set>("setLoc", "Places the pivot in the parent's space.", axes..., kUSLuaLeaf);
  state.Method<&Loc::Add>("addLoc", "Adds to the location.", axes..., kUSLuaLeaf);
  state.Method<&Loc::Move>("moveLoc", "Eases the location by an amount.", axes..., kLength, kMode);
  state.Method<&Loc::Seek>("seekLoc", "Eases the location to a goal.", axes..., kLength, kMode);
  using Piv = Forms<Part::Piv>;
  state.Method<&Piv::Get>("getPiv", "Returns the pivot in model space.", kUSLuaLeaf);
  state.Method<&Piv::Set>("setPiv", "Sets the model point that lands on the location.", axes...,
                          kUSLuaLeaf);
  state.Method<&Piv::Add>("addPiv", "Adds to the pivot.", axes..., kUSLuaLeaf);
  state.Method<&Piv::Move>("movePiv", "Eases the pivot by an amount.", axes..., kLength, kMode);
  state.Method<&Piv::Seek>("seekPiv", "Eases the pivot to a goal.", axes..., kLength, kMode);
}

void BindRot3D(USLuaState& state) {
  using Rot = Part3D<Part::Rot>;
  state.Method<&Rot::Get>("getRot", "Returns the degrees about x, y and z.", kUSLuaLeaf);
  state.Method<&Rot::Set>("setRot", "Sets the degrees about x, y and z.", kX, kY, kZ, kUSLuaLeaf);
  state.Method<&Rot::Add>("addRot", "Adds to the rotation.", kX, kY, kZ, kUSLuaLeaf);
  state.Method<&Rot::Move>("moveRot", "Eases the rotation by an amount.", kX, kY, kZ, kLength,
                           kMode);
  state.Method<&Rot::Seek>("seekRot", "Eases the rotation to a goal.", kX, kY, kZ, kLength, kMode);
}

void BindRot2D(USLuaState& state) {
  using Rot = Part3D<Part::Rot>;
  constexpr USLuaParamName kDegrees = Finite(Opt("degrees", 0.f));
  state.Method(
      "getRot", "Returns the angle in degrees.",
      [](MOAITransform& self) { return self.GetRot().z; }, kUSLuaLeaf);
  state.Method(
      "setRot", "Sets the angle; positive turns +x towards +y.",
      [](MOAITransform& self, float z) { self.SetRot(0, 0, z); }, kDegrees, kUSLuaLeaf);
  state.Method(
      "addRot", "Adds to the angle.", [](MOAITransform& self, float z) { Rot::Add(self, 0, 0, z); },
      kDegrees, kUSLuaLeaf);
  state.Method(
      "moveRot", "Eases the angle by an amount.",
      [](MOAITransform& self, float z, float length, tuff::Ease ease) {
        return Rot::Move(self, 0, 0, z, length, ease);
      },
      kDegrees, kLength, kMode);
  state.Method(
      "seekRot", "Eases the angle to a goal.",
      [](MOAITransform& self, float z, float length, tuff::Ease ease) {
        return Rot::Seek(self, 0, 0, z, length, ease);
      },
      kDegrees, kLength, kMode);
}

void BindScl3D(USLuaState& state) {
  using Scl = Part3D<Part::Scl>;
  state.Method<&Scl::Get>("getScl", "Returns the scale.", kUSLuaLeaf);
  state.Method(
      "setScl", "Sets the scale; y defaults to x.",
      [](MOAITransform& self, float x, std::optional<float> y, float z) {
        self.SetScl(x, y.value_or(x), z);
      },
      kX, Finite(Opt("y")), Finite(Opt("z", 1.f)), kUSLuaLeaf);
  state.Method(
      "addScl", "Adds to the scale; y defaults to x.",
      [](MOAITransform& self, float x, std::optional<float> y, float z) {
        Scl::Add(self, x, y.value_or(x), z);
      },
      kX, Finite(Opt("y")), kZ, kUSLuaLeaf);
  state.Method<&Scl::Move>("moveScl", "Eases the scale by an amount.", kX, kY, kZ, kLength, kMode);
  state.Method<&Scl::Seek>("seekScl", "Eases the scale to a goal.", Finite(Opt("x", 1.f)),
                           Finite(Opt("y", 1.f)), Finite(Opt("z", 1.f)), kLength, kMode);
}

void BindScl2D(USLuaState& state) {
  using Scl = Part2D<Part::Scl>;
  state.Method<&Scl::Get>("getScl", "Returns the scale.", kUSLuaLeaf);
  state.Method(
      "setScl", "Sets the scale; y defaults to x.",
      [](MOAITransform& self, float x, std::optional<float> y) {
        Scl::Set(self, x, y.value_or(x));
      },
      kX, Finite(Opt("y")), kUSLuaLeaf);
  state.Method(
      "addScl", "Adds to the scale; y defaults to x.",
      [](MOAITransform& self, float x, std::optional<float> y) {
        Scl::Add(self, x, y.value_or(x));
      },
      kX, Finite(Opt("y")), kUSLuaLeaf);
  state.Method<&Scl::Move>("moveScl", "Eases the scale by an amount.", kX, kY, kLength, kMode);
  state.Method<&Scl::Seek>("seekScl", "Eases the scale to a goal.", Finite(Opt("x", 1.f)),
                           Finite(Opt("y", 1.f)), kLength, kMode);
}

template <auto kEase>
Driver EaseAll3D(MOAITransform& self, float x, float y, float z, float xRot, float yRot, float zRot,
                 float xScl, float yScl, float zScl, float length, tuff::Ease ease) {
  return (self.*kEase)(
      {{Part::Loc, {x, y, z}}, {Part::Rot, {xRot, yRot, zRot}}, {Part::Scl, {xScl, yScl, zScl}}},
      length, ease);
}

template <auto kEase, int kHiddenScale>
Driver EaseAll2D(MOAITransform& self, float x, float y, float degrees, float xScl, float yScl,
                 float length, tuff::Ease ease) {
  return EaseAll3D<kEase>(self, x, y, 0, 0, 0, degrees, xScl, yScl, kHiddenScale, length, ease);
}

Vec3 ModelToWorld(MOAITransform& self, float x, float y, float z) {
  return self.GetLocalToWorldMtx().TransformPoint(Vec3(x, y, z));
}

Vec3 WorldToModel(MOAITransform& self, float x, float y, float z) {
  return self.GetWorldToLocalMtx().TransformPoint(Vec3(x, y, z));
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
  BindLocAndPiv<Part3D>(state, kX, kY, kZ);
  BindRot3D(state);
  BindScl3D(state);
  state.Method<&EaseAll3D<&MOAITransform::Move>>(
      "move", "Eases location, rotation and scale by amounts.", kX, kY, kZ,
      Finite(Opt("xRot", 0.f)), Finite(Opt("yRot", 0.f)), Finite(Opt("zRot", 0.f)),
      Finite(Opt("xScl", 0.f)), Finite(Opt("yScl", 0.f)), Finite(Opt("zScl", 0.f)), kLength, kMode);
  state.Method<&EaseAll3D<&MOAITransform::Seek>>(
      "seek", "Eases location, rotation and scale to goals.", kX, kY, kZ, Finite(Opt("xRot", 0.f)),
      Finite(Opt("yRot", 0.f)), Finite(Opt("zRot", 0.f)), Finite(Opt("xScl", 1.f)),
      Finite(Opt("yScl", 1.f)), Finite(Opt("zScl", 1.f)), kLength, kMode);
  state.Method<&ModelToWorld>("modelToWorld", "Takes a point to the world, as of the last update.",
                              kX, kY, kZ, kUSLuaLeaf);
  state.Method<&WorldToModel>("worldToModel",
                              "Takes a point from the world, as of the last update.", kX, kY, kZ,
                              kUSLuaLeaf);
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
  BindLocAndPiv<Part2D>(state, kX, kY);
  BindRot2D(state);
  BindScl2D(state);
  state.Method<&EaseAll2D<&MOAITransform::Move, 0>>(
      "move", "Eases location, angle and scale by amounts.", kX, kY, Finite(Opt("degrees", 0.f)),
      Finite(Opt("xScl", 0.f)), Finite(Opt("yScl", 0.f)), kLength, kMode);
  state.Method<&EaseAll2D<&MOAITransform::Seek, 1>>(
      "seek", "Eases location, angle and scale to goals.", kX, kY, Finite(Opt("degrees", 0.f)),
      Finite(Opt("xScl", 1.f)), Finite(Opt("yScl", 1.f)), kLength, kMode);
  state.Method(
      "modelToWorld", "Takes a point to the world, as of the last update.",
      [](MOAITransform& self, float x, float y) { return Vec2(ModelToWorld(self, x, y, 0)); }, kX,
      kY, kUSLuaLeaf);
  state.Method(
      "worldToModel", "Takes a point from the world, as of the last update.",
      [](MOAITransform& self, float x, float y) { return Vec2(WorldToModel(self, x, y, 0)); }, kX,
      kY, kUSLuaLeaf);
}

void MOAITransform2D::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
}
