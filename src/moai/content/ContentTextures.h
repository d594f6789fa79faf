#pragma once

#include <functional>

#include "moai/content/ContentFiles.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/gfx/TexturedQuad.h"

namespace tuff {

// The UVs of an upright part of an image, given in pixels from its top left.
TexturedQuad::Corners FindUVs(Vec2 corner, Vec2 size, glm::ivec2 imageSize);

// Supplies the textures of maps and atlases, except those that must differ from the image's
// ordinary texture.
class ContentTextures : public Service<ContentTextures> {
 public:
  using Source = std::function<Result<USRef<MOAITexture>>(const std::string& path)>;

  // Loads through the source if there is one, or else from the file. The path must be clean. The
  // texture's size is known on return.
  Result<USRef<MOAITexture>> Load(const std::string& path) const;
  void SetSource(Source source) { mSource = std::move(source); }

 private:
  Source mSource;
};

// The files and textures that a map or an atlas was loaded from, which decide when it reloads.
struct ContentOrigin {
  // Calls `read` with a source that loads the textures; it returns the files read. Textures that
  // are already here are kept, with what scripts have set on them. On failure nothing changes.
  Status Load(USLuaObject& owner,
              const std::function<Result<std::vector<std::string>>(const ContentSource&)>& read);
  // Implements Reloadable::Reload for an owner that `load` fills from a path.
  bool Reload(const FileChange& change, const std::function<Status(const std::string&)>& load);

  struct Image {
    ContentImage file;
    USLuaMember<MOAITexture> texture;
  };

  std::vector<std::string> paths;  // The first is the map or the atlas.
  std::vector<Image> images;
};

// A class's `load` for scripts: the new object, or nil and a message.
template <class T>
std::pair<USRef<T>, std::optional<std::string>> LoadNew(std::string_view path) {
  USRef<T> object = USNew<T>();
  const Status status = object->Load(std::string(path));
  if (!status) return {nullptr, status.GetReason()};
  return {std::move(object), std::nullopt};
}

}  // namespace tuff
