#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "moai/http/HttpMessages.h"

// All that MOAIHttpTask knows of the network. The folder curl/ implements it, and a platform
// without libcurl replaces that folder. Every call here is made on the context's thread.
namespace tuff {

// One request that is under way.
class HttpTransfer {
 public:
  struct Arrived {
    std::string bytes;
    std::optional<HttpResponse> response;  // The response comes once, after the whole body.

    bool IsEmpty() const { return bytes.empty() && !response; }
  };

  virtual ~HttpTransfer() = default;

  // Takes what has arrived since the last call.
  virtual Arrived Collect() = 0;
  // Returns the share of the body that has arrived, from 0 to 1.
  virtual double GetProgress() const = 0;
};

// Runs all of a context's transfers. Destroying it abandons those that are under way.
class HttpClient {
 public:
  // Refuses (see USRefuse) if the system cannot make requests.
  static std::unique_ptr<HttpClient> Open();

  virtual ~HttpClient() = default;

  virtual std::shared_ptr<HttpTransfer> Start(const HttpRequest& request,
                                              const HttpOptions& options) = 0;
  virtual void Cancel(HttpTransfer& transfer) = 0;
  // Advances the transfers, if nothing does so in the background. It never waits for the network,
  // and goes on for up to `budget` while there is data to move.
  virtual void Poll(std::chrono::milliseconds budget) = 0;
  // Blocks until the transfer has something to collect. Only performSync needs it.
  virtual void WaitForArrival(HttpTransfer& transfer) = 0;
};

}  // namespace tuff
