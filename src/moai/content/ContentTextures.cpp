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

bool IsGreyPng(const std::string& path) {
  constexpr size_t kColorTypeOffset = 25;
  std::string head(kColorTypeOffset + 1, ' ');
  const Result<InputFilePtr> file = FileSystem::Get().OpenRead(path);
  return file && (*file)->Read(head.data(), head.size()) == head.size() &&
         head.starts_with("\x89PNG") && head.back() == 0;
}

// An ordinary texture takes a grey PNG for alpha, as in Moai, and has no transparent colour. This
// one is as editors show the image. It has no path, and is never shared.
Result<USRef<MOAITexture>> LoadAsEditorsShow(const ContentImage& image) {
  const Result<Bitmap> decoded = DecodeImageFile(image.path);
  if (!decoded) return decoded.GetFailure();
  if (decoded->GetByteCount() / BytesPerPixel(decoded->GetFormat()) > kMaxDataSize / 4) {
    return DataTooLarge();
  }
  const bool isGrey = decoded->GetFormat() == ColorFormat::A8;
  Bitmap bitmap = decoded->Converted(ColorFormat::RGBA8888);
  for (int y = 0; y < bitmap.GetHeight(); ++y) {
    for (int x = 0; x < bitmap.GetWidth(); ++x) {
      const uint32_t read = bitmap.GetColor(x, y);
      const uint32_t color = isGrey ? (read >> 24U) * 0x010101U | 0xff000000U : read;
      bitmap.SetColor(x, y, color == image.clearColor ? 0 : color);
    }
  }
  bitmap.Transform(MOAITexture::kDefaultTransform);
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(std::move(bitmap));
  return texture;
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
      if (file.clearColor || IsGreyPng(file.path)) return LoadAsEditorsShow(file);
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
    isStale = isStale || !hasFollowed || IsGreyPng(image.file.path);
  }
  if (!isStale) return isOwn;
  if (const Status status = load(std::string(paths.front())); !status) {
    USWarn("{}", status.GetReason());
  }
  return true;
}

}  // namespace tuff
