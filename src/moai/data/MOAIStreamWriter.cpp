#include "moai/data/MOAIStreamWriter.h"

bool MOAIStreamWriter::Open(MOAIStream& target, std::unique_ptr<tuff::Codec> codec) {
  if (!codec->GetStatus()) USRefuse<"data.conversion", "{}">(codec->GetStatus().GetReason());
  if (!Attach(&target)) return false;
  mCodec = std::move(codec);
  mMistakes = {};
  return true;
}

// A writer that a script leaves open is collected with its file, in either order.
MOAIStreamWriter::~MOAIStreamWriter() {
  if (FilterStream::EndsInFile()) MOAIStreamWriter::CompleteOutput();
}

void MOAIStreamWriter::CompleteOutput() {
  FilterStream::CompleteOutput();
  MOAIStreamWriter::Close();
}

void MOAIStreamWriter::Close() {
  if (const std::unique_ptr<tuff::Codec> codec = std::move(mCodec)) {
    std::string encoded;
    codec->Finish(encoded);
    // A file must stay as it was after a mistake, and would take an encoded nothing for content.
    if (mLength > 0 || !mMistakes.SawMistake()) PassOn(encoded);
  }
  Detach();
  mLength = 0;
}

size_t MOAIStreamWriter::Write(std::string_view bytes) {
  constexpr size_t kPiece = 64U << 10U;
  size_t written = 0;
  while (mCodec && written < bytes.size()) {
    std::string encoded;
    const size_t taken = mCodec->Feed(bytes.substr(written, kPiece), encoded);
    if (!PassOn(encoded)) break;
    written += taken;
  }
  mLength += written;
  return written;
}

bool MOAIStreamWriter::PassOn(std::string_view encoded) {
  MOAIStream* target = GetInner();
  if (encoded.empty() || (target && target->Write(encoded) == encoded.size())) return true;
  USWarn<"stream.targetFull",
         "the output is incomplete: the target stream is closed, full or not writable">();
  return false;
}

void MOAIStreamWriter::RegisterLuaClass(USLuaState& state) {
  MOAIStream::RegisterLuaClass(state);
  state.Constant("DEFAULT_LEVEL", tuff::kDefaultDeflateLevel);
  state.Constant("DEFAULT_WBITS", tuff::kRawDeflate);
}

void MOAIStreamWriter::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  state.Method(
      "openBase64", "Starts writing base64 to an open stream.",
      [](MOAIStreamWriter& self, MOAIStream& target) {
        return self.Open(target, tuff::MakeBase64Encoder());
      },
      "target");
  state.Method(
      "openDeflate", "Starts writing compressed data to an open stream.",
      [](MOAIStreamWriter& self, MOAIStream& target, int level, int windowBits) {
        return self.Open(target, tuff::MakeDeflater(level, windowBits));
      },
      "target", Opt("level", tuff::kDefaultDeflateLevel), Opt("windowBits", tuff::kRawDeflate));
}
