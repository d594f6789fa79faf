#include "driver/Fuzz.h"

TUFF_FUZZ_TARGET(pex) {
  tuff::fuzz::WriteInput(bytes);
  tuff::fuzz::RunLua(R"(
    local plugin = MOAIParticlePexPlugin.load("input")
    if not plugin then return end
    local system, state = MOAIParticleSystem.new(), MOAIParticleState.new()
    state:setPlugin(plugin)
    state:setTerm(plugin:getLifespan())
    system:reserveParticles(4, plugin:getSize())
    system:reserveStates(1)
    system:setState(1, state)
    system:pushParticle(0, 0)
    plugin:getEmission()
    plugin:getFrequency()
    plugin:getRect()
    assert(type(plugin:getTextureName()) == "string")
  )",
                     bytes);
}
