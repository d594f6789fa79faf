#pragma once

#include "moai/data/FilterStream.h"
#include "moai/data/Hasher.h"

// Hashes what is written, and passes it on to another stream if it has one.
class MOAIHashWriter : public tuff::FilterStream {
  DECL_LUA_FACTORY(MOAIHashWriter)

  MOAIHashWriter() { RTTI_SINGLE(MOAIStream) }
  ~MOAIHashWriter() override {
    if (FilterStream::EndsInFile()) FilterStream::CompleteOutput();
  }
  void RegisterLuaFuncs(USLuaState& state) override;

  bool Open(tuff::HashAlgorithm algorithm, MOAIStream* target);
  void SetHmacKey(std::string_view key);
  // Returns nothing before the first Open.
  std::optional<std::string> GetHash() const;

  bool IsOpen() const override { return mOpen; }
  void Close() override;
  size_t Read(void* /*destination*/, size_t /*size*/) override { return 0; }
  size_t Write(std::string_view bytes) override;
  uint64_t GetCursor() const override { return 0; }
  uint64_t GetLength() const override { return 0; }
  void SetCursor(uint64_t /*cursor*/) override {}

 private:
  std::unique_ptr<tuff::Hasher> mHasher;
  tuff::HashAlgorithm mAlgorithm{};
  bool mOpen = false;
  bool mWritten = false;
};
