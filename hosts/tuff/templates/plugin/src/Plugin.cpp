#include <aku_plugin.h>

#include "BarDeck.h"
#include "Star.h"

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(BarDeck)
  REGISTER_LUA_CLASS(Star)
}
