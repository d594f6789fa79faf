#pragma once

#include "HostError.h"

namespace tuff::host {

// An engine context, current from its start.
class Context {
 public:
  Context() : mId(AKUCreateContext()) {
    if (mId == 0) throw HostError("{}", AKUGetLastError());
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() { AKUDeleteContext(mId); }

 private:
  AKUContextID mId;
};

}  // namespace tuff::host
