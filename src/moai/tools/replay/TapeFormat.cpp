#include "moai/tools/replay/TapeFormat.h"

#include <fmt/format.h>

#include <cerrno>
#include <cfloat>

#include "moai/core/Parsing.h"
#include "moai/files/Codec.h"
#include "moai/files/Path.h"
#include "moai/input/MOAICustomSensor.h"

namespace tuff::tape {
namespace {

// The first word of each kind of line, in the order of Entry's alternatives.
constexpr auto kWords = std::to_array<std::string_view>(
    {"Tuff replay", "frame", "end", "step", "answer", "input", "host", "found"});

struct BadLine : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A writer and a reader take an entry's fields through the same calls.
class FieldWriter {
 public:
  template <class T>
  void Number(const T& value, double /*least*/ = 0, double /*most*/ = 0) {
    fmt::format_to(std::back_inserter(line), "\t{}", static_cast<double>(value));
  }
  template <class T>
  void Choice(const T& value, T /*last*/) {
    Number(static_cast<int>(value));
  }
  void Numbers(const std::vector<double>& values) {
    Number(values.size());
    for (const double value : values) Number(value);
  }
  void Word(const std::string& word) { line.append("\t").append(word); }
  void Bytes(const std::string& bytes) { Word(Base64Encode(bytes).bytes); }
  void Rest(const std::vector<std::string>& words) {
    for (const std::string& word : words) Word(word);
  }

  static bool IsAtEnd() { return false; }

  std::string line;
};

class FieldReader {
 public:
  explicit FieldReader(std::string_view fields) : mRest(fields) {}

  template <class T>
  void Number(T& value, double least = std::numeric_limits<T>::lowest(),
              double most = std::numeric_limits<T>::max()) {
    const std::string_view field = Take();
    double number = 0;
    // A host may send a reading that is not a number, and only a double can hold that.
    const bool isAnyDouble = std::is_floating_point_v<T> && least == -DBL_MAX;
    if (!ParseReal(field, number) || !(isAnyDouble || (number >= least && number <= most))) {
      throw BadLine(fmt::format(R"("{:.40}" is not a number from {} to {})", field, least, most));
    }
    value = static_cast<T>(number);
  }
  template <class T>
  void Choice(T& value, T last) {
    int number = 0;
    Number(number, 0, static_cast<int>(last));
    value = static_cast<T>(number);
  }
  void Numbers(std::vector<double>& values) {
    size_t count = 0;
    Number(count, 0, MOAICustomSensor::kMostNumbers);
    values.resize(count);
    for (double& value : values) Number(value);
  }
  void Word(std::string& word) { word = Take(); }
  void Bytes(std::string& bytes) {
    Converted decoded = Base64Decode(Take());
    if (!decoded.status) throw BadLine(decoded.status.GetReason());
    bytes = std::move(decoded.bytes);
  }
  void Rest(std::vector<std::string>& words) {
    while (!IsAtEnd()) words.emplace_back(Take());
  }
  bool IsAtEnd() const { return mRest.empty(); }

 private:
  std::string_view Take() {
    if (IsAtEnd()) throw BadLine("a field is missing");
    const std::string_view field = mRest.substr(1, mRest.find('\t', 1) - 1);
    mRest.remove_prefix(field.size() + 1);
    return field;
  }

  std::string_view mRest;  // It begins with a tab.
};

template <class Fields, class T>
void PassPath(Fields& fields, T& path) {
  fields.Bytes(path);
  if (path.find('\0') != std::string::npos || CleanPath("/in", path) != "/in/" + path)
    throw BadLine("a file's path leaves its folder");
}

template <class Fields, class T>
void PassFields(Fields& fields, T& entry) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Start>) {
    fields.Number(entry.version);
    if (entry.version < 1 || entry.version > kVersion) {
      throw BadLine(fmt::format("it has version {}, and this engine reads versions 1 to {}",
                                entry.version, kVersion));
    }
    fields.Word(entry.interpreter);
    fields.Number(entry.seed);
    fields.Number(entry.strict);
    fields.Number(entry.window.width, 0, WindowSettings::kLargestSide);
    fields.Number(entry.window.height, 0, WindowSettings::kLargestSide);
    fields.Number(entry.window.fullscreen);
  } else if constexpr (std::is_same_v<Plain, Found>) {
    fields.Choice(entry.kind, Found::Kind::Asset);
    fields.Choice(entry.root, Root::Disk);
    fields.Number(entry.modified, 0, kLatestDate);
    PassPath(fields, entry.path);
    fields.Bytes(entry.bytes);
  } else if constexpr (std::is_same_v<Plain, Frame> || std::is_same_v<Plain, End>) {
    for (auto& checksum : entry.state) fields.Number(checksum);
    if constexpr (std::is_same_v<Plain, Frame>) {
      if (!fields.IsAtEnd()) fields.Number(entry.deviceTime, 0, FLT_MAX);
    }
  } else if constexpr (std::is_same_v<Plain, Step>) {
    fields.Number(entry.seconds, 0, FLT_MAX);
  } else if constexpr (std::is_same_v<Plain, Answer>) {
    fields.Word(entry.question);
    fields.Rest(entry.results);
  } else if constexpr (std::is_same_v<Plain, InputEvent>) {
    fields.Choice(entry.kind, InputEvent::Kind::Custom);
    fields.Number(entry.device);
    fields.Number(entry.sensor);
    for (auto& value : entry.values) fields.Number(value);
    if (entry.kind == InputEvent::Kind::PadAdded) fields.Bytes(entry.text);
    if (entry.kind == InputEvent::Kind::Custom) {
      fields.Numbers(entry.numbers);
      fields.Bytes(entry.text);
    }
  } else {
    fields.Choice(entry.kind, HostEvent::Kind::FileDrop);
    fields.Number(entry.first, 0, INT16_MAX);
    fields.Number(entry.second, 0, INT16_MAX);
    if (entry.kind == HostEvent::Kind::FileDrop) fields.Bytes(entry.path);
  }
}

template <size_t kIndex = 0>
Entry MakeEntry(std::string_view word) {
  if constexpr (kIndex == kWords.size()) {
    throw BadLine("it is no line of a replay");
  } else {
    return word == kWords[kIndex] ? Entry(std::in_place_index<kIndex>)
                                  : MakeEntry<kIndex + 1>(word);
  }
}

Entry ReadEntry(std::string_view word, FieldReader& reader) {
  // Version 1 has these lines for a file and an empty folder of the per-user folder.
  if (word == "file" || word == "folder") {
    Found found;
    found.kind = word == "file" ? Found::Kind::File : Found::Kind::Folder;
    PassPath(reader, found.path);
    if (word == "file") reader.Bytes(found.bytes);
    return found;
  }
  Entry entry = MakeEntry(word);
  std::visit([&](auto& fields) { PassFields(reader, fields); }, entry);
  return entry;
}

}  // namespace

std::string Format(const Entry& entry) {
  FieldWriter writer{std::string(kWords.at(entry.index()))};
  std::visit([&](const auto& fields) { PassFields(writer, fields); }, entry);
  return std::move(writer.line);
}

Result<Entry> Parse(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);  // It may have come through a mailer.
  const std::string_view word = line.substr(0, line.find('\t'));
  try {
    FieldReader reader(line.substr(word.size()));
    Entry entry = ReadEntry(word, reader);
    if (!reader.IsAtEnd()) throw BadLine("it has too many fields");
    return entry;
  } catch (const BadLine& fault) {
    return Failure{EINVAL, fault.what()};
  }
}

}  // namespace tuff::tape
