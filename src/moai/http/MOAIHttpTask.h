#pragma once

#include <memory>
#include <optional>

#include "moai/data/MOAIStream.h"
#include "moai/http/HttpMessages.h"

namespace tuff {
class HttpTransfer;
}

// A request that a script composes and sends, and then its answer. Sending uses the request up,
// but not the options. A busy task is never collected.
class MOAIHttpTask : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIHttpTask)

  MOAIHttpTask() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Hands what has arrived to the busy tasks, and calls back those that have finished.
  static void PublishAll();
  // Ends every transfer, without calling back.
  static void AbandonAll();

  bool IsBusy() const { return mTransfer != nullptr; }
  double GetProgress() const;
  void Perform(bool blocking);
  void Cancel();

 private:
  static void BindRequest(USLuaState& state);
  static void BindOptions(USLuaState& state);
  static void BindSending(USLuaState& state);
  static void BindResponse(USLuaState& state);

  void CheckIdle() const;
  void Compose(tuff::HttpVerb verb, std::string url, std::optional<std::string> userAgent,
               bool verbose);
  void SetUrl(std::string url);
  void SetUserAgent(std::string name);
  void SetHeader(std::string name, std::string value);
  void SetTlsOptions(bool verifyPeer, bool verifyHost, std::optional<std::string> authorities);
  // Returns the response once there is one.
  std::optional<tuff::HttpResponse> Receive();
  void Finish(tuff::HttpResponse response);

  tuff::HttpRequest mRequest;
  tuff::HttpOptions mOptions;
  std::string mCookieSource;
  std::string mCookieDestination;
  USLuaMember<MOAIStream> mStream;
  USLuaCallback mCallback;

  std::shared_ptr<tuff::HttpTransfer> mTransfer;
  std::string mSentUrl;
  std::string mSentCookieDestination;
  std::string mCookiesWhenSent;  // The content of that file when the request was sent.
  tuff::HttpResponse mResponse;
  std::string mBody;
};
