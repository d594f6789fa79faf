#pragma once

#include <span>

#include "moai/audio/SampleReader.h"
#include "uslua/uslua.h"

// Samples that a script can read and write, and that sounds can play.
class MOAIUntzSampleBuffer : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIUntzSampleBuffer)

  MOAIUntzSampleBuffer();
  void RegisterLuaFuncs(USLuaState& state) override;

  // Null while it is empty. Prepare and Load make new data; sounds keep what they were given.
  std::shared_ptr<const tuff::SampleData> GetData() const { return mData; }
  void Prepare(size_t channels, size_t frames, size_t rate);
  void Load(const std::string& path);

 private:
  // As many of `count` samples as exist from the script's index `first` on.
  std::span<float> GetRange(int first, size_t count) const;
  template <class Sample>
  void Write(std::span<float> range, const Sample& sampleAt);

  void SetData(USLuaTable samples, int first);
  void SetRawData(std::string_view bytes, size_t byteCount, int first);

  std::shared_ptr<tuff::SampleData> mData;
};
