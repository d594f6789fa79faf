#include "platform/Instances.h"

#include <tuple>

namespace tuff::platform {

// Each page has a file system of its own, so no other instance is ever in the way.
int GetInstanceId() { return 1; }

bool IsInstanceRunning(int id) { return id == GetInstanceId(); }

FolderLock::FolderLock(const std::string& /*folder*/, Patience /*patience*/) {}

FolderLock::~FolderLock() { std::ignore = mHandle; }

}  // namespace tuff::platform
