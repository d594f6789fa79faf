#include "moai/resources/MOAIResourcePackage.h"

#include <algorithm>
#include <set>

#include "moai/files/FileSystem.h"
#include "moai/files/Pattern.h"
#include "moai/files/TaskService.h"
#include "moai/resources/MOAIResourceMgr.h"

using tuff::FileSystem;
using tuff::Location;
using tuff::PreparedResource;

namespace {

// Bounds both the decoded data that waits and the work that one frame takes in.
constexpr size_t kMostFilesOnTheirWay = 8;

USRef<MOAIResourcePackage> NewPackage(USLuaTable patterns) {
  USRef<MOAIResourcePackage> package = USNew<MOAIResourcePackage>();
  const USLuaScope scope(patterns.state);
  const size_t count = patterns ? lua_objlen(scope, patterns.index) : 0;
  for (size_t index = 1; index <= count; ++index) {
    std::string pattern = scope.GetField<std::string>(patterns.index, index, {});
    if (pattern.empty())
      USRefuse<"package.pattern", "pattern {} must be a string that is not empty">(index);
    package->AddPattern(std::move(pattern));
  }
  return package;
}

}  // namespace

MOAIResourcePackage::MOAIResourcePackage() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAINode)
  RTTI_END
}

MOAIResourcePackage::~MOAIResourcePackage() { Unpin(); }

void MOAIResourcePackage::List() {
  if (std::exchange(mIsListed, true)) return;
  std::set<std::string> listed;
  for (const std::string& pattern : mPatterns) {
    MOAIResourceMgr::MountArchives(pattern);
    const tuff::Result<std::vector<std::string>> paths = tuff::FindFiles(pattern);
    if (!paths || paths->empty()) {
      AddError(fmt::format(R"(cannot read "{}": {})", pattern,
                           paths ? "no file matches" : paths.GetReason()));
      continue;
    }
    for (const std::string& path : *paths) {
      Location file = FileSystem::Get().Locate(path);
      if (listed.insert(file.path).second) mFiles.push_back(std::move(file));
    }
  }
  // Maps and atlases then find their textures decoded.
  std::stable_partition(mFiles.begin(), mFiles.end(), [](const Location& file) {
    return tuff::GetResourceKind(file.path) == tuff::ResourceKind::Image;
  });
  ScheduleUpdate();
}

void MOAIResourcePackage::OnUpdate(float /*step*/) {
  List();
  SubmitMore();
}

void MOAIResourcePackage::SubmitMore() {
  MOAIResourceMgr& resources = MOAIResourceMgr::Get();
  for (; mSubmitted < std::min(mFiles.size(), mFinished + kMostFilesOnTheirWay); ++mSubmitted) {
    const Location& file = mFiles[mSubmitted];
    const auto prepared = std::make_shared<std::optional<PreparedResource>>();
    tuff::TaskService::Task task;
    task.work = [] {};
    if (!resources.GetCache().Contains(file.path)) {
      task.work = [prepared, file, kind = resources.GetKind(file)] {
        *prepared = tuff::PrepareResource(file, kind);
      };
    }
    task.done = [prepared, round = mRound, weak = USWeak<MOAIResourcePackage>(this)] {
      const USRef<MOAIResourcePackage> self(weak.Get());
      if (self && self->mRound == round) self->Finish(std::move(*prepared));
    };
    tuff::TaskService::Get().Submit(std::move(task));
  }
}

// A game's own loader may do anything to the package, so it is brought up to date first.
void MOAIResourcePackage::Finish(std::optional<PreparedResource> prepared) {
  MOAIResourceMgr& resources = MOAIResourceMgr::Get();
  const Location file = mFiles[mFinished++];
  mSubmitted = std::max(mSubmitted, mFinished);
  resources.GetCache().Pin(file.path);
  ScheduleUpdate();
  const tuff::Result<USLuaRef> loaded =
      prepared ? resources.Finish(file, std::move(*prepared)) : resources.Load(file.path);
  if (!loaded) AddError(loaded.GetReason());
}

void MOAIResourcePackage::AddError(const std::string& message) {
  USWarn<"package.error", "{}">(message);
  mErrors.push_back(message);
}

void MOAIResourcePackage::Flush() {
  List();
  const uint64_t round = ++mRound;
  mSubmitted = mFinished;
  while (mRound == round && mFinished < mFiles.size()) Finish(std::nullopt);
}

void MOAIResourcePackage::Unpin() {
  auto* resources = USLuaRuntime::FindCurrentService<MOAIResourceMgr>();
  for (size_t index = 0; resources && index < mFinished; ++index)
    resources->GetCache().Unpin(mFiles[index].path);
}

void MOAIResourcePackage::Unload() {
  Unpin();
  mFiles.clear();
  mErrors.clear();
  mFinished = mSubmitted = 0;
  mIsListed = false;
  ++mRound;
  ScheduleUpdate();
  Stop();
}

float MOAIResourcePackage::GetProgress() const {
  if (mFiles.empty()) return mIsListed ? 1 : 0;
  return static_cast<float>(mFinished) / static_cast<float>(mFiles.size());
}

bool MOAIResourcePackage::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id != ATTR_PROGRESS) return MOAINode::ApplyAttrOp(id, op);
  op.Apply(GetProgress());
  return true;
}

void MOAIResourcePackage::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
  state.Constant("ATTR_PROGRESS", ATTR_PROGRESS);
  state
      .Function<&NewPackage>("new", "Makes a package of the files that match the patterns.",
                             Opt("patterns"))
      .Takes("patterns?: string[]");
}

void MOAIResourcePackage::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method("load", "Starts loading in the background. Returns self.",
               [](MOAIResourcePackage& self) {
                 self.Start();
                 return &self;
               });
  state.Method<&MOAIResourcePackage::Flush>("flush", "Loads the rest before it returns.");
  state.Method<&MOAIResourcePackage::Unload>(
      "unload", "Stops, and frees the resources that nothing else holds.");
  state.Method<&MOAIResourcePackage::GetProgress>(
      "getProgress", "Returns the share of its files that are done, from 0 to 1.");
  state.Method("getErrors", "Returns a message for each file or pattern that has failed.",
               [](MOAIResourcePackage& self) { return self.mErrors; });
  state.Method("getFiles", "Returns the paths that match, in the order of loading.",
               [](MOAIResourcePackage& self) {
                 self.List();
                 std::vector<std::string> paths;
                 paths.reserve(self.mFiles.size());
                 for (const Location& file : self.mFiles)
                   paths.push_back(FileSystem::Get().GetRelativePath(file.path));
                 return paths;
               });
}
