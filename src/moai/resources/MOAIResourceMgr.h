#pragma once

#include <set>
#include <vector>

#include "moai/files/Reloadable.h"
#include "moai/resources/ResourceCache.h"
#include "moai/resources/ResourceLoaders.h"

// Gives the object for a file, loading it at most once.
class MOAIResourceMgr : public virtual USLuaObject, public tuff::Reloadable {
  DECL_LUA_SINGLETON(MOAIResourceMgr)

 public:
  MOAIResourceMgr() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;

  // The reason for a failure names the file.
  tuff::Result<USLuaRef> Load(std::string_view path);
  // Loaders that are set later are tried first. A nil loader removes the pattern's.
  void SetLoader(const std::string& pattern, USLuaFunction loader);
  bool Reload(const tuff::FileChange& change) override;

  // Packages use these to do the first half of a load on another thread.
  tuff::ResourceCache& GetCache() { return mCache; }
  // Mounts each zip in the path or pattern as a folder of the same name.
  static void MountArchives(std::string_view path);
  // Whether PrepareResource is to decode the file, or leave its bytes for a game's own loader.
  tuff::ResourceKind GetKind(const tuff::Location& file) const;
  tuff::Result<USLuaRef> Finish(const tuff::Location& file, tuff::PreparedResource prepared);

 private:
  struct Loader {
    std::string pattern;
    USLuaRef function;
  };

  USLuaRef FindLoader(std::string_view relativePath) const;
  static tuff::Result<tuff::Resource> RunLoader(const USLuaRef& loader, const std::string& path,
                                                const tuff::PreparedResource& prepared);

  tuff::ResourceCache mCache;
  std::vector<Loader> mLoaders;
  std::set<std::string> mBeingLoaded;
};
