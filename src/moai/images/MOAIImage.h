#pragma once

#include "moai/images/Bitmap.h"
#include "uslua/uslua.h"

// A bitmap that scripts can load, edit and save.
class TUFF_API MOAIImage : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIImage)

  MOAIImage();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIImage> Of(tuff::Bitmap bitmap);

  const tuff::Bitmap& GetBitmap() const { return mBitmap; }
  // For editing pixels. Replace the whole with SetBitmap, which tells the collector of its size.
  tuff::Bitmap& GetBitmap() { return mBitmap; }
  void SetBitmap(tuff::Bitmap bitmap);

 private:
  tuff::Bitmap mBitmap;
};
