#pragma once

#include <functional>

#include "moai/data/FilterStream.h"
#include "moai/files/Codec.h"

// Decodes another stream as it is read. Going back, or asking for the length, decodes it again.
class MOAIStreamReader : public tuff::FilterStream {
  DECL_LUA_FACTORY(MOAIStreamReader)

  using CodecFactory = std::function<std::unique_ptr<tuff::Codec>()>;

  MOAIStreamReader() { RTTI_SINGLE(MOAIStream) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  bool Open(MOAIStream& source, CodecFactory makeCodec);
  bool IsOpen() const override { return mPass.codec != nullptr; }
  bool HasFailed() const override {
    return mLengthEndsInFailure || (mPass.codec && !mPass.codec->GetStatus()) ||
           FilterStream::HasFailed();
  }
  void Close() override;
  size_t Read(void* destination, size_t size) override;
  size_t Write(std::string_view /*bytes*/) override { return 0; }
  uint64_t GetCursor() const override { return mCursor; }
  uint64_t GetLength() const override;
  void SetCursor(uint64_t cursor) override;

 private:
  // One decoding pass over the source. It keeps only the piece decoded last.
  struct Pass {
    uint64_t GetEnd() const { return pieceStart + piece.size(); }
    // Decodes the next piece, which may be empty. False at the end.
    bool Advance(MOAIStream* source);

    std::unique_ptr<tuff::Codec> codec;
    uint64_t sourceCursor = 0;
    uint64_t pieceStart = 0;
    std::string piece;
  };

  Pass StartPass() const { return {mMakeCodec(), mSourceStart, 0, {}}; }

  CodecFactory mMakeCodec;
  uint64_t mSourceStart = 0;
  Pass mPass;
  uint64_t mCursor = 0;
  mutable bool mLengthEndsInFailure = false;
  mutable std::optional<uint64_t> mLength;
  // The source's length when the decoded length was measured.
  mutable uint64_t mSourceLength = 0;
};
