#pragma once

struct cpSpace;

namespace tuff::chipmunk {

void DrawDebugView(cpSpace& space);

}  // namespace tuff::chipmunk
