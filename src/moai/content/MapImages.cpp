#include "moai/content/MapReading.h"
#include "moai/files/Codec.h"
#include "moai/images/ImageCodecs.h"

namespace tuff::tiled {
namespace {

Result<MapImage> MeasureMapImage(WorldReading& shared, const ImageKey& key, int line) {
  // The least memory that a texture is charged for.
  constexpr size_t kCostOfImage = 16384;
  shared.files.Spend(kCostOfImage, line);
  ContentImage file;
  std::tie(file.path, file.clearColor) = key;
  if (const Status status = shared.files.TryAddImage(file, line); !status) {
    shared.files.Watch(file.path);
    return status.GetFailure();
  }
  MapImage image;
  image.size = file.size;
  image.file = shared.imageFileCount++;
  return image;
}

size_t AddEmbeddedImage(MapReading& reading, std::string_view url, int line) {
  const Converted bytes = Base64Decode(url.substr(url.find(',') + 1));
  if (!bytes.status) FailAt(line, "bad embedded image: {}", bytes.status.GetReason());
  DecodedImage decoded = DecodeImage(bytes.bytes);
  if (!decoded.error.empty()) FailAt(line, "bad embedded image: {}", decoded.error);
  MapImage image;
  image.size = {decoded.bitmap.GetWidth(), decoded.bitmap.GetHeight()};
  reading.files.Spend(uint64_t{4} * image.size.x * image.size.y, line);
  image.pixels = std::make_shared<Bitmap>(std::move(decoded.bitmap));
  reading.map.images.push_back(std::move(image));
  return reading.map.images.size() - 1;
}

}  // namespace

Result<size_t> AddImage(MapReading& reading, const ImageKey& key, int line) {
  auto known = reading.shared.images.find(key);
  if (known == reading.shared.images.end()) {
    known = reading.shared.images.emplace(key, MeasureMapImage(reading.shared, key, line)).first;
  }
  if (!known->second) return known->second.GetFailure();
  const auto [entry, isNew] = reading.imageNumbers.try_emplace(key, reading.map.images.size());
  if (isNew) reading.map.images.push_back(*known->second);
  return entry->second;
}

Result<size_t> AddImageOf(MapReading& reading, const Fields& owner) {
  const std::string written = owner.Text("image");
  const int line = owner.GetLine("image");
  const std::optional<Color> clear = owner.Colour("transparentcolor");
  if (written.starts_with("data:")) {
    if (clear) reading.files.Note(line, "an embedded image's transparent colour is not supported");
    return AddEmbeddedImage(reading, written, line);
  }
  ImageKey key(reading.files.Resolve(written), std::nullopt);
  if (clear) key.second = PackColor(*clear + 0.5f / 255);
  return AddImage(reading, key, line);
}

std::optional<size_t> ReadImage(MapReading& reading, const Fields& owner) {
  if (owner.Text("image").empty()) return std::nullopt;
  const Result<size_t> image = AddImageOf(reading, owner);
  if (!image) FailAt(owner.GetLine("image"), "{}", image.GetReason());
  return *image;
}

}  // namespace tuff::tiled
