#include "platform/SoundOutputs.h"

#include <atomic>

// clang-format off
#include "platform/windows/Win32.h"
#include <mmdeviceapi.h>
// clang-format on

namespace tuff::platform {
namespace {

// Windows calls it on a thread of its own, and holds no reference to it.
class EndpointWatcher final : public DefaultOutputWatcher, private IMMNotificationClient {
 public:
  EndpointWatcher() {
    if (SUCCEEDED(CoCreateInstance(__uuidof(MMDeviceEnumerator), nullptr, CLSCTX_INPROC_SERVER,
                                   IID_PPV_ARGS(&mDevices)))) {
      mDevices->RegisterEndpointNotificationCallback(this);
    }
  }
  EndpointWatcher(const EndpointWatcher&) = delete;
  EndpointWatcher& operator=(const EndpointWatcher&) = delete;
  ~EndpointWatcher() override {
    if (mDevices) {
      mDevices->UnregisterEndpointNotificationCallback(this);
      mDevices->Release();
    }
    // A context may have moved to another thread, whose use of COM is not ours to end.
    if (SUCCEEDED(mCom) && mThread == GetCurrentThreadId()) CoUninitialize();
  }

  bool TakeChange() override { return mHasChanged.exchange(false); }

 private:
  HRESULT STDMETHODCALLTYPE OnDefaultDeviceChanged(EDataFlow flow, ERole role,
                                                   LPCWSTR /*id*/) override {
    if (flow == eRender && role == eMultimedia) mHasChanged = true;
    return S_OK;
  }
  HRESULT STDMETHODCALLTYPE OnDeviceAdded(LPCWSTR /*id*/) override { return S_OK; }
  HRESULT STDMETHODCALLTYPE OnDeviceRemoved(LPCWSTR /*id*/) override { return S_OK; }
  HRESULT STDMETHODCALLTYPE OnDeviceStateChanged(LPCWSTR /*id*/, DWORD /*state*/) override {
    return S_OK;
  }
  HRESULT STDMETHODCALLTYPE OnPropertyValueChanged(LPCWSTR /*id*/,
                                                   const PROPERTYKEY /*key*/) override {
    return S_OK;
  }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void** object) override {
    const bool isKnown = id == __uuidof(IUnknown) || id == __uuidof(IMMNotificationClient);
    *object = isKnown ? static_cast<IMMNotificationClient*>(this) : nullptr;
    return isKnown ? S_OK : E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return 1; }
  ULONG STDMETHODCALLTYPE Release() override { return 1; }

  HRESULT mCom = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  DWORD mThread = GetCurrentThreadId();
  IMMDeviceEnumerator* mDevices = nullptr;
  std::atomic<bool> mHasChanged = false;
};

}  // namespace

std::unique_ptr<DefaultOutputWatcher> DefaultOutputWatcher::Start() {
  return std::make_unique<EndpointWatcher>();
}

}  // namespace tuff::platform
