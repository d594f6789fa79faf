#include "moai/gfx/RenderList.h"

#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIRenderMgr.h"

namespace tuff {
namespace {

struct InnermostList : Service<InnermostList> {
  const RenderList* list = nullptr;
};

// Makes a list the innermost until the end of the scope.
class OpenList {
 public:
  explicit OpenList(const RenderList& list)
      : mOuter(std::exchange(InnermostList::Get().list, &list)) {}
  OpenList(const OpenList&) = delete;
  OpenList& operator=(const OpenList&) = delete;
  ~OpenList() { InnermostList::Get().list = mOuter; }

 private:
  const RenderList* mOuter;
};

}  // namespace

void RenderList::Draw(const std::function<MOAIRenderable*()>& next) {
  const OpenList open(*this);
  if (MOAIRenderMgr::Get().IsRepeating()) {
    for (mPosition = 0; mPosition < mItems.size(); ++mPosition) {
      if (MOAIRenderable* item = mItems[mPosition]) item->RenderAlone();
    }
    return;
  }
  for (mPosition = 0; MOAIRenderable* item = next(); ++mPosition) {
    if (mPosition == mItems.size()) mItems.emplace_back();
    if (mItems[mPosition] != item) mItems[mPosition] = item;
    item->RenderAlone();
  }
  mItems.resize(mPosition);
}

std::vector<MOAIRenderable*> RenderList::GetDrawnBeneath() {
  std::vector<MOAIRenderable*> drawn;
  const RenderList* list = InnermostList::Get().list;
  for (size_t i = 0; list && i < list->mPosition; ++i) {
    if (MOAIRenderable* item = list->mItems[i]) drawn.push_back(item);
  }
  return drawn;
}

}  // namespace tuff
