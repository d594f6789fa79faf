#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/Game.h"
#include "moai/project/Project.h"
#include "moai/sim/MOAISim.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

USLuaPushed SaveOptions(USLuaArgs args) {
  const Status saved = Project::SaveOptions();
  return {saved ? args.state.Push(true)
                : args.state.PushAll(nullptr, "cannot save the options: " + saved.GetReason())};
}

void BindOptions(USLuaState& state) {
  state
      .Function<&SaveOptions>(
          "saveOptions", "Keeps the choice of full screen, monitor and vsync for the next start.",
          kUSLuaStack)
      .Returns("true?, string?");
}

void StartProject() {
  USLuaExtensions::AddStatics<MOAISim>(BindOptions);
  // A host that opens no game gets a per-user folder named after its working directory.
  SetDocumentFolderName(NameOf(FileSystem::Get().GetAbsoluteFilePath(".")));
}

}  // namespace

Module ProjectModule() { return {.start = StartProject}; }

}  // namespace tuff
