#pragma once

#include "moai/data/FilterStream.h"
#include "moai/files/Codec.h"
#include "moai/files/MistakeWatch.h"

// Encodes what is written into another stream. The output is complete only after Close.
class MOAIStreamWriter : public tuff::FilterStream {
  DECL_LUA_FACTORY(MOAIStreamWriter)

  MOAIStreamWriter() { RTTI_SINGLE(MOAIStream) }
  ~MOAIStreamWriter() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  bool Open(MOAIStream& target, std::unique_ptr<tuff::Codec> codec);
  bool IsOpen() const override { return mCodec != nullptr; }
  void Close() override;
  void CompleteOutput() override;
  size_t Read(void* /*destination*/, size_t /*size*/) override { return 0; }
  size_t Write(std::string_view bytes) override;
  uint64_t GetCursor() const override { return mLength; }
  uint64_t GetLength() const override { return mLength; }
  void SetCursor(uint64_t /*cursor*/) override {}

 private:
  bool PassOn(std::string_view encoded);

  std::unique_ptr<tuff::Codec> mCodec;
  tuff::MistakeWatch mMistakes;
  uint64_t mLength = 0;
};
