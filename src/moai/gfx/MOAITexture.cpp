#include "moai/gfx/MOAITexture.h"

#include "moai/data/MOAIDataBuffer.h"
#include "moai/data/MOAIStream.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageFiles.h"
#include "moai/images/MOAIImage.h"

MOAITexture::MOAITexture() { RTTI_SINGLE(MOAITextureBase) }

void MOAITexture::RegisterLuaFuncs(USLuaState& state) {
  MOAITextureBase::RegisterLuaFuncs(state);
  state.Method<&MOAITexture::Load>(
      "load", "Takes its pixels from a file name, MOAIImage, MOAIDataBuffer or stream.", "source",
      Opt("transform"));
}

void MOAITexture::SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) {
  const auto path = state.GetField<std::string>(-1, "mPath", "");
  if (!path.empty()) LoadFile(path);
}

void MOAITexture::SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) {
  state.SetField(-1, "mPath",
                 mPath.empty() ? mPath : tuff::FileSystem::Get().GetRelativePath(mPath));
}

void MOAITexture::LoadFile(const std::string& path, uint32_t transform) {
  SetDecodedFile(tuff::LoadBitmap(path, transform), path, transform);
}

bool MOAITexture::Reload(const tuff::FileChange& change) {
  if (!IsChanged(change, mPath)) return false;
  tuff::Bitmap bitmap = tuff::LoadBitmap(mPath, mTransform);
  if (!bitmap.IsEmpty()) SetDecodedFile(std::move(bitmap), mPath, mTransform);
  return true;
}

void MOAITexture::SetDecodedFile(tuff::Bitmap bitmap, const std::string& path, uint32_t transform) {
  std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  SetBitmap(std::move(bitmap));
  mPath = std::move(absolute);
  mTransform = transform;
}

void MOAITexture::SetBitmap(tuff::Bitmap bitmap) {
  DropGpuCopy();
  USLuaRuntime::Get().AddMemoryPressure(bitmap.GetByteCount());
  mSize = {bitmap.GetWidth(), bitmap.GetHeight()};
  mBitmap = std::move(bitmap);
  mPath.clear();
}

void MOAITexture::Load(const USLuaValue& source, std::optional<uint32_t> transform) {
  constexpr std::string_view kSources = "file name, MOAIImage, MOAIDataBuffer or stream";
  if (!source)
    USRefuse<"texture.nil", "expected a {}, got nil", USLogId::ParamTypeMismatch>(kSources);

  const USLuaState& state = source.state;
  const uint32_t flags = transform.value_or(kDefaultTransform) | tuff::Bitmap::kExactAlpha;
  if (source.GetType() == LUA_TSTRING) {
    LoadFile(state.GetValue<std::string>(source.index, ""), flags);
  } else if (const auto* image = state.GetLuaObject<MOAIImage>(source.index)) {
    SetBitmap(image->GetBitmap());
  } else if (const auto* buffer = state.GetLuaObject<MOAIDataBuffer>(source.index)) {
    SetBitmap(tuff::LoadBitmapFromMemory(buffer->GetBytes(), flags));
  } else if (auto* stream = state.GetLuaObject<MOAIStream>(source.index)) {
    SetBitmap(tuff::LoadBitmapFromMemory(stream->ReadBytes(), flags));
  } else {
    state.RefuseValue(source.index, kSources);
  }
}

void MOAITexture::SupplyPixels() {
  const bool wasDropped = mBitmap.IsEmpty() && mSize.x > 0 && !mPath.empty();
  if (wasDropped) {
    mBitmap = tuff::LoadBitmap(mPath, mTransform);
    mSize = {mBitmap.GetWidth(), mBitmap.GetHeight()};
  }
  if (Upload(mBitmap) && !mPath.empty()) mBitmap = {};
}

void MOAITexture::ReleaseGpuCopy() {
  // If the file has gone, the GPU has the only copy.
  if (mPath.empty() || tuff::FileSystem::Get().IsFile(mPath)) DropGpuCopy();
}

USRef<MOAIGfxState> tuff::AffirmTexture(const USLuaValue& source,
                                        std::optional<uint32_t> transform) {
  if (!source || lua_toboolean(source.state, source.index) == 0) return nullptr;
  if (auto* shared = source.state.GetLuaObject<MOAIGfxState>(source.index)) return shared;
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->Load(source, transform);
  return texture.Get();
}
