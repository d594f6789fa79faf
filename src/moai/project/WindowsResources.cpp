#include "moai/project/WindowsResources.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <map>

#include "moai/images/ImageCodecs.h"
#include "moai/project/GameIcon.h"

// The layouts are those of Microsoft's "PE Format" and "VS_VERSIONINFO". Numbers are little-endian.
namespace tuff::pack {
namespace {

enum ResourceType : uint32_t { kIcon = 3, kIconGroup = 14, kVersion = 16, kManifest = 24 };
constexpr uint32_t kUsEnglish = 0x409;
constexpr uint32_t kUtf16CodePage = 1200;
constexpr std::array kIconSides{16, 24, 32, 48, 64, 256};

// The bytes of each resource, by its type and number.
using ResourceTable = std::map<uint32_t, std::map<uint32_t, std::string>>;

std::string Pack16(std::initializer_list<size_t> numbers) {
  std::string bytes;
  for (const size_t number : numbers)
    bytes += {static_cast<char>(number), static_cast<char>(number >> 8U)};
  return bytes;
}

std::string Pack32(std::initializer_list<size_t> numbers) {
  std::string bytes;
  for (const size_t number : numbers) bytes += Pack16({number, number >> 16U});
  return bytes;
}

size_t RoundUp(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

std::string Padded(std::string bytes, size_t unit) {
  bytes.resize(RoundUp(bytes.size(), unit));
  return bytes;
}

// With its closing zero. It ends early at a byte that is not UTF-8.
std::string PackUtf16(std::string_view text) {
  std::string bytes;
  utf8proc_int32_t letter = 0;
  for (utf8proc_ssize_t size = 0;
       (size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                std::ssize(text), &letter)) > 0;
       text.remove_prefix(size)) {
    const auto code = static_cast<size_t>(letter);
    bytes +=
        code < 0x10000 ? Pack16({code}) : Pack16({0xD7C0 + (code >> 10U), 0xDC00 + code % 1024});
  }
  return bytes + Pack16({0});
}

// A node of the tree that a version resource is. A text's length counts units, not bytes.
std::string PackNode(std::string_view key, const std::string& value, bool isText,
                     std::initializer_list<std::string> children = {}) {
  std::string node = Pack16({0, value.size() / (isText ? 2 : 1), isText ? 1U : 0U});
  node = Padded(node + PackUtf16(key), 4) + value;
  for (const std::string& child : children) node = Padded(node, 4).append(child);
  return node.replace(0, 2, Pack16({node.size()}));
}

// Windows compares versions by four numbers, so "v1.2-beta" counts as 1.2.0.0.
std::string PackVersionNumbers(std::string_view version) {
  std::array<uint16_t, 4> numbers{};
  version.remove_prefix(std::min(version.find_first_of("0123456789"), version.size()));
  const char* end = version.data() + version.size();
  const char* next = version.data();
  for (uint16_t& number : numbers) {
    next = std::from_chars(next, end, number).ptr;
    if (next == end || *next++ != '.') break;
  }
  return Pack16({numbers[1], numbers[0], numbers[3], numbers[2]});
}

std::string PackVersion(const WindowsResources& game) {
  constexpr size_t kLongestText = 1000;  // A node's length has 16 bits.
  const auto text = [](std::string_view key, std::string_view value) {
    return PackNode(key, PackUtf16(value.substr(0, kLongestText)), true);
  };
  const std::string numbers = PackVersionNumbers(game.version);
  // The signature and the layout's version; then no flags, for Windows NT, an application.
  const std::string fixed =
      Pack32({0xFEEF04BD, 0x10000}) + numbers + numbers + Pack32({0x3F, 0, 0x40004, 1, 0, 0, 0});
  const std::string texts =
      PackNode(fmt::format("{:04X}{:04X}", kUsEnglish, kUtf16CodePage), "", true,
               {text("FileDescription", game.title), text("FileVersion", game.version),
                text("OriginalFilename", game.fileName), text("ProductName", game.title),
                text("ProductVersion", game.version)});
  const std::string language = PackNode("Translation", Pack16({kUsEnglish, kUtf16CodePage}), false);
  return PackNode("VS_VERSION_INFO", fixed, false,
                  {PackNode("StringFileInfo", "", true, {texts}),
                   PackNode("VarFileInfo", "", true, {language})});
}

void AddIcon(const Bitmap& icon, ResourceTable& table) {
  std::string group = Pack16({0, 1, kIconSides.size()});
  for (uint32_t number = 1; const int side : kIconSides) {
    const std::string& png = table[kIcon][number] = EncodePng(ScaleIcon(icon, side));
    // The width and height, where 0 means 256; no palette; one plane of 32 bits.
    group += std::string(2, static_cast<char>(side)) + Pack16({0, 1, 32}) + Pack32({png.size()}) +
             Pack16({number++});
  }
  table[kIconGroup][1] = group;
}

// The tree has a level of directories each for types, numbers and languages. The resources' places
// in it count from the program's start, and `address` is where the section will be.
std::string PackSection(const ResourceTable& table, size_t address) {
  constexpr size_t kToDirectory = 0x80000000;
  std::string section;
  // Appends a directory, and returns the place of its first entry.
  const auto addDirectory = [&](size_t count) {
    section += Pack32({0, 0, 0}) + Pack16({0, count}) + std::string(8 * count, '\0');
    return section.size() - 8 * count;
  };
  // Fills in an entry, so that it leads to what is appended next, and moves on to the next entry.
  const auto point = [&](size_t& entry, size_t number, size_t flag) {
    section.replace(entry, 8, Pack32({number, section.size() | flag}));
    entry += 8;
  };
  size_t typeEntry = addDirectory(table.size());
  for (const auto& [type, resources] : table) {
    point(typeEntry, type, kToDirectory);
    size_t numberEntry = addDirectory(resources.size());
    for (const auto& [number, bytes] : resources) {
      point(numberEntry, number, kToDirectory);
      size_t languageEntry = addDirectory(1);
      point(languageEntry, kUsEnglish, 0);
      section += Pack32({address + section.size() + 16, bytes.size(), 0, 0}) + Padded(bytes, 8);
    }
  }
  return section;
}

}  // namespace

Result<std::string> AddResources(std::string executable, const WindowsResources& resources) {
  ResourceTable table;
  table[kVersion][1] = PackVersion(resources);
  table[kManifest][1] = resources.manifest;
  if (!resources.icon.IsEmpty()) AddIcon(resources.icon, table);

  const auto read = [&](size_t place, size_t size) {
    size_t number = 0;
    while (size-- > 0 && place + size < executable.size())
      number = number << 8U | static_cast<uint8_t>(executable[place + size]);
    return number;
  };
  const auto write = [&](size_t place, const std::string& bytes) {
    executable.replace(place, bytes.size(), bytes);
  };
  constexpr size_t kSectionHeaderSize = 40;
  const size_t header = read(0x3C, 4);
  const size_t optional = header + 24;
  const size_t sectionCount = read(header + 6, 2);
  const size_t newHeader = optional + read(header + 20, 2) + kSectionHeaderSize * sectionCount;
  const size_t memoryUnit = read(optional + 32, 4);
  const size_t fileUnit = read(optional + 36, 4);
  const size_t address = read(optional + 56, 4);  // The size in memory so far.
  const size_t headersEnd = std::min(read(optional + 60, 4), executable.size());
  const size_t resourceEntry = optional + 128;
  if (read(header, 4) != 0x4550 || read(optional, 2) != 0x20B || memoryUnit == 0 || fileUnit == 0 ||
      std::max(newHeader, resourceEntry) + kSectionHeaderSize > headersEnd ||
      read(resourceEntry, 4) != 0)
    return Failure{EINVAL, "it is damaged, or is not the one that Tuff's build makes"};

  const std::string section = PackSection(table, address);
  const std::string stored = Padded(section, fileUnit);
  executable = Padded(std::move(executable), fileUnit);
  constexpr size_t kReadOnlyData = 0x40000040;
  write(newHeader, Padded(".rsrc", 8) + Pack32({section.size(), address, stored.size(),
                                                executable.size(), 0, 0, 0, kReadOnlyData}));
  write(header + 6, Pack16({sectionCount + 1}));
  write(optional + 56, Pack32({address + RoundUp(section.size(), memoryUnit)}));
  write(optional + 64, Pack32({0}));  // Only drivers need a checksum.
  write(resourceEntry, Pack32({address, section.size()}));
  return executable + stored;
}

}  // namespace tuff::pack
