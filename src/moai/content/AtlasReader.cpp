#include "moai/content/AtlasReader.h"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <glm/common.hpp>
#include <numeric>

#include "moai/content/AtlasReading.h"
#include "moai/files/Path.h"
#include "moai/images/ImageCodecs.h"

namespace tuff {
namespace {

constexpr size_t kMaxAtlasSheets = 256;
constexpr size_t kMostAtlasWarnings = 20;
// Sheets that are made here grow past this size only for a frame that does.
constexpr int kPackedSheetSize = 4096;

AtlasSheet& AppendSheet(AtlasData& atlas, int line) {
  if (atlas.sheets.size() == kMaxAtlasSheets) {
    FailAt(line, "the atlas has over {} sheets", kMaxAtlasSheets);
  }
  return atlas.sheets.emplace_back();
}

Status ReadAsepritePath(AtlasReading& reading, std::string_view layer) {
  const std::string name = reading.files.Name(reading.path);
  const Result<std::string> bytes = reading.source.readFile(reading.path);
  if (!bytes) {
    return Failure{bytes.GetFailure().code, fmt::format("{}: {}", name, bytes.GetReason())};
  }
  try {
    ReadAsepriteAtlas(reading, *bytes, layer);
  } catch (const SjsonError& error) {
    return Failure{EINVAL, fmt::format("{}: {}", name, error.what())};
  }
  return {};
}

Status ReadTextAtlas(AtlasReading& reading) {
  const auto readWith = [&](ContentFiles::Parse parse, void (*read)(AtlasReading&, const Fields&)) {
    return reading.files.ReadFirst(std::string(reading.path), parse, [&](const Fields& root) {
      read(reading, root);
      if (reading.atlas.frames.empty()) FailAt(root.GetLine(), "the atlas has no frames");
    });
  };
  const std::string name = FoldCase(NameOf(reading.path));
  if (name.ends_with(".xml")) return readWith(ParseStarlingAtlas, ReadStarlingAtlas);
  if (name.ends_with(".atlas") || name.ends_with(".pack") || name.ends_with(".txt")) {
    // Some exporters give JSON these endings too.
    const Result<std::string> bytes = reading.source.readFile(reading.path);
    if (!IsJsonAtlas(*bytes)) return readWith(ParseGdxAtlas, ReadGdxAtlas);
  }
  return readWith(ParseAtlasJson, ReadJsonAtlas);
}

}  // namespace

bool AtlasReading::Exists(const std::string& file) const {
  return source.readFile(file).GetFailure().code != ENOENT;
}

std::string AtlasReading::FindImage(std::string_view written) const {
  std::string asWritten = files.Resolve(written);
  std::string beside = files.Resolve(NameOf(asWritten));
  if (beside == asWritten) return asWritten;
  // An absolute path is the artist's own. It may work on their machine, but in no pack.
  const bool isAbsolute = written.find_first_of("/\\") == 0 || written.find(':') == 1;
  if (isAbsolute) return Exists(beside) || !Exists(asWritten) ? beside : asWritten;
  return !Exists(asWritten) && Exists(beside) ? beside : asWritten;
}

uint32_t AtlasReading::AddSheet(std::string image, int line) {
  AtlasSheet& sheet = AppendSheet(atlas, line);
  sheet.image.path = std::move(image);
  files.AddImage(sheet.image, line);
  return static_cast<uint32_t>(atlas.sheets.size() - 1);
}

uint32_t AtlasReading::AddPremultipliedSheet(const std::string& image, int line) {
  AtlasSheet& sheet = AppendSheet(atlas, line);
  sheet.pixels = DecodeSheet(image, line);
  sheet.image.path = image;
  sheet.image.size = {sheet.pixels.GetWidth(), sheet.pixels.GetHeight()};
  return static_cast<uint32_t>(atlas.sheets.size() - 1);
}

Bitmap AtlasReading::DecodeSheet(const std::string& image, int line) {
  const Result<std::string> bytes = source.readFile(image);
  const DecodedImage decoded = bytes ? DecodeImage(*bytes) : DecodedImage{{}, bytes.GetReason()};
  if (!decoded.error.empty()) {
    FailAt(line, R"(cannot read "{}": {})", files.Name(image), decoded.error);
  }
  files.Spend(uint64_t{4} * decoded.bitmap.GetWidth() * decoded.bitmap.GetHeight(), line);
  atlas.paths.push_back(image);
  return decoded.bitmap.Converted(ColorFormat::RGBA8888);
}

// Fills rows with the tallest frames first, in a sheet that is about square.
void AtlasReading::AddSheetsFor(std::span<AtlasFrame> frames, int line) {
  if (frames.empty()) return;
  const auto sizeOf = [&](size_t i) { return glm::ivec2(frames[i].GetSizeInSheet()); };
  std::vector<size_t> order(frames.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return sizeOf(a).y > sizeOf(b).y; });
  double area = 0;
  for (const size_t i : order) area += static_cast<double>(sizeOf(i).x) * sizeOf(i).y;
  constexpr double kRoomForGaps = 1.5;
  const int width =
      static_cast<int>(std::min<double>(std::sqrt(area) * kRoomForGaps, kPackedSheetSize));

