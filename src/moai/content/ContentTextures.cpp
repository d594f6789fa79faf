#include "moai/content/ContentTextures.h"

#include <cerrno>
#include <map>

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

}  // namespace

TexturedQuad::Corners FindUVs(Vec2 corner, Vec2 size, glm::ivec2 imageSize) {
  // In texels. A pixel whose centre is on the quad's very edge must not show the neighbour.
  constexpr float kInset = 1.f / 64;
  const Vec2 topLeft = (corner + kInset) / Vec2(imageSize);
  const Vec2 bottomRight = (corner + size - kInset) / Vec2(imageSize);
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

Result<USRef<MOAITexture>> ContentTextures::LoadKeyed(const std::string& path,
                                                      uint32_t clearColor) {
  const Result<Bitmap> decoded = DecodeImageFile(path);
  if (!decoded) return decoded.GetFailure();
  Bitmap bitmap = decoded->Converted(ColorFormat::RGBA8888);
  for (int y = 0; y < bitmap.GetHeight(); ++y) {
    for (int x = 0; x < bitmap.GetWidth(); ++x) {
      if (bitmap.GetColor(x, y) == clearColor) bitmap.SetColor(x, y, 0);
    }
  }
  bitmap.Transform(MOAITexture::kDefaultTransform);
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(std::move(bitmap));
  return texture;
}

Status ContentOrigin::Load(
    USLuaObject& owner,
    const std::function<Result<std::vector<std::string>>(const ContentSource&)>& read) {
  std::map<std::string_view, MOAITexture*> kept;
  for (const Image& image : images) {
    if (image.texture && !image.file.clearColor) kept[image.file.path] = image.texture;
  }
  std::vector<Image> loaded;
  ContentSource source = ContentSource::OfFileSystem();
  source.measureImage = [&](const ContentImage& file) -> Result<glm::ivec2> {
    const Result<USRef<MOAITexture>> texture =
        file.clearColor            ? ContentTextures::LoadKeyed(file.path, *file.clearColor)
        : kept.contains(file.path) ? USRef(kept[file.path])
                                   : ContentTextures::Get().Load(file.path);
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
    // The texture is told of the change too, but perhaps only later.
    if (!image.texture || !image.texture->Reload(change)) continue;
    isOwn = true;
    isStale = isStale || image.texture->GetSize() != image.file.size;
  }
  if (!isStale) return isOwn;
  if (const Status status = load(std::string(paths.front())); !status) {
    USWarn("{}", status.GetReason());
  }
  return true;
}

}  // namespace tuff
