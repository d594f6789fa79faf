#include "moai/data/Hasher.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <zlib.h>

#include <array>

namespace tuff {
namespace {

template <class T, auto kFree>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(kFree), kFree>>;
using DigestBytes = std::array<unsigned char, EVP_MAX_MD_SIZE>;

const unsigned char* BytesOf(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data());
}

const char* OpenSslName(HashAlgorithm algorithm) {
  constexpr std::array<const char*, 9> kNames{nullptr,  nullptr,  "MD5",    "SHA1",     "SHA224",
                                              "SHA256", "SHA384", "SHA512", "WHIRLPOOL"};
  return kNames[static_cast<size_t>(algorithm)];
}

// Whirlpool needs the legacy provider, which must not be switched on for the host's own OpenSSL.
OSSL_LIB_CTX* LibraryFor(HashAlgorithm algorithm) {
  if (algorithm != HashAlgorithm::Whirlpool) return nullptr;
  static OSSL_LIB_CTX* const kWithLegacy = [] {
    OSSL_LIB_CTX* library = OSSL_LIB_CTX_new();
    OSSL_PROVIDER_load(library, "default");
    OSSL_PROVIDER_load(library, "legacy");
    return library;
  }();
  return kWithLegacy;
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
  bool Start(HashAlgorithm algorithm) {
    const Owned<EVP_MD, EVP_MD_free> type(
        EVP_MD_fetch(LibraryFor(algorithm), OpenSslName(algorithm), nullptr));
    return type && mState && EVP_DigestInit_ex(mState.get(), type.get(), nullptr) == 1;
  }

  void Add(std::string_view bytes) override {
    EVP_DigestUpdate(mState.get(), bytes.data(), bytes.size());
  }

  std::string GetDigest() const override {
    const Owned<EVP_MD_CTX, EVP_MD_CTX_free> copy(EVP_MD_CTX_new());
    DigestBytes digest{};
    unsigned size = 0;
    if (copy && EVP_MD_CTX_copy_ex(copy.get(), mState.get()) == 1) {
      EVP_DigestFinal_ex(copy.get(), digest.data(), &size);
    }
    return {digest.begin(), digest.begin() + size};
  }

 private:
  Owned<EVP_MD_CTX, EVP_MD_CTX_free> mState{EVP_MD_CTX_new()};
};

class Hmac : public Hasher {
 public:
  bool Start(HashAlgorithm algorithm, std::string_view key) {
    const Owned<EVP_MAC, EVP_MAC_free> type(EVP_MAC_fetch(LibraryFor(algorithm), "HMAC", nullptr));
    if (type) mState.reset(EVP_MAC_CTX_new(type.get()));
    std::string name = OpenSslName(algorithm);
    const std::array settings{
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, name.data(), 0),
        OSSL_PARAM_construct_end()};
    return mState && EVP_MAC_init(mState.get(), BytesOf(key), key.size(), settings.data()) == 1;
  }

  void Add(std::string_view bytes) override {
    EVP_MAC_update(mState.get(), BytesOf(bytes), bytes.size());
  }

  std::string GetDigest() const override {
    const Owned<EVP_MAC_CTX, EVP_MAC_CTX_free> copy(EVP_MAC_CTX_dup(mState.get()));
    DigestBytes digest{};
    size_t size = 0;
    if (copy) EVP_MAC_final(copy.get(), digest.data(), &size, digest.size());
    return {digest.begin(), digest.begin() + size};
  }

 private:
  Owned<EVP_MAC_CTX, EVP_MAC_CTX_free> mState;
};

}  // namespace

std::unique_ptr<Hasher> Hasher::Make(HashAlgorithm algorithm) {
  if (algorithm == HashAlgorithm::Adler32) return std::make_unique<Checksum>(adler32_z);
  if (algorithm == HashAlgorithm::Crc32) return std::make_unique<Checksum>(crc32_z);
  auto digest = std::make_unique<Digest>();
  return digest->Start(algorithm) ? std::move(digest) : nullptr;
}

std::unique_ptr<Hasher> Hasher::Make(HashAlgorithm algorithm, std::string_view key) {
  auto hmac = std::make_unique<Hmac>();
  return OpenSslName(algorithm) && hmac->Start(algorithm, key) ? std::move(hmac) : nullptr;
}

}  // namespace tuff
