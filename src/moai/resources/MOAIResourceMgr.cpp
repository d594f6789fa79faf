#include "moai/resources/MOAIResourceMgr.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/files/Pattern.h"

using tuff::Failure;
using tuff::FileSystem;
using tuff::Result;

void MOAIResourceMgr::MountArchives(std::string_view path) {
  FileSystem& files = FileSystem::Get();
  for (size_t end = 0; (end = path.find_first_of("/\\", end + 1)) != std::string_view::npos;) {
    const std::string_view folder = path.substr(0, end);
    // If it is no zip after all, the file in it is reported as missing.
    if (tuff::MatchesNameOrPath("*.zip", folder) && files.IsFile(folder))
      std::ignore = files.Mount(folder, folder);
  }
}

Result<USLuaRef> MOAIResourceMgr::Load(std::string_view path) {
  // A game may ask in every frame, and a path that is spelled as it was found needs no disk.
  if (USLuaRef cached = mCache.Find(FileSystem::Get().GetAbsoluteFilePath(path))) return cached;
  MountArchives(path);
  const tuff::Location file = FileSystem::Get().Locate(path);
  if (USLuaRef cached = mCache.Find(file.path)) return cached;
  return Finish(file, tuff::PrepareResource(file, GetKind(file)));
}

USLuaRef MOAIResourceMgr::FindLoader(std::string_view relativePath) const {
  const auto found = std::find_if(mLoaders.rbegin(), mLoaders.rend(), [&](const Loader& loader) {
    return tuff::MatchesNameOrPath(loader.pattern, relativePath);
  });
  return found != mLoaders.rend() ? found->function : USLuaRef();
}

tuff::ResourceKind MOAIResourceMgr::GetKind(const tuff::Location& file) const {
  return FindLoader(FileSystem::Get().GetRelativePath(file.path))
             ? tuff::ResourceKind::Bytes
             : tuff::GetResourceKind(file.path);
}

Result<USLuaRef> MOAIResourceMgr::Finish(const tuff::Location& file,
                                         tuff::PreparedResource prepared) {
  if (USLuaRef cached = mCache.Find(file.path)) return cached;
  // The loaders may have changed while it was in the background.
  if (prepared.kind != GetKind(file)) prepared = tuff::PrepareResource(file, GetKind(file));
  const std::string path = FileSystem::Get().GetRelativePath(file.path);
  if (!mBeingLoaded.insert(file.path).second) {
    return tuff::DescribeUnreadable(path, {ELOOP, "its own loader asks for it"});
  }
  const auto unmark = [&](const std::string* key) { mBeingLoaded.erase(*key); };
  const std::unique_ptr<const std::string, decltype(unmark)> mark(&file.path, unmark);

  const USLuaRef loader = FindLoader(path);
  const Result<tuff::Resource> resource = loader && prepared.status
                                              ? RunLoader(loader, path, prepared)
                                              : tuff::FinishResource(path, std::move(prepared));
  if (!resource) return resource.GetFailure();
  // Even an empty one takes room, or there could be no end of them.
  constexpr uint64_t kEntrySize = 256;
  mCache.Add(file.path, resource->value, std::max(resource->size, kEntrySize));
  return resource->value;
}

Result<tuff::Resource> MOAIResourceMgr::RunLoader(const USLuaRef& loader, const std::string& path,
                                                  const tuff::PreparedResource& prepared) {
  const USLuaScope scope;
  loader.Push(scope);
  if (!scope.DebugCall(scope.PushAll(prepared.bytes, path), 2)) {
    return tuff::DescribeUnreadable(path, {EINVAL, "its loader raised an error"});
  }
  if (scope.IsNil(-2)) {
    return tuff::DescribeUnreadable(
        path, {EINVAL, scope.GetValue<std::string>(-1, "its loader returned nil")});
  }
  const double size = scope.GetValue(-1, static_cast<double>(prepared.fileSize));
  constexpr double kLargestSize = 0x1p40;
  return tuff::Resource{{scope, -2},
                        static_cast<uint64_t>(size > 0 ? std::min(size, kLargestSize) : 0)};
}

void MOAIResourceMgr::SetLoader(const std::string& pattern, USLuaFunction loader) {
  std::erase_if(mLoaders, [&](const Loader& each) { return each.pattern == pattern; });
  if (loader) mLoaders.push_back({pattern, USLuaRef(loader.state, loader.index)});
}

// Objects reload themselves in place. Plain values are made anew when they are next asked for, but
// those that the game holds are not, so this does not count as a reload.
bool MOAIResourceMgr::Reload(const tuff::FileChange& change) {
  const USLuaRef value = mCache.Find(change.path);
  if (value && !dynamic_cast<Reloadable*>(value.AsObject<USLuaObject>()))
    mCache.Forget(change.path);
  return false;
}

void MOAIResourceMgr::RegisterLuaClass(USLuaState& state) {
  state
      .Function(
          "get",
          "Returns the object for a file, from the cache if it is there; or nil and why not.",
          [](std::string_view path, USLuaArgs args) -> USLuaPushed {
            const Result<USLuaRef> resource = Get().Load(path);
            return {resource ? args.state.Push(*resource)
                             : args.state.PushAll(nullptr, resource.GetReason())};
          },
          "path", kUSLuaStack)
      .Returns("any, string?");
  state.Function(
      "isLoaded", "Returns whether `get` would find the file in memory.",
      [](std::string_view path) {
        return Get().mCache.Contains(FileSystem::Get().Locate(path).path);
      },
      "path");
  state.Function(
      "forget", "Makes the next `get` read the file again.",
      [](std::string_view path) { Get().mCache.Forget(FileSystem::Get().Locate(path).path); },
      "path");
  state.Function(
      "getBudget", "Returns the budget in bytes.",
      [] { return static_cast<double>(Get().mCache.GetBudget()); }, kUSLuaLeaf);
  state.Function(
      "setBudget",
      "Sets the bytes past which the least recently used that nothing holds are freed.",
      [](double bytes) {
        if (!(bytes >= 0))
          USRefuse<"resource.budget", "the budget must be 0 or more, got {}">(bytes);
        Get().mCache.SetBudget(static_cast<uint64_t>(std::min(bytes, 0x1p62)));
      },
      "bytes");
  state.Function("getUsage", "Returns the bytes of all its resources that are in memory.",
                 [] { return static_cast<double>(Get().mCache.GetUsage()); });
  state
      .Function<&MOAIResourceMgr::SetLoader>(
          "setLoader", "Sets the function that makes resources of the files that match a pattern.",
          "pattern", Opt("loader"))
      .Takes("pattern: string, loader?: fun(bytes: string, path: string): any");
}
