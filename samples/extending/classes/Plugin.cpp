#include <aku_plugin.h>

#include "Shop.h"

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(Item)
  REGISTER_LUA_CLASS(Shop)
}
