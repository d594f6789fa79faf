#pragma once

#include <optional>
#include <string>

#include "moai/files/Codec.h"
#include "moai/files/MistakeWatch.h"
#include "uslua/uslua.h"

namespace tuff {
struct Location;
}

// Bytes that scripts load, save and convert without making Lua strings of them.
class MOAIDataBuffer : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIDataBuffer)

  MOAIDataBuffer() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // The view is valid until the buffer next changes.
  std::string_view GetBytes() const { return mBytes; }
  void SetBytes(std::string bytes) {
    USLuaRuntime::Get().AddMemoryPressure(bytes.size());
    mBytes = std::move(bytes);
    mMistakes = {};
    mMissedBytes = false;
  }
  // Records that a call failed to replace the bytes, so saving them is refused.
  void NoteFailure() { mMissedBytes = true; }
  // After a failed load, only bytes that the script set itself, such as defaults, may be saved.
  void NoteFailedLoad() { mMissedBytes = mMissedBytes || mBytes.empty(); }
  // Fails if the bytes are not those that the script meant to save.
  tuff::Status CheckSaveable() const;
  // Replaces bytes from `offset` on, as far as there are any, and returns how many.
  size_t Overwrite(size_t offset, std::string_view bytes);

  // Safe on any thread. Inflates if there are window bits.
  static tuff::Converted ReadFile(const tuff::Location& file, std::optional<int> windowBits);

 private:
  std::string mBytes;
  tuff::MistakeWatch mMistakes;
  bool mMissedBytes = false;
};
