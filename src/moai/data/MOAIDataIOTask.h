#pragma once

#include <functional>
#include <optional>

#include "moai/data/MOAIDataBuffer.h"
#include "moai/data/MOAITaskQueue.h"
#include "moai/files/FileTree.h"

// A load or save of a buffer that finishes on a later frame. It lives until then.
class MOAIDataIOTask : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIDataIOTask)

  MOAIDataIOTask() { RTTI_SINGLE(USLuaObject) }

  void SetClient(MOAIDataBuffer& buffer, USLuaFunction callback);
  // Inflates if there are window bits.
  void Load(std::string_view path, const MOAITaskQueue& queue, std::optional<int> windowBits);
  // Saves the bytes that the buffer has now.
  void Save(std::string_view path, const MOAITaskQueue& queue);

 private:
  enum class Direction { Load, Save };
  using Work = std::function<tuff::Converted(const tuff::FileTree&, const std::string& path)>;

  void Submit(Direction direction, std::string_view path, const MOAITaskQueue& queue, Work work);
  void Finish(Direction direction, std::string_view path, tuff::Converted outcome);

  USLuaMember<MOAIDataBuffer> mBuffer;
  USLuaCallback mCallback;
};
