#include "moai/content/ContentTextures.h"

#include <algorithm>
#include <cerrno>
#include <map>

#include "moai/content/AtlasReader.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"

namespace tuff {
namespace {

Result<Bitmap> DecodeImageFile(const std::string& path) {
  if (!FileSystem::Get().IsFile(path)) return Failure::FromCode(ENOENT);
  const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
  if (!bytes) return bytes.GetFailure();
  DecodedImage image = DecodeImage(*bytes);
  if (!image.error.empty()) return Failure{EINVAL, image.error};
  return std::move(image.bitmap);
}

// An ordinary texture has no transparent colour, so this one has no path, and is never shared.
Result<USRef<MOAITexture>> LoadWithClearColor(const ContentImage& image) {
  const Result<Bitmap> decoded = DecodeImageFile(image.path);
  if (!decoded) return decoded.GetFailure();
  if (decoded->GetByteCount() / BytesPerPixel(decoded->GetFormat()) > kMaxDataSize / 4) {
    return DataTooLarge();
  }
  Bitmap bitmap = decoded->Converted(ColorFormat::RGBA8888);
  for (int y = 0; y < bitmap.GetHeight(); ++y) {
    for (int x = 0; x < bitmap.GetWidth(); ++x) {
      if (bitmap.GetColor(x, y) == image.clearColor) bitmap.SetColor(x, y, 0);
    }
  }
  bitmap.Transform(MOAITexture::kDefaultTransform);
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(std::move(bitmap));
  return texture;
}

// A map's tileset may be an Aseprite file. Its picture is the first frame.
Result<USRef<MOAITexture>> LoadFirstFrame(const std::string& path) {
  const Result<AtlasData> atlas = ReadAtlas(path, ContentSource::OfFileSystem());
  if (!atlas) return atlas.GetFailure();
  for (const std::string& warning : atlas->warnings) USWarn<"atlas.problem", "{}">(warning);
  // The first frame is at the top left of the first sheet.
  const glm::ivec2 size(atlas->frames.front().size);
  Bitmap bitmap(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    std::copy_n(atlas->sheets.front().pixels.GetAddress(0, y), bitmap.GetRowSize(),
                bitmap.GetAddress(0, y));
  }
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(std::move(bitmap));
  return texture;
}

}  // namespace

TexturedQuad::Corners FindUVs(Vec2 corner, Vec2 size, glm::ivec2 imageSize) {
  const Vec2 topLeft = corner / Vec2(imageSize);
  const Vec2 bottomRight = (corner + size) / Vec2(imageSize);
  return TexturedQuad::CornersOf({topLeft.x, bottomRight.y, bottomRight.x, topLeft.y});
}

Result<USRef<MOAITexture>> ContentTextures::Load(const std::string& path) const {
  if (mSource) return mSource(path);
  Result<Bitmap> bitmap = DecodeImageFile(path);
  if (!bitmap) return bitmap.GetFailure();
  bitmap->Transform(MOAITexture::kDefaultTransform);
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetDecodedFile(std::move(*bitmap), path);
  return texture;
}

Status ContentOrigin::Load(
    USLuaObject& owner,
    const std::function<Result<std::vector<std::string>>(const ContentSource&)>& read) {
  std::map<std::string_view, MOAITexture*> kept;
  for (const Image& image : images) {
    if (image.texture && !image.texture->GetPath().empty()) kept[image.file.path] = image.texture;
  }
  std::vector<Image> loaded;
  ContentSource source = ContentSource::OfFileSystem();
  source.measureImage = [&](const ContentImage& file) -> Result<glm::ivec2> {
    const Result<USRef<MOAITexture>> texture = [&]() -> Result<USRef<MOAITexture>> {
      if (IsAsepritePath(file.path)) return LoadFirstFrame(file.path);
      if (file.clearColor) return LoadWithClearColor(file);
      if (kept.contains(file.path)) return USRef(kept[file.path]);
      return ContentTextures::Get().Load(file.path);
    }();
    if (!texture) return texture.GetFailure();
    Image& image = loaded.emplace_back();
    image.texture.Set(owner, *texture);
    image.file = file;
    image.file.size = (*texture)->GetSize();
    return image.file.size;
  };
  Result<std::vector<std::string>> files = read(source);
  if (!files) return files.GetFailure();
  paths = std::move(*files);
  images = std::move(loaded);
  return {};
}

bool ContentOrigin::Reload(const FileChange& change,
                           const std::function<Status(const std::string&)>& load) {
  bool isStale = std::any_of(paths.begin(), paths.end(),
                             [&](const std::string& path) { return IsChanged(change, path); });
  bool isOwn = isStale;
  for (const Image& image : images) {
    if (!IsChanged(change, image.file.path)) continue;
    isOwn = true;
    // The texture is told of the change too, but perhaps only later.
    const bool hasFollowed = image.texture && image.texture->Reload(change) &&
                             image.texture->GetSize() == image.file.size;
    isStale = isStale || !hasFollowed;
  }
  if (!isStale) return isOwn;
  if (const Status status = load(std::string(paths.front())); !status) {
    USWarn<"content.reloadFailed", "{}">(status.GetReason());
  }
  return true;
}

}  // namespace tuff
