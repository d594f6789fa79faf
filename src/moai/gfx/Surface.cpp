#include "moai/gfx/Surface.h"

#include <algorithm>
#include <vector>

#include "moai/gfx/gl/GlContext.h"

namespace tuff {

// An entry is free while only the pool has it.
struct Surface::Pool : Service<Pool> {
  // Bounds the memory that canvases and masks take when they are put in each other.
  static constexpr ptrdiff_t kMostBorrowed = 32;

  static bool IsBorrowed(const std::shared_ptr<Entry>& entry) { return entry.use_count() > 1; }

  std::vector<std::shared_ptr<Entry>> entries;
};

Surface::Surface(glm::ivec2 size) {
  if (size.x <= 0 || size.y <= 0) return;
  auto& entries = Pool::Get().entries;
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const auto& entry) {
    return !Pool::IsBorrowed(entry) && entry->texture->GetSize() == size;
  });
  if (found != entries.end()) {
    mEntry = *found;
    return;
  }

  // The area's limit is below that of an allocation, since drawing cannot refuse.
  constexpr double kMostPixels = 8192.0 * 8192;
  if (std::max(size.x, size.y) > GlContext::Get().GetMaxTextureSize() ||
      static_cast<double>(size.x) * size.y > kMostPixels) {
    USWarn<"gpu.surface", "this GPU cannot draw into a picture of {} x {}">(size.x, size.y);
    return;
  }
  if (std::count_if(entries.begin(), entries.end(), Pool::IsBorrowed) >= Pool::kMostBorrowed) {
    USWarn<"draw.surfacesTooDeep", "canvases and masks are nested too deeply to be drawn">();
    return;
  }
  FreeUnused(2);  // A window that is being resized asks for a new size in every frame.
  mEntry = std::make_shared<Entry>(Entry{USNew<MOAIFrameBufferTexture>()});
  mEntry->texture->Init(size.x, size.y);
  mEntry->texture->SetFilter(TextureFilter::Linear, TextureFilter::Linear);
  entries.push_back(mEntry);
}

void Surface::FreeUnused(uint32_t frames) {
  std::erase_if(Pool::Get().entries, [&](const std::shared_ptr<Entry>& entry) {
    if (Pool::IsBorrowed(entry) || entry->texture->GetAge() < frames) return false;
    entry->texture->Clear();
    return true;
  });
}

}  // namespace tuff
