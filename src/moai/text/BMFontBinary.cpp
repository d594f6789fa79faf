// Version 3 of BMFont's binary form: "BMF", the version, and blocks that each start with a byte for
// their type and four for their size. Numbers are little-endian.
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "moai/text/BMFontFile.h"

namespace tuff {
namespace {

class BMFontFields {
 public:
  explicit BMFontFields(std::string_view bytes) : mBytes(bytes) {}

  uint32_t GetWord(size_t offset, size_t size) const {
    uint32_t word = 0;
    while (size-- > 0) word = word << 8U | static_cast<uint8_t>(mBytes[offset + size]);
    return word;
  }
  float GetUnsigned(size_t offset) const { return static_cast<float>(GetWord(offset, 2)); }
  float GetSigned(size_t offset) const { return static_cast<int16_t>(GetWord(offset, 2)); }

 private:
  std::string_view mBytes;
};

// BMFont counts a byte's flags from its highest bit, and other exporters from its lowest. Each bit
// that is read here is unused in the other order.
constexpr uint32_t kBMFontUnicodeBits = 0x42;
constexpr uint32_t kBMFontPackedBits = 0x81;

// These return what is wrong with the block, or null.
const char* ReadInfoBlock(std::string_view block, BMFontFile& font) {
  if (block.size() < 14) return "the info block is too short";
  const BMFontFields fields(block);
  font.size = fields.GetSigned(0);
  const bool isUnicode = (fields.GetWord(2, 1) & kBMFontUnicodeBits) != 0;
  font.charset = isUnicode ? "" : std::to_string(fields.GetWord(3, 1));
  font.hasOutline = fields.GetWord(13, 1) != 0;
  return nullptr;
}

const char* ReadCommonBlock(std::string_view block, BMFontFile& font) {
  constexpr size_t kChannelsStart = 11;
  if (block.size() < kChannelsStart) return "the common block is too short";
  const BMFontFields fields(block);
  font.line = {fields.GetUnsigned(0), fields.GetUnsigned(2)};
  font.isPacked = (fields.GetWord(10, 1) & kBMFontPackedBits) != 0;
  // Alpha comes first. Glyph Designer leaves the channels out.
  for (size_t index = 0; index < 4 && kChannelsStart + index < block.size(); ++index) {
    const auto content =
        static_cast<BMFontFile::Channel>(fields.GetWord(kChannelsStart + index, 1));
    if (content > BMFontFile::Channel::One) return "a channel's setting must be from 0 to 4";
    font.channels[(index + 3) % 4] = content;
  }
  return nullptr;
}

const char* ReadPagesBlock(std::string_view block, BMFontFile& font) {
  for (uint32_t page = 0; !block.empty(); ++page) {
    if (page == kMaxGlyphPages) return "there are too many pages";
    const std::string_view name = block.substr(0, block.find('\0'));
    font.pageFiles[page] = name;
    block.remove_prefix(std::min(name.size() + 1, block.size()));
  }
  return nullptr;
}

const char* ReadCharsBlock(std::string_view block, BMFontFile& font) {
  constexpr size_t kSize = 20;
  if (block.size() % kSize != 0) return "the chars block ends within a character";
  for (; !block.empty(); block.remove_prefix(kSize)) {
    const BMFontFields fields(block);
    font.characters.push_back(
        {fields.GetWord(0, 4),
         {fields.GetSigned(16), fields.GetSigned(12), -fields.GetSigned(14), fields.GetUnsigned(8),
          fields.GetUnsigned(10)},
         {fields.GetWord(18, 1), fields.GetUnsigned(4), fields.GetUnsigned(6)},
         fields.GetWord(19, 1)});
  }
  return nullptr;
}

const char* ReadKerningBlock(std::string_view block, BMFontFile& font) {
  constexpr size_t kSize = 10;
  if (block.size() % kSize != 0) return "the kerning block ends within a pair";
  for (; !block.empty(); block.remove_prefix(kSize)) {
    const BMFontFields fields(block);
    font.kerning.push_back({fields.GetWord(0, 4), fields.GetWord(4, 4), fields.GetSigned(8)});
  }
  return nullptr;
}

}  // namespace

Status ReadBMFontBinary(std::string_view bytes, BMFontFile& font) {
  constexpr std::array kReadersByType = {ReadInfoBlock, ReadCommonBlock, ReadPagesBlock,
                                         ReadCharsBlock, ReadKerningBlock};
  constexpr size_t kBlockHeaderSize = 5;
  size_t offset = 3;
  const auto fail = [&](std::string_view cause) {
    return Failure{EINVAL, fmt::format("byte {}: {}", offset, cause)};
  };
  const BMFontFields fields(bytes);
  if (offset == bytes.size()) return fail("the file ends early");
  if (const uint32_t version = fields.GetWord(offset, 1); version != 3)
    return fail(fmt::format("version {} of the binary form is not supported, only 3", version));

  for (++offset; offset < bytes.size();) {
    const size_t left = bytes.size() - offset;
    if (left < kBlockHeaderSize || fields.GetWord(offset + 1, 4) > left - kBlockHeaderSize)
      return fail("the file ends within this block");
    const uint32_t type = fields.GetWord(offset, 1);
    if (type < 1 || type > kReadersByType.size())
      return fail(fmt::format("there is no block of type {}", type));
    const std::string_view block =
        bytes.substr(offset + kBlockHeaderSize, fields.GetWord(offset + 1, 4));
    if (const char* problem = kReadersByType[type - 1](block, font)) return fail(problem);
    offset += kBlockHeaderSize + block.size();
  }
  return {};
}

}  // namespace tuff
