// The class of plain_object.c, bound with uslua.
#include <aku_plugin.h>

class BoundObject : public virtual USLuaObject {
  DECL_LUA_FACTORY(BoundObject)

  BoundObject() { RTTI_SINGLE(USLuaObject) }

  float x = 0;
  float y = 0;
};

TUFF_PLUGIN { REGISTER_LUA_CLASS(BoundObject) }
