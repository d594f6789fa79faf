#include "moai/data/MOAIStreamReader.h"

bool MOAIStreamReader::Pass::Advance(MOAIStream* source) {
  if (!source || codec->IsDone()) return false;
  if (GetEnd() >= tuff::kMaxDataSize) {
    USWarn<"data.tooLarge", "{}">(tuff::DataTooLarge().reason);
    return false;
  }
  constexpr size_t kPiece = 4096;
  source->SetCursor(sourceCursor);
  const std::string input = source->GetCursor() == sourceCursor ? source->ReadBytes(kPiece) : "";
  pieceStart = GetEnd();
  piece.clear();
  if (input.empty()) {
    codec->Finish(piece);
  } else {
    sourceCursor += codec->Feed(input, piece);
    source->SetCursor(sourceCursor);  // Gives back whatever follows the encoded data.
  }
  if (!codec->GetStatus()) USWarn<"data.conversion", "{}">(codec->GetStatus().GetReason());
  return true;
}

bool MOAIStreamReader::Open(MOAIStream& source, CodecFactory makeCodec) {
  if (const tuff::Status status = makeCodec()->GetStatus(); !status) {
    USRefuse<"data.conversion", "{}">(status.GetReason());
  }
  if (!Attach(&source)) return false;
  mMakeCodec = std::move(makeCodec);
  mSourceStart = source.GetCursor();
  mPass = StartPass();
  return true;
}

void MOAIStreamReader::Close() {
  Detach();
  mPass = {};
  mCursor = 0;
  mLength.reset();
  mLengthEndsInFailure = false;
}

size_t MOAIStreamReader::Read(void* destination, size_t size) {
  if (!IsOpen()) return 0;
  if (mCursor < mPass.pieceStart) mPass = StartPass();
  size_t done = 0;
  while (done < size) {
    if (mCursor < mPass.GetEnd()) {
      const size_t count = mPass.piece.copy(static_cast<char*>(destination) + done, size - done,
                                            mCursor - mPass.pieceStart);
      done += count;
      mCursor += count;
    } else if (!mPass.Advance(GetInner())) {
      break;
    }
  }
  return done;
}

uint64_t MOAIStreamReader::GetLength() const {
  MOAIStream* source = GetInner();
  if (!IsOpen() || !source || mPass.codec->IsDone()) return mPass.GetEnd();
  const uint64_t sourceLength = source->GetLength();
  if (std::exchange(mSourceLength, sourceLength) != sourceLength || !mLength) {
    const uint64_t sourceCursor = source->GetCursor();
    Pass pass = StartPass();
    while (pass.Advance(source)) {
    }
    source->SetCursor(sourceCursor);
    mLength = pass.GetEnd();
    mLengthEndsInFailure = !pass.codec->GetStatus();
  }
  return *mLength;
}

void MOAIStreamReader::SetCursor(uint64_t cursor) {
  if (cursor <= mPass.GetEnd() || cursor <= GetLength()) mCursor = cursor;
}

void MOAIStreamReader::RegisterLuaClass(USLuaState& state) {
  MOAIStream::RegisterLuaClass(state);
  state.Constant("DEFAULT_WBITS", tuff::kRawDeflate);
}

void MOAIStreamReader::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  state.Method(
      "openBase64", "Starts reading base64 from an open stream.",
      [](MOAIStreamReader& self, MOAIStream& source) {
        return self.Open(source, tuff::MakeBase64Decoder);
      },
      "source");
  state.Method(
      "openDeflate", "Starts reading compressed data from an open stream.",
      [](MOAIStreamReader& self, MOAIStream& source, int windowBits) {
        return self.Open(source, [windowBits] { return tuff::MakeInflater(windowBits); });
      },
      "source", Opt("windowBits", tuff::kRawDeflate));
}
