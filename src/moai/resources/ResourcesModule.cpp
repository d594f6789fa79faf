#include "moai/content/ContentTextures.h"
#include "moai/core/MOAIContext.h"
#include "moai/files/FileSystem.h"
#include "moai/resources/MOAIObjectState.h"
#include "moai/resources/MOAIResourceMgr.h"
#include "moai/resources/MOAIResourcePackage.h"
#include "moai/resources/MOAISaveData.h"

namespace tuff {
namespace {

Result<USRef<MOAITexture>> GetSharedTexture(const std::string& path) {
  const Result<USLuaRef> shared = MOAIResourceMgr::Get().Load(path);
  if (auto* texture = shared->AsObject<MOAITexture>()) return USRef<MOAITexture>(texture);
  // The name does not say that it is an image, or it is unreadable, and this gives the bare reason.
  PreparedResource image = PrepareResource(FileSystem::Get().Locate(path), ResourceKind::Image);
  if (!image.status) return image.status.GetFailure();
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetDecodedFile(std::move(image.bitmap), path);
  return texture;
}

void StartResources() {
  USLuaRegister<MOAIResourceMgr, MOAIResourcePackage, MOAISaveData>();
  ContentTextures::Get().SetSource(GetSharedTexture);
  MOAIObjectState::AddData(SavedClasses::Get());
  MOAIObjectState::AddDecks(SavedClasses::Get());
  MOAIObjectState::AddNodes(SavedClasses::Get());
}

}  // namespace

Module ResourcesModule() { return {.start = StartResources}; }

}  // namespace tuff
