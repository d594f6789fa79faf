#pragma once

#include <span>

#include "moai/core/HexColor.h"
#include "uslua/uslua.h"

namespace tuff {

// A table of named arguments. A key that is not known, or a value of the wrong type, refuses the
// call.
class Options {
 public:
  Options(const USLuaTable& table, std::initializer_list<std::string_view> keys);

  // Reads a number that must be finite and not negative.
  std::optional<float> GetAmount(const char* key) const;
  std::optional<std::string> GetString(const char* key) const;
  // Fills `numbers` from an array of exactly that length. Returns false if the key is absent.
  bool GetNumbers(const char* key, std::span<float> numbers) const;

  template <class T>
  T* GetObject(const char* key) const {
    const USLuaRef value = mTable[key];
    T* object = value.AsObject<T>();
    if (!object && value.GetType() != LUA_TNIL) {
      USRefuse<"option.class", "{} must be a {}">(key, USTypeInfo::Of<T>().GetName());
    }
    return object;
  }

 private:
  USLuaRef mTable;
};

void RequireAmount(const char* name, float value);

}  // namespace tuff
