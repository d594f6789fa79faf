#include "moai/tools/testing/Repeatable.h"

#include <filesystem>

#include "moai/core/MOAIMath.h"
#include "moai/files/FileOverlay.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/TaskService.h"
#include "moai/particles/ParticleRandom.h"
#include "platform/Paths.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kCalendarSource =
#include "calendar.lua.inc"
    ;

}  // namespace

void MakeRepeatable(uint32_t seed) {
  MOAIMath::Get().Seed(seed);
  ParticleRandom::Get().Seed(seed);
  TaskService::Get().MakeRepeatable();
  FixOrderOfPairs();
}

void FixCalendar() { CompileLua(kCalendarSource, "=[repeatable]").Call(); }

Status KeepTestFromRealFiles(const std::string& userFolder) {
  // The copies lie beside the per-user folder, so they are deleted with it even if the test is
  // killed.
  const Result<std::shared_ptr<FileOverlay>> overlay =
      FileOverlay::Create(std::string(FolderOf(userFolder)));
  if (!overlay) return overlay.GetFailure();
  FileSystem& files = FileSystem::Get();
  std::error_code ignored;
  const std::string temporary =
      CleanPath("/", platform::FromNative(std::filesystem::temp_directory_path(ignored)));
  (*overlay)->SetExemption([=, game = files.GetAbsoluteFilePath(".")](const std::string& path) {
    return IsWithin(userFolder, path) || (IsWithin(temporary, path) && !IsWithin(game, path));
  });
  files.GetTree().SetOverlay(*overlay);
  return {};
}

}  // namespace tuff
