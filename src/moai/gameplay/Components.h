#pragma once

#include <unordered_map>

#include "moai/core/MOAIContext.h"
#include "moai/gameplay/MOAIScriptAction.h"

namespace tuff {

// Records which scripts belong to which prop. The record is kept outside the props, so that a prop
// without scripts costs nothing. A prop and its scripts keep each other alive.
class Components : public Service<Components> {
 public:
  static void RegisterPropFuncs(USLuaState& state);

  // Sets the script's `owner`, calls its onCreate and starts it.
  void Add(MOAIProp& prop, MOAIScriptAction& script);
  // Aborts the script and the actions chained after it, and calls its onDestroy.
  void Remove(MOAIScriptAction& script);
  // Runs once a step. Takes the stopped scripts off their props and calls their onDestroy. The
  // delay lets a script that is restarted at once stay on its prop.
  void ReleaseFinished();
  // Returns the prop's scripts, oldest first.
  std::vector<MOAIScriptAction*> GetScripts(const MOAIProp& prop) const;
  // Removes the prop's scripts, newest first, stops its triggers, and takes it out of its layer,
  // its flocks and all solids.
  void Destroy(MOAIProp& prop);
  // Destroys the prop and all that inherit its transform, and stops their eases and tweens.
  void DestroyTree(MOAIProp& prop);
  // Lets a higher folder clean up what it has attached to a prop. Destroy calls the hooks last.
  using DestroyHook = void (*)(MOAIProp& prop);
  void AddDestroyHook(DestroyHook hook) { mDestroyHooks.push_back(hook); }

 private:
  friend class ::MOAIScriptAction;

  // Returns false if onCreate raised an error or removed the script again.
  bool Adopt(MOAIProp& prop, MOAIScriptAction& script);
  // Makes the next script in a component's chain a component of the same prop.
  void AdoptSuccessor(MOAIScriptAction& script);
  void Unlist(MOAIScriptAction& script);
  void NoteFinished(MOAIScriptAction& script) { mFinished.emplace_back(&script); }
  void Release(MOAIScriptAction& script);

  std::unordered_map<const MOAIProp*, std::vector<MOAIScriptAction*>> mScripts;
  std::vector<USWeak<MOAIScriptAction>> mFinished;
  std::vector<DestroyHook> mDestroyHooks;
};

}  // namespace tuff
