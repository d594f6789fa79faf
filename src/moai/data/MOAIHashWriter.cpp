#include "moai/data/MOAIHashWriter.h"

#include "moai/files/Codec.h"

using tuff::HashAlgorithm;

namespace {

template <HashAlgorithm kAlgorithm>
void BindHashOpener(USLuaState& state, const char* name) {
  state.Method(
      name, "Starts this kind of hash; what is written also goes to `target`.",
      [](MOAIHashWriter& self, MOAIStream* target) { return self.Open(kAlgorithm, target); },
      Opt("target"));
}

template <auto kEncode>
std::optional<std::string> EncodeHash(const MOAIHashWriter& writer) {
  const std::optional<std::string> hash = writer.GetHash();
  return hash ? std::optional(kEncode(*hash).bytes) : std::nullopt;
}

}  // namespace

bool MOAIHashWriter::Open(HashAlgorithm algorithm, MOAIStream* target) {
  if (!Attach(target)) return false;
  mHasher = tuff::Hasher::Make(algorithm);
  mAlgorithm = algorithm;
  mWritten = false;
  mOpen = true;
  return true;
}

void MOAIHashWriter::SetHmacKey(std::string_view key) {
  if (!mOpen || mWritten)
    USRefuse<"hash.lateKey", "the key must be set after opening and before writing">();
  std::unique_ptr<tuff::Hasher> keyed = tuff::Hasher::Make(mAlgorithm, key);
  if (!keyed) USRefuse<"hash.noHmac", "this algorithm has no HMAC">();
  mHasher = std::move(keyed);
}

std::optional<std::string> MOAIHashWriter::GetHash() const {
  return mHasher ? std::optional(mHasher->GetDigest()) : std::nullopt;
}

void MOAIHashWriter::Close() {
  Detach();
  mOpen = false;
}

size_t MOAIHashWriter::Write(std::string_view bytes) {
  if (!mOpen) return 0;
  if (HasInner()) bytes = bytes.substr(0, GetInner() ? GetInner()->Write(bytes) : 0);
  mHasher->Add(bytes);
  mWritten = mWritten || !bytes.empty();
  return bytes.size();
}

void MOAIHashWriter::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  BindHashOpener<HashAlgorithm::Adler32>(state, "openAdler32");
  BindHashOpener<HashAlgorithm::Crc32>(state, "openCRC32");
  BindHashOpener<HashAlgorithm::Crc32>(state, "openCRC32b");
  BindHashOpener<HashAlgorithm::Md5>(state, "openMD5");
  BindHashOpener<HashAlgorithm::Sha1>(state, "openSHA1");
  BindHashOpener<HashAlgorithm::Sha224>(state, "openSHA224");
  BindHashOpener<HashAlgorithm::Sha256>(state, "openSHA256");
  BindHashOpener<HashAlgorithm::Sha384>(state, "openSHA384");
  BindHashOpener<HashAlgorithm::Sha512>(state, "openSHA512");
  BindHashOpener<HashAlgorithm::Whirlpool>(state, "openWhirlpool");
  state.Method<&MOAIHashWriter::SetHmacKey>(
      "setHMACKey", "Makes the hash an HMAC; call it between opening and writing.", "key");

  state.Method("close", "Closes the writer, and gives the digest.", [](MOAIHashWriter& self) {
    self.Close();
    return self.GetHash();
  });
  state.Method<&MOAIHashWriter::GetHash>("getHash", "The digest's bytes.");
  state.Method<&EncodeHash<&tuff::Base64Encode>>("getHashBase64", "The digest in base64.");
  state.Method("getHashHex", "Closes the writer, and gives the digest in hex.",
               [](MOAIHashWriter& self) {
                 self.Close();
                 return EncodeHash<&tuff::HexEncode>(self);
               });
  state.Method(
      "getChecksum", "CRC-32 or Adler-32 as a number; 0 for the other algorithms.",
      [](MOAIHashWriter& self) {
        return self.mHasher ? std::optional(self.mHasher->GetChecksum()) : std::nullopt;
      },
      kUSLuaLeaf);
}
