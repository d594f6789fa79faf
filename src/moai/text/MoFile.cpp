#include <fmt/core.h>

#include <cerrno>
#include <cstdint>
#include <optional>

#include "moai/core/Unicode.h"
#include "moai/text/StringTable.h"

namespace tuff {
namespace {

// A .mo file is 32-bit words in either byte order: a magic number, a revision, the number of
// strings, and the offsets of two tables that give the length and offset of each key and value.
class MoReader {
 public:
  static constexpr size_t kHeaderSize = 20;

  explicit MoReader(std::string_view bytes)
      : mBytes(bytes), mIsBigEndian(bytes.starts_with("\x95\x04\x12\xde")) {}

  bool HasHeader() const { return Has(0, kHeaderSize) && GetWord(0) == 0x950412de; }
  uint64_t GetCount() const { return GetWord(8); }
  std::optional<std::string_view> GetKey(uint64_t index) const { return Get(GetWord(12), index); }
  std::optional<std::string_view> GetValue(uint64_t index) const { return Get(GetWord(16), index); }

 private:
  bool Has(uint64_t offset, uint64_t size) const { return offset + size <= mBytes.size(); }

  uint64_t GetWord(uint64_t offset) const {
    uint64_t word = 0;
    for (uint64_t i = 0; i < 4; ++i) {
      word = word << 8U | static_cast<uint8_t>(mBytes[offset + (mIsBigEndian ? i : 3 - i)]);
    }
    return word;
  }

  std::optional<std::string_view> Get(uint64_t table, uint64_t index) const {
    const uint64_t entry = table + index * 8;
    if (!Has(entry, 8) || !Has(GetWord(entry + 4), GetWord(entry))) return std::nullopt;
    return mBytes.substr(GetWord(entry + 4), GetWord(entry));
  }

  std::string_view mBytes;
  bool mIsBigEndian;
};

}  // namespace

Result<StringTable> ReadMoFile(std::string_view bytes) {
  const Failure damaged{EINVAL, " it is not a whole .mo file"};
  const MoReader reader(bytes);
  if (!reader.HasHeader()) return damaged;
  StringTable table;
  std::string_view charset;
  uint64_t copied = 0;
  for (uint64_t index = 0; index < reader.GetCount(); ++index) {
    const std::optional<std::string_view> key = reader.GetKey(index);
    const std::optional<std::string_view> value = reader.GetValue(index);
    if (!key || !value) return damaged;
    // Equal strings may share their bytes, but a small file must not unfold into any size.
    constexpr uint64_t kMostSharing = 16;
    copied += key->size() + value->size();
    if (copied > kMostSharing * bytes.size()) return damaged;
    // Keys are sorted, so the header comes first. Moai read none, so a faulty rule is no failure.
    if (key->empty()) {
      charset = FindDeclaredCharset(*value);
      table.pluralRule = PluralRule::FromHeader(*value).value_or(PluralRule());
    }
    DecodedText id = DecodeText(std::string(key->substr(0, key->find('\0'))), charset);
    DecodedText forms = DecodeText(std::string(*value), charset);
    if (const TextFault& fault = id.fault ? id.fault : forms.fault)
      return Failure{EILSEQ, fmt::format(" entry {}: {}", index + 1, fault.cause)};
    table.entries.emplace(std::move(id.text), std::move(forms.text));
  }
  return table;
}

}  // namespace tuff
