find_package(box2d 2.4 REQUIRED)

tuff_add_module(box2d
  SOURCES
    Box2DModule.cpp
    ContactReporter.cpp
    DebugView.cpp
    FixtureShapes.cpp
    LinkageJoints.cpp
    MOAIBox2DArbiter.cpp
    MOAIBox2DBody.cpp
    MOAIBox2DBody.lua.cpp
    MOAIBox2DFixture.cpp
    MOAIBox2DJoint.cpp
    MOAIBox2DPrim.cpp
    MOAIBox2DWorld.cpp
    MOAIBox2DWorld.lua.cpp
    Mass.cpp
    MotorizedJoints.cpp
    PoseJoints.cpp
    Stepper.cpp
    TetherJoints.cpp
  PRIVATE box2d::box2d)
set_source_files_properties(Stepper.cpp PROPERTIES
  COMPILE_OPTIONS -fno-access-control SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
