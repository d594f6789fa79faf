#pragma once

#include <string>

#include "moai/files/Reloadable.h"
#include "moai/gfx/MOAITextureBase.h"

// A texture from a file or a bitmap. One from a file gives up its pixels once the GPU has them, and
// reads the file again if the GPU loses them.
class TUFF_API MOAITexture : public MOAITextureBase, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAITexture)

 public:
  static constexpr uint32_t kDefaultTransform =
      tuff::Bitmap::kTrueColor | tuff::Bitmap::kPremultiplyAlpha | tuff::Bitmap::kExactAlpha;

  MOAITexture();
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;

  // A failure warns and leaves the texture 0 x 0.
  void LoadFile(const std::string& path, uint32_t transform = kDefaultTransform);
  // Works like LoadFile, for a file that has already been decoded.
  void SetDecodedFile(tuff::Bitmap bitmap, const std::string& path,
                      uint32_t transform = kDefaultTransform);
  void SetBitmap(tuff::Bitmap bitmap);
  bool Reload(const tuff::FileChange& change) override;
  // A file name, image, data buffer or stream. Anything else is refused.
  void Load(const USLuaValue& source, std::optional<uint32_t> transform);

  // Absolute, or empty if the texture did not come from a file.
  const std::string& GetPath() const { return mPath; }
  glm::ivec2 GetSize() const override { return mSize; }
  void Clear() override { SetBitmap({}); }

 protected:
  void SupplyPixels() override;
  void ReleaseGpuCopy() override;

 private:
  friend struct MOAIObjectState;

  tuff::Bitmap mBitmap;
  glm::ivec2 mSize{0};
  std::string mPath;
  uint32_t mTransform = kDefaultTransform;
};
