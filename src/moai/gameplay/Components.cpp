#include "moai/gameplay/Components.h"

#include <algorithm>
#include <unordered_set>

#include "moai/movement/MOAIFlock.h"
#include "moai/movement/MOAISolids.h"
#include "moai/movement/MOAITrigger.h"
#include "moai/scene/MOAIPartition.h"
#include "moai/scene/MOAIProp.h"

namespace tuff {
namespace {

void SetOwnerField(MOAIScriptAction& script, const MOAIProp* owner) {
  const USLuaScope scope;
  if (script.PushInstanceTable(scope)) scope.SetField(-1, "owner", owner);
}

bool IsScript(MOAIAction& action) { return action.AsType<MOAIScriptAction>() != nullptr; }

MOAIScriptAction* FindNextScript(const MOAIScriptAction& script) {
  const std::vector<MOAIAction*> chain = script.GetChain(IsScript);
  return chain.empty() ? nullptr : chain.back()->AsType<MOAIScriptAction>();
}

// Stops the actions chained after a script. It ends at the next script, because only the engine's
// actions have no owner of their own.
void CallOffChain(MOAIScriptAction& script) {
  script.CancelSuccession();
  if (script.GetStatus() != MOAIScriptAction::Status::Succeeded) return;
  for (MOAIAction* next : script.GetChain(IsScript)) {
    if (IsScript(*next)) return;
    next->CancelSuccession();
    next->Stop();
  }
}

// True if an engine action chained after the script, such as an ease or a timer, is running.
bool IsChainRunning(const MOAIScriptAction& script) {
  return script.GetNext() && std::ranges::any_of(script.GetChain(IsScript), [](MOAIAction* next) {
           return !IsScript(*next) && next->IsActive();
         });
}

// Returns the root and its descendants, with each parent before its children.
std::vector<MOAITransform*> ListTransformTree(MOAITransform& root) {
  std::vector<MOAITransform*> tree{&root};
  std::unordered_set<const MOAITransform*> listed{&root};
  for (size_t i = 0; i < tree.size(); ++i) {
    const MOAINode* parent = tree[i];
    for (MOAINode* dependent : parent->GetDependents()) {
      auto* child = dependent->AsType<MOAITransform>();
      for (const AttrId id : {MOAITransform::INHERIT_TRANSFORM, MOAITransform::INHERIT_LOC}) {
        const auto link = child ? child->GetAttrLink(id) : std::nullopt;
        if (link && link->node == parent && listed.insert(child).second) tree.push_back(child);
      }
    }
  }
  return tree;
}

void StopMovementOf(const MOAITransform& transform) {
  MOAIFlock::RemoveFromAll(transform);
  for (USLuaObject* owner : USBackLink::FindOwners(transform)) {
    if (auto* solids = owner->AsType<MOAISolids>()) solids->EraseProp(transform);
    if (auto* trigger = owner->AsType<MOAITrigger>()) trigger->Stop();
  }
}

}  // namespace

void Components::Add(MOAIProp& prop, MOAIScriptAction& script) {
  if (script.mListedUnder) USRefuse<"component.hasOwner", "the script already belongs to a prop">();
  if (Adopt(prop, script) && !script.IsActive()) script.Start();
}

bool Components::Adopt(MOAIProp& prop, MOAIScriptAction& script) {
  script.mFormerOwner = nullptr;
  script.mOwner.Set(script, &prop);
  script.mSlotInOwner = prop.HoldObject(script);
  script.mListedUnder = &prop;
  mScripts[&prop].push_back(&script);
  SetOwnerField(script, &prop);
  const bool isMade = script.CallHook("onCreate");
  if (!isMade) NoteFinished(script);
  return isMade && script.mListedUnder == &prop;
}

void Components::AdoptSuccessor(MOAIScriptAction& script) {
  MOAIScriptAction* next = FindNextScript(script);
  if (!next || next->mListedUnder) return;
  next->mWaitsAfter = &script;
  if (!Adopt(*script.mOwner, *next)) script.CancelSuccession();
}

void Components::Unlist(MOAIScriptAction& script) {
  if (!script.mListedUnder) return;
  const auto entry = mScripts.find(std::exchange(script.mListedUnder, nullptr));
  std::vector<MOAIScriptAction*>& scripts = entry->second;
  // The search starts at the end, because Destroy removes the newest script first.
  scripts.erase(std::find(scripts.rbegin(), scripts.rend(), &script).base() - 1);
  if (scripts.empty()) mScripts.erase(entry);
}

void Components::Remove(MOAIScriptAction& script) {
  MOAIProp* owner = script.mOwner;
  if (!owner || !script.mListedUnder) return;
  // The script is unlisted first, so that a hook which destroys the prop does not remove it twice.
  Unlist(script);
  const USLuaObject::Slot slot = std::exchange(script.mSlotInOwner, USLuaObject::kNoSlot);
  script.mOwner.Clear();
  if (MOAIScriptAction* before = std::exchange(script.mWaitsAfter, nullptr)) CallOffChain(*before);
  // A successor that has been adopted is a component in its own right.
  const MOAIScriptAction* next = FindNextScript(script);
  if (!next || next->mWaitsAfter != &script) CallOffChain(script);
  script.Stop();
  script.CallHook("onDestroy");
  if (!script.mOwner) SetOwnerField(script, nullptr);
  owner->DropSlot(slot);
}

void Components::Release(MOAIScriptAction& script) {
  MOAIProp* owner = script.mOwner;
  if (!owner || !script.mListedUnder || script.IsActive()) return;
  Unlist(script);
  const USLuaObject::Slot slot = std::exchange(script.mSlotInOwner, USLuaObject::kNoSlot);
  script.mOwner.Clear();
  script.mWaitsAfter = nullptr;
  script.mFormerOwner = owner;
  script.CallHook("onDestroy");
  owner->DropSlot(slot);
}

void Components::ReleaseFinished() {
  const USLuaRuntime::Walk walk;
  // The newest script goes first, because Unlist searches from the end.
  for (auto finished = std::exchange(mFinished, {}); !finished.empty(); finished.pop_back()) {
    MOAIScriptAction* script = finished.back();
    if (!script || !script->mListedUnder || script->IsActive()) continue;
    // The script stays listed until its chain ends, so that destroying the prop still stops the
    // chain.
    if (IsChainRunning(*script)) {
      NoteFinished(*script);
      continue;
    }
    // If the next script is still waiting, the chain ended before it could start.
    MOAIScriptAction* next = script->GetNext() ? FindNextScript(*script) : nullptr;
    if (next && next->mWaitsAfter == script) Release(*next);
    Release(*script);
  }
}

std::vector<MOAIScriptAction*> Components::GetScripts(const MOAIProp& prop) const {
  const auto entry = mScripts.find(&prop);
  if (entry == mScripts.end()) return {};
  std::vector<MOAIScriptAction*> scripts = entry->second;
  // Drops the scripts of a deleted prop that had the same address.
  std::erase_if(scripts, [&](const MOAIScriptAction* each) { return each->GetOwner() != &prop; });
  return scripts;
}

void Components::Destroy(MOAIProp& prop) {
  for (auto scripts = GetScripts(prop); !scripts.empty(); scripts.pop_back()) {
    if (scripts.back()->GetOwner() == &prop) Remove(*scripts.back());
  }
  StopMovementOf(prop);
  if (MOAIPartition* partition = prop.GetPartition()) partition->EraseProp(prop);
  for (const DestroyHook hook : mDestroyHooks) hook(prop);
}

void Components::DestroyTree(MOAIProp& prop) {
  const USLuaRuntime::Walk walk;
  for (auto tree = ListTransformTree(prop); !tree.empty(); tree.pop_back()) {
    MOAITransform& transform = *tree.back();
    auto* member = transform.AsType<MOAIProp>();
    member ? Destroy(*member) : StopMovementOf(transform);
    for (USLuaObject* owner : USBackLink::FindOwners(transform)) {
      if (auto* ease = owner->AsType<MOAIAction>()) {
        ease->CancelSuccession();
        ease->Stop();
      }
    }
  }
}

void Components::RegisterPropFuncs(USLuaState& state) {
  state.Method(
      "addScript", "Makes a process the prop's component, and starts it. Returns the script.",
      [](MOAIProp& self, MOAIScriptAction& script) {
        Get().Add(self, script);
        return &script;
      },
      "script");
  state.Method("destroy",
               "Ends the prop's scripts, clip and triggers, and removes it from its layer, flocks "
               "and solids.",
               [](MOAIProp& self) { Get().Destroy(self); });
  state.Method("destroyTree",
               "Destroys the prop and its descendants, and stops their eases and tweens.",
               [](MOAIProp& self) { Get().DestroyTree(self); });
  state.Method("getScripts", "Returns an array of the prop's components, oldest first.",
               [](MOAIProp& self) { return Get().GetScripts(self); });
  state.Method(
      "removeScript", "Aborts a component, and calls its onDestroy.",
      [](MOAIProp& self, MOAIScriptAction& script) {
        if (script.mFormerOwner == &self) {
          script.mFormerOwner = nullptr;
          return SetOwnerField(script, nullptr);
        }
        if (script.GetOwner() != &self)
          USRefuse<"component.otherOwner", "the script does not belong to this prop">();
        Get().Remove(script);
      },
      "script");
}

}  // namespace tuff