  const size_t firstSheet = atlas.sheets.size();
  AppendSheet(atlas, line);
  glm::ivec2 at(0);
  int rowHeight = 0;
  for (const size_t i : order) {
    const glm::ivec2 size = sizeOf(i);
    if (at.x > 0 && at.x + size.x > width) at = {0, at.y + rowHeight};
    if (at.x == 0) rowHeight = size.y;
    if (at.y > 0 && at.y + size.y > kPackedSheetSize) {
      AppendSheet(atlas, line);
      at = {0, 0};
    }
    frames[i].sheet = static_cast<uint32_t>(atlas.sheets.size() - 1);
    frames[i].corner = at;
    atlas.sheets.back().image.size = glm::max(atlas.sheets.back().image.size, at + size);
    at.x += size.x;
  }
  const std::span<AtlasSheet> added = std::span(atlas.sheets).subspan(firstSheet);
  for (const AtlasSheet& sheet : added) {
    files.Spend(uint64_t{4} * sheet.image.size.x * sheet.image.size.y, line);
  }
  for (AtlasSheet& sheet : added) sheet.pixels = Bitmap(sheet.image.size.x, sheet.image.size.y);
}

void AtlasReading::CheckFrame(std::string_view name, const AtlasFrame& frame,
                              const ContentImage& image, int line) const {
  if (std::min({frame.corner.x, frame.corner.y, frame.size.x, frame.size.y}) < 0) {
    FailAt(line, R"(the frame "{}" has a negative place or size)", Excerpt(name));
  }
  const Vec2 end = frame.corner + frame.GetSizeInSheet();
  if (files.MeasuresImages() && glm::max(end, Vec2(image.size)) != Vec2(image.size)) {
    FailAt(line, R"(the frame "{}" reaches past the {} x {} pixels of "{}")", Excerpt(name),
           image.size.x, image.size.y, files.Name(image.path));
  }
}

uint32_t AtlasReading::AddFrame(const std::string& name, const AtlasFrame& frame, int line) {
  if (atlas.frames.size() == kMaxAtlasFrames) {
    FailAt(line, "the atlas has over {} frames", kMaxAtlasFrames);
  }
  const auto number = static_cast<uint32_t>(atlas.frames.size());
  atlas.frameNumbers.try_emplace(name, number);
  atlas.frames.push_back(frame);
  return number;
}

void AtlasReading::AddClip(const std::string& name, std::span<const uint32_t> frames) {
  AtlasClip clip;
  for (const uint32_t frame : frames)
    clip.steps.push_back({frame + 1, atlas.frames[frame].seconds});
  atlas.clips.try_emplace(name, std::move(clip));
}

void AtlasReading::AddNumberedClips(
    const std::map<std::string, std::multimap<int, uint32_t>>& animations) {
  for (const auto& [name, numbered] : animations) {
    std::vector<uint32_t> frames;
    for (const auto& [number, frame] : numbered) frames.push_back(frame);
    AddClip(name, frames);
  }
}

void AtlasReading::AddSlice(const std::string& name, uint32_t frame, const AtlasSliceKey& key) {
  AtlasSlice& slice = atlas.slices[name];
  slice[frame] = key;
  slice.try_emplace(frame + 1);
}

void AtlasReading::Warn(int line, std::string_view text) {
  if (atlas.warnings.size() == kMostAtlasWarnings) return;
  const std::string place = line > 0 ? fmt::format(":{}", line) : "";
  atlas.warnings.push_back(fmt::format("{}{}: {}", files.Name(path), place, text));
}

void AtlasReading::WarnOfUnsupported(const SjsonValue& member) {
  Warn(member.line,
       fmt::format(R"("{}" is not supported, and has no effect)", Excerpt(member.key)));
}

NumberedName::NumberedName(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789";
  const size_t dot = name.rfind('.');
  if (dot != std::string_view::npos && name.find_first_of("0123456789/ ", dot) == name.npos) {
    ending = name.substr(dot);
  }
  stem = name.substr(0, name.size() - ending.size());
  const std::string_view digits = stem.substr(stem.find_last_not_of(kDigits) + 1);
  int value = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (parsed.ec != std::errc() || value > kMaxAtlasFrames) return;
  number = value;
  stem.remove_suffix(digits.size());
  stem = stem.substr(0, stem.find_last_not_of(" _-./") + 1);
}

SjsonValue MakeAtlasValue(SjsonValue::Kind kind, int line, std::string_view key,
                          std::string_view text) {
  SjsonValue value;
  value.kind = kind;
  value.line = line;
  value.key = key;
  value.text = text;
  return value;
}

Vec2 ReadSheetScale(const Fields& sheet) {
  constexpr float kSmallest = 0.001f;
  const float scale = sheet.Number("scale", 1);
  if (scale < kSmallest) {
    FailAt(sheet.GetLine("scale"), "\"scale\" must be at least {}, got {}", kSmallest, scale);
  }
  return Vec2(1 / scale);
}

bool IsAsepritePath(std::string_view path) {
  const std::string name = FoldCase(NameOf(path));
  return name.ends_with(".aseprite") || name.ends_with(".ase");
}

Result<AtlasData> ReadAtlas(const std::string& path, const ContentSource& source,
                            std::string_view layer) {
  AtlasReading reading(source);
  reading.path = path;
  reading.atlas.paths = {path};
  const bool isAseprite = IsAsepritePath(path);
  if (!isAseprite && !layer.empty()) {
    return Failure{EINVAL, reading.files.Name(path) + ": only an .aseprite file has layers"};
  }
  const Status status = isAseprite ? ReadAsepritePath(reading, layer) : ReadTextAtlas(reading);
  if (!status) return status.GetFailure();
  return std::move(reading.atlas);
}

}  // namespace tuff
