#include <aku_plugin.h>

#include "DialSensor.h"
#include "Disc.h"
#include "Fuse.h"
#include "Ground.h"
#include "Horizon.h"
#include "Lamp.h"
#include "Metronome.h"
#include "Negative.h"
#include "Orbit.h"
#include "Oscillator.h"
#include "RingDeck.h"
#include "StepDeck.h"

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(Disc)
  REGISTER_LUA_CLASS(Fuse)
  REGISTER_LUA_CLASS(Ground)
  REGISTER_LUA_CLASS(Horizon)
  REGISTER_LUA_CLASS(Lamp)
  REGISTER_LUA_CLASS(Metronome)
  REGISTER_LUA_CLASS(Negative)
  REGISTER_LUA_CLASS(Orbit)
  REGISTER_LUA_CLASS(Oscillator)
  REGISTER_LUA_CLASS(RingDeck)
  REGISTER_LUA_CLASS(StepDeck)
  DialSensor::Declare();
}
