#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tuff {

enum class HashAlgorithm { Adler32, Crc32, Md5, Sha1, Sha224, Sha256, Sha384, Sha512, Whirlpool };

class Hasher {
 public:
  static std::unique_ptr<Hasher> Make(HashAlgorithm algorithm);
  // Makes an HMAC. Returns null for Adler-32 and CRC-32, which have none.
  static std::unique_ptr<Hasher> Make(HashAlgorithm algorithm, std::string_view key);

  Hasher() = default;
  Hasher(const Hasher&) = delete;
  Hasher& operator=(const Hasher&) = delete;
  virtual ~Hasher() = default;

  virtual void Add(std::string_view bytes) = 0;
  // Both results cover the bytes added so far. Only Adler-32 and CRC-32 have a checksum.
  virtual std::string GetDigest() const = 0;
  virtual uint32_t GetChecksum() const { return 0; }
};

}  // namespace tuff
