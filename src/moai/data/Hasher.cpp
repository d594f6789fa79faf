#include "moai/data/Hasher.h"

#include <tomcrypt.h>
#include <zlib.h>

#include <array>

#undef byte  // This macro of libtomcrypt's would reach the other sources of a unity build.

namespace tuff {
namespace {

// Both libraries give a null pointer another meaning.
const unsigned char* BytesOf(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data());
}

// Returns null for a checksum.
const ltc_hash_descriptor* FindDigestType(HashAlgorithm algorithm) {
  constexpr auto kTypes = std::to_array<const ltc_hash_descriptor*>(
      {nullptr, nullptr, &md5_desc, &sha1_desc, &sha224_desc, &sha256_desc, &sha384_desc,
       &sha512_desc, &whirlpool_desc});
  return kTypes[static_cast<size_t>(algorithm)];
}

class Checksum : public Hasher {
 public:
  using Update = uLong (*)(uLong, const Bytef*, z_size_t);
  explicit Checksum(Update update) : mUpdate(update), mValue(update(0, nullptr, 0)) {}

  void Add(std::string_view bytes) override {
    mValue = mUpdate(mValue, BytesOf(bytes), bytes.size());
  }
  uint32_t GetChecksum() const override { return static_cast<uint32_t>(mValue); }
  std::string GetDigest() const override {
    std::string digest;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) digest += static_cast<char>(mValue >> shift);
    return digest;
  }

 private:
  Update mUpdate;
  uLong mValue;
};

class Digest : public Hasher {
 public:
  explicit Digest(const ltc_hash_descriptor& type) : mType(type) { type.init(&mState); }

  void Add(std::string_view bytes) override {
    mType.process(&mState, BytesOf(bytes), bytes.size());
  }

  std::string GetDigest() const override {
    hash_state finished = mState;
    std::string digest(mType.hashsize, '\0');
    mType.done(&finished, reinterpret_cast<unsigned char*>(digest.data()));
    return digest;
  }

 private:
  const ltc_hash_descriptor& mType;
  hash_state mState{};
};

// RFC 2104. libtomcrypt's own HMAC refuses an empty key, cannot give a digest and then go on, and
// needs a registry that the whole process shares.
class Hmac : public Hasher {
 public:
  Hmac(const ltc_hash_descriptor& type, std::string_view key)
      : mType(type), mKey(key.size() > type.blocksize ? Hash(key) : key), mInner(type) {
    mKey.resize(type.blocksize);
    mInner.Add(MaskKey(0x36));
  }

  void Add(std::string_view bytes) override { mInner.Add(bytes); }
  std::string GetDigest() const override { return Hash(MaskKey(0x5c) + mInner.GetDigest()); }

 private:
  std::string Hash(std::string_view bytes) const {
    Digest digest(mType);
    digest.Add(bytes);
    return digest.GetDigest();
  }

  std::string MaskKey(char mask) const {
    std::string masked = mKey;
    for (char& c : masked) c ^= mask;
    return masked;
  }

  const ltc_hash_descriptor& mType;
  std::string mKey;
  Digest mInner;
};

}  // namespace

std::unique_ptr<Hasher> Hasher::Make(HashAlgorithm algorithm) {
  if (const auto* type = FindDigestType(algorithm)) return std::make_unique<Digest>(*type);
  return std::make_unique<Checksum>(algorithm == HashAlgorithm::Adler32 ? adler32_z : crc32_z);
}

std::unique_ptr<Hasher> Hasher::Make(HashAlgorithm algorithm, std::string_view key) {
  const auto* type = FindDigestType(algorithm);
  return type ? std::make_unique<Hmac>(*type, key) : nullptr;
}

}  // namespace tuff
