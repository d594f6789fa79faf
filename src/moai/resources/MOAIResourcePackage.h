#pragma once

#include <string>
#include <vector>

#include "moai/animation/MOAIAction.h"
#include "moai/animation/MOAINode.h"
#include "moai/resources/ResourceLoaders.h"

// Files that load together in the background, and then stay in the cache until `Unload`. As an
// action, it is done when all have been tried.
class MOAIResourcePackage : public MOAIAction, public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIResourcePackage)

 public:
  enum : AttrId { ATTR_PROGRESS = tuff::FirstAttrOf("MOAIResourcePackage") };

  MOAIResourcePackage();
  ~MOAIResourcePackage() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  bool IsDone() override { return mIsListed && mFinished == mFiles.size(); }

  void AddPattern(std::string pattern) { mPatterns.push_back(std::move(pattern)); }
  // Loads the rest now.
  void Flush();
  void Unload();
  float GetProgress() const;

 protected:
  void OnStart() override { List(); }
  void OnUpdate(float step) override;

 private:
  void List();
  void SubmitMore();
  void Finish(std::optional<tuff::PreparedResource> prepared);
  void AddError(const std::string& message);
  void Unpin();

  std::vector<std::string> mPatterns;
  std::vector<tuff::Location> mFiles;
  std::vector<std::string> mErrors;
  // The files before mFinished are loaded and pinned; the rest before mSubmitted are still loading.
  size_t mFinished = 0;
  size_t mSubmitted = 0;
  uint64_t mRound = 0;  // Incremented to cancel the loads in progress.
  bool mIsListed = false;
};
