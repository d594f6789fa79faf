find_package(pugixml REQUIRED)

tuff_add_module(particles
  SOURCES
    ColumnQueue.cpp Lanes.cpp MOAIParticleEmitter.cpp MOAIParticleForce.cpp
    MOAIParticlePexPlugin.cpp MOAIParticlePlugin.cpp MOAIParticleScript.cpp MOAIParticleState.cpp
    MOAIParticleSystem.cpp ParticleOpcodes.cpp ParticlePool.cpp ParticleRandom.cpp
    ParticlesModule.cpp PexFile.cpp SpritePainter.cpp SpritePool.cpp
  PRIVATE pugixml::pugixml)

# What GCC needs to vectorise loops of unknown length that choose between values. No result changes.
target_compile_options(moai_particles PRIVATE -fno-trapping-math)
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES -O0)
  target_compile_options(moai_particles PRIVATE "$<$<CONFIG:Release,RelWithDebInfo>:-O3;-funroll-loops>")
endif()
