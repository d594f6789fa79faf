#pragma once

#include "moai/data/MOAIStream.h"

namespace tuff {

// A stream that wraps another. It only uses a stream of lesser depth, so however streams are
// reopened, a chain is bounded and has no cycle.
class FilterStream : public MOAIStream {
 public:
  int GetStackDepth() const override { return mDepth; }
  bool EndsInFile() const override { return GetInner() && GetInner()->EndsInFile(); }
  bool HasFailed() const override { return GetInner() && GetInner()->HasFailed(); }
  void Flush() override {
    if (MOAIStream* inner = GetInner()) inner->Flush();
  }

 protected:
  // Closes this stream and wraps `inner`, which may be null. Returns false if `inner` is not open.
  bool Attach(MOAIStream* inner) {
    constexpr int kMaxDepth = 16;
    if (inner == this) USRefuse<"stream.onItself", "a stream cannot be opened on itself">();
    if (inner && inner->GetStackDepth() >= kMaxDepth) {
      USRefuse<"stream.tooDeep", "streams may be stacked only {} deep">(kMaxDepth);
    }
    Close();
    if (inner && !inner->IsOpen()) return false;
    mInner.Set(*this, inner);
    if (inner) inner->SetOuter(this);
    mDepth = inner ? inner->GetStackDepth() + 1 : 0;
    return true;
  }

  void Detach() {
    if (mInner && mInner->GetOuter() == this) mInner->SetOuter(nullptr);
    mInner.Clear();
  }
  bool HasInner() const { return static_cast<bool>(mInner); }
  MOAIStream* GetInner() const {
    return mInner && mInner->GetStackDepth() < mDepth ? mInner.Get() : nullptr;
  }

 private:
  USLuaMember<MOAIStream> mInner;
  int mDepth = 0;
};

}  // namespace tuff
