#include "moai/text/MOAITextBundle.h"

#include "moai/files/FileSystem.h"
#include "moai/files/MOAIDataBuffer.h"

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

// Plural forms follow after zero bytes.
std::string_view SingularOf(std::string_view forms) { return forms.substr(0, forms.find('\0')); }

}  // namespace

void MOAITextBundle::RegisterLuaFuncs(USLuaState& state) {
  state.Method(
      "load", "Replaces the translations with those of a .mo file. Returns whether it could.",
      [](MOAITextBundle& self, std::string_view path) {
        tuff::Result<std::string> bytes = tuff::FileSystem::Get().ReadFile(path);
        return self.Load(bytes ? std::move(*bytes) : std::string());
      },
      "filename");
  state.MethodOverload(
      "load", "The same from a buffer.",
      [](MOAITextBundle& self, MOAIDataBuffer& buffer) {
        return self.Load(std::string(buffer.GetBytes()));
      },
      "buffer");
  state.Method<&MOAITextBundle::Lookup>(
      "lookup", "Returns the translation and true, or the key and false.", "key");
}

bool MOAITextBundle::Load(std::string bytes) {
  mTranslations.clear();
  mBytes = std::move(bytes);
  USLuaRuntime::Get().AddMemoryPressure(mBytes.size());
  if (Index()) return true;
  mTranslations.clear();
  mBytes = std::string();
  return false;
}

bool MOAITextBundle::Index() {
  const MoReader reader(mBytes);
  if (!reader.HasHeader()) return false;
  size_t keyBytes = 0;
  for (uint64_t index = 0; index < reader.GetCount(); ++index) {
    const std::optional<std::string_view> key = reader.GetKey(index);
    const std::optional<std::string_view> value = reader.GetValue(index);
    if (!key || !value) return false;
    // Only keys that overlap can add up to more, and hashing those could take for ever.
    keyBytes += key->size();
    if (keyBytes > mBytes.size()) return false;
    mTranslations.emplace(SingularOf(*key), *value);
  }
  return true;
}

std::pair<std::string_view, bool> MOAITextBundle::Lookup(std::string_view key) const {
  const auto entry = mTranslations.find(key);
  if (entry == mTranslations.end()) return {key, false};
  return {SingularOf(entry->second), true};
}
