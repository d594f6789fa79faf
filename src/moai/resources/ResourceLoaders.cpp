#include "moai/resources/ResourceLoaders.h"

#include <cerrno>

#include "moai/audio/MOAIUntzSound.h"
#include "moai/content/MOAISpriteDeck.h"
#include "moai/content/MOAITileMap.h"
#include "moai/data/Json.h"
#include "moai/files/Path.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/images/ImageCodecs.h"
#include "moai/particles/MOAIParticlePexPlugin.h"
#include "moai/text/MOAIFont.h"
#include "moai/text/MOAITextBundle.h"

namespace tuff {
namespace {

using enum ResourceKind;

constexpr auto kKindsByEnding = std::to_array<std::pair<std::string_view, ResourceKind>>({
    {".png", Image},   {".jpg", Image},      {".jpeg", Image},     {".ogg", Sound},
    {".wav", Sound},   {".flac", Sound},     {".mp3", Sound},      {".ttf", Font},
    {".otf", Font},    {".ttc", Font},       {".fnt", BitmapFont}, {".po", Strings},
    {".mo", Strings},  {".pex", Particles},  {".json", Json},      {".xml", Xml},
    {".atlas", Atlas}, {".aseprite", Atlas}, {".ase", Atlas},      {".tmx", Map},
    {".tmj", Map},     {".ldtk", Map},       {".world", Map},
});

Status ReadAndDecode(const Location& location, PreparedResource& prepared) {
  Result<InputFilePtr> file = location.OpenRead();
  if (!file) return file.GetFailure();
  prepared.fileSize = (*file)->GetLength();
  const ResourceKind kind = prepared.kind;
  if (kind == Sound) prepared.sound = SoundLoader::Prepare(std::move(*file));
  if (kind != Bytes && kind != Image && kind != Json && kind != Xml) return {};

  Result<std::string> bytes = (*file)->ReadToEnd();
  if (!bytes) return bytes.GetFailure();
  if (kind != Image) {
    prepared.bytes = std::move(*bytes);
    return {};
  }
  DecodedImage image = DecodeImage(*bytes, MOAITexture::kDefaultTransform);
  prepared.bitmap = std::move(image.bitmap);
  return image.error.empty() ? Status() : Failure{EINVAL, image.error};
}

template <class T>
Resource ToResource(const T& value, uint64_t size) {
  const USLuaScope scope;
  scope.Push(value);
  return {{scope, -1}, size};
}

// Moai's loaders warn where ours return the reason.
template <class Load>
Result<Resource> CatchWarnings(Load load) {
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  std::vector<USLuaLog::Warning> warnings;
  Resource resource;
  try {
    USWarningTrap trap(log);
    resource = load();
    warnings = trap.Take();
  } catch (const USLuaRefusal& refusal) {
    return Failure{EINVAL, refusal.what()};
  }
  if (!resource.value)
    return Failure{EINVAL, warnings.empty() ? "it cannot be loaded" : warnings.back().text};
  for (USLuaLog::Warning& warning : warnings) log.AddWarning(std::move(warning));
  return resource;
}

Resource MakeTexture(const std::string& path, Bitmap bitmap) {
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetDecodedFile(std::move(bitmap), path);
  const glm::ivec2 size = texture->GetSize();
  return ToResource(texture, uint64_t{4} * size.x * size.y);
}

Resource MakeSound(const std::string& path, const SoundLoader::Prepared& decoded) {
  SoundLoader::Get().Share(decoded);
  const USRef<MOAIUntzSound> sound = USNew<MOAIUntzSound>();
  sound->LoadFile(path, decoded.data != nullptr);
  return sound->GetVoice() ? ToResource(sound, sound->GetByteCount()) : Resource();
}

Resource MakeFont(const std::string& path, const PreparedResource& prepared) {
  const USRef<MOAIFont> font = USNew<MOAIFont>();
  if (prepared.kind == BitmapFont) {
    font->LoadFromBMFont(path, {});
    return font->GetDefaultSize() > 0 ? ToResource(font, prepared.fileSize) : Resource();
  }
  return font->Load(path) && !font->ListSources().empty() ? ToResource(font, prepared.fileSize)
                                                          : Resource();
}

// The textures that it names are resources of their own.
template <class T>
Result<Resource> MakeFromFile(Status (T::*load)(const std::string&), const std::string& path,
                              uint64_t size) {
  const USRef<T> object = USNew<T>();
  if (const Status loaded = (*object.*load)(path); !loaded) return loaded.GetFailure();
  return ToResource(object, size);
}

Result<Resource> MakeAtlas(const std::string& path, uint64_t fileSize) {
  const USRef<MOAISpriteDeck> deck = USNew<MOAISpriteDeck>();
  if (const Status loaded = deck->Load(path); !loaded) return loaded.GetFailure();
  return ToResource(deck, fileSize + deck->CountOwnBytes());
}

bool IsAtlas(const USLuaRef& json) {
  const USLuaRef phaserSheet = json["textures"][1];
  return (json["frames"] && json["meta"]["image"]) ||
         (phaserSheet["frames"] && phaserSheet["image"]);
}

Result<Resource> MakeFromJson(const std::string& path, PreparedResource& prepared) {
  const USLuaScope scope;
  if (const Status parsed = PushJson(scope, prepared.bytes); !parsed) {
    // What Aseprite writes is not always JSON.
    if (IsJsonAtlas(std::move(prepared.bytes))) return MakeAtlas(path, prepared.fileSize);
    return DescribeUnreadable(path, parsed.GetFailure());
  }
  const USLuaRef data(scope, -1);
  if (IsAtlas(data)) return MakeAtlas(path, prepared.fileSize);
  return Resource{data, prepared.fileSize};
}

}  // namespace

ResourceKind GetResourceKind(std::string_view path) {
  const std::string name = FoldCase(NameOf(path));
  for (const auto& [ending, kind] : kKindsByEnding) {
    if (name.ends_with(ending)) return kind;
  }
  return Bytes;
}

PreparedResource PrepareResource(const Location& file, ResourceKind kind) {
  PreparedResource prepared;
  prepared.kind = kind;
  try {
    prepared.status = ReadAndDecode(file, prepared);
  } catch (const std::exception& error) {
    prepared.status = Failure{ENOMEM, error.what()};
  }
  return prepared;
}

Result<Resource> FinishResource(const std::string& path, PreparedResource prepared) {
  if (!prepared.status) return DescribeUnreadable(path, prepared.status.GetFailure());
  switch (prepared.kind) {
    case Image:
      return CatchWarnings([&] { return MakeTexture(path, std::move(prepared.bitmap)); });
    case Sound:
      return CatchWarnings([&] { return MakeSound(path, prepared.sound); });
    case Font:
    case BitmapFont:
      return CatchWarnings([&] { return MakeFont(path, prepared); });
    case Particles:
      return CatchWarnings(
          [&] { return ToResource(MOAIParticlePexPlugin::Load(path), prepared.fileSize); });
    case Strings:
      return MakeFromFile(&MOAITextBundle::LoadFile, path, prepared.fileSize);
    case Json:
      return MakeFromJson(path, prepared);
    case Map:
      return MakeFromFile(&MOAITileMap::Load, path, prepared.fileSize);
    case Atlas:
      return MakeAtlas(path, prepared.fileSize);
    case Xml:
      if (IsXmlAtlas(prepared.bytes)) return MakeAtlas(path, prepared.fileSize);
      break;
    case Bytes:
      break;
  }
  return ToResource(prepared.bytes, prepared.fileSize);
}

Failure DescribeUnreadable(std::string_view path, const Failure& failure) {
  return {failure.code, fmt::format(R"(cannot read "{}": {})", path, failure.reason)};
}

}  // namespace tuff
