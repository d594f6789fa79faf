#include <map>
#include <mutex>

#include "aku/AkuCall.h"
#include "aku/Modules.h"
#include "moai/sim/UncaughtErrors.h"
#include "platform/ThreadPointer.h"

namespace tuff::aku {
namespace {

struct HostedContext {
  AKUContextID id = 0;
  std::unique_ptr<MOAIContext> engine;
  void* userdata = nullptr;
  bool isClaimed = false;  // Current on some thread.
};

// The contexts of the process by id, so that a bad id can be told from a good one.
class Registry {
 public:
  // Never destroyed: a context that the host leaves behind must not run scripts during exit.
  static Registry& Get() {
    static auto* const registry = new Registry;
    return *registry;
  }

  AKUContextID Add(std::unique_ptr<MOAIContext> engine) {
    const std::lock_guard lock(mMutex);
    ++mLastId;
    mContexts[mLastId] = {.id = mLastId, .engine = std::move(engine)};
    return mLastId;
  }

  void Remove(AKUContextID id) {
    const std::lock_guard lock(mMutex);
    mContexts.erase(id);
  }

  HostedContext& Claim(AKUContextID id) {
    const std::lock_guard lock(mMutex);
    const auto found = mContexts.find(id);
    if (found == mContexts.end()) {
      throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("there is no context {}", id));
    }
    if (std::exchange(found->second.isClaimed, true)) {
      throw CallFailure(AKU_BUSY, fmt::format("context {} is current on another thread", id));
    }
    return found->second;
  }

  void Release(HostedContext* context) {
    const std::lock_guard lock(mMutex);
    if (context) context->isClaimed = false;
  }

 private:
  std::mutex mMutex;
  std::map<AKUContextID, HostedContext> mContexts;
  AKUContextID mLastId = 0;
};

struct ThreadState {
  ~ThreadState() { Registry::Get().Release(current); }

  void Use(HostedContext* context) {
    current = context;
    USLuaRuntime::SetCurrent(context ? context->engine.get() : nullptr);
  }

  HostedContext* current = nullptr;
  int entryDepth = 0;
  std::string lastError;
};

// MinGW frees a `thread_local` before it runs the destructor, so the one here holds nothing.
ThreadState& ThisThread() {
  using Pointer = platform::ThreadPointer<ThreadState>;
  struct Owner {
    ~Owner() {
      delete Pointer::Get();
      Pointer::Set(nullptr);
    }
  };
  if (!Pointer::Get()) {
    [[maybe_unused]] thread_local const Owner kOwner;
    Pointer::Set(new ThreadState);
  }
  return *Pointer::Get();
}

void RequireNoEntry() {
  if (ThisThread().entryDepth > 0)
    throw CallFailure(AKU_BUSY, "a callback cannot change the context");
}

void SwitchContext(AKUContextID id) {
  if (id == AKUGetContext()) return;
  RequireNoEntry();
  HostedContext* next = id == 0 ? nullptr : &Registry::Get().Claim(id);
  Registry::Get().Release(ThisThread().current);
  ThisThread().Use(next);
}

AKUContextID CreateContext() {
  RequireNoEntry();
  try {
    auto engine = std::make_unique<MOAIContext>();
    StartModules(*engine);
    SwitchContext(Registry::Get().Add(std::move(engine)));
  } catch (...) {
    ThisThread().Use(ThisThread().current);
    throw;
  }
  return AKUGetContext();
}

void DeleteContext(AKUContextID id) {
  RequireNoEntry();
  HostedContext* previous = ThisThread().current;
  HostedContext& doomed = previous && previous->id == id ? *previous : Registry::Get().Claim(id);
  ThisThread().Use(&doomed);
  {
    // Finalizers may still call the host, and the host may ask for its user data.
    const Entry entry;
    doomed.engine.reset();
  }
  ThisThread().Use(previous == &doomed ? nullptr : previous);
  Registry::Get().Remove(id);
}

AKUStatus Record(AKUStatus status, const char* message) noexcept {
  try {
    ThisThread().lastError = message;
  } catch (const std::bad_alloc&) {
    ThisThread().lastError.clear();
  }
  return status;
}

}  // namespace

Entry::Entry() {
  if (!ThisThread().current || !ThisThread().current->engine) {
    throw CallFailure(AKU_NO_CONTEXT, "this thread has no current context");
  }
  ++ThisThread().entryDepth;
}

Entry::~Entry() { --ThisThread().entryDepth; }

void Entry::RequireOutermost() {
  if (ThisThread().entryDepth > 1)
    throw CallFailure(AKU_BUSY, "this call cannot be made from a callback");
}

AKUStatus RecordFailure() noexcept {
  try {
    throw;
  } catch (const CallFailure& failure) {
    return Record(failure.GetStatus(), failure.what());
  } catch (const USLuaRefusal& refusal) {
    return Record(AKU_BAD_ARGUMENT, refusal.what());
  } catch (const std::exception& error) {
    return Record(AKU_FAILED, error.what());
  } catch (...) {
    return Record(AKU_FAILED, "an unknown exception was thrown");
  }
}

}  // namespace tuff::aku

using namespace tuff::aku;

const char* AKUGetLastError() { return ThisThread().lastError.c_str(); }

const char* AKUGetVersion() { return TUFF_VERSION; }

AKUContextID AKUCreateContext() {
  AKUContextID id = 0;
  Try([&] { id = CreateContext(); });
  return id;
}

AKUStatus AKUDeleteContext(AKUContextID context) {
  return Try([&] { DeleteContext(context); });
}

AKUStatus AKUSetContext(AKUContextID context) {
  return Try([&] { SwitchContext(context); });
}

AKUContextID AKUGetContext() { return ThisThread().current ? ThisThread().current->id : 0; }

AKUStatus AKUSetUserdata(void* userdata) {
  return Call([&] { ThisThread().current->userdata = userdata; });
}

void* AKUGetUserdata() { return ThisThread().current ? ThisThread().current->userdata : nullptr; }

AKUStatus AKUSetFunc_Log(AKULogFunc func) {
  return Call([&] {
    USLuaLog::Sink sink;
    if (func) {
      sink = [func](USLogLevel level, std::string_view text) {
        const auto shown = static_cast<AKULogLevel>(std::max(level, USLogLevel::Error));
        func(shown, std::string(text).c_str(), text.size());
      };
    }
    MOAIContext::Get().GetLog().SetSink(std::move(sink));
  });
}

AKUStatus AKUSetFunc_ErrorTraceback(AKUErrorFunc func) {
  return Call([&] {
    USLuaLog::Sink watcher;
    if (func) {
      watcher = [func](USLogLevel /*level*/, std::string_view text) {
        func(std::string(text).c_str());
      };
    }
    tuff::UncaughtErrors::Get().SetHostWatcher(std::move(watcher));
  });
}

AKUStatus AKUUseErrorScreen(bool use) {
  return Call([&] { tuff::UncaughtErrors::Get().TellPlayer(use); });
}

bool AKUHasErrorToShow() {
  return Query([] { return tuff::UncaughtErrors::Get().HasErrorForPlayer(); });
}

AKUStatus AKUSetStrict(bool strict) {
  return Call([&] { MOAIContext::Get().GetLog().SetStrict(strict); });
}

int AKUGetErrorCount() {
  return Query([] { return MOAIContext::Get().GetLog().GetErrorCount(); });
}
