#include "moai/http/MOAIHttpTask.h"

#include <filesystem>

#include "moai/files/FileSystem.h"
#include "moai/http/CookieJar.h"
#include "moai/http/HttpClient.h"
#include "platform/Paths.h"

using tuff::FileSystem;
using tuff::HttpResponse;
using tuff::HttpVerb;

namespace {

struct BusyTasks : tuff::Service<BusyTasks> {
  std::vector<USRef<MOAIHttpTask>> tasks;
  std::unique_ptr<tuff::HttpClient> client;  // Null until the first request.

  void Remove(const MOAIHttpTask& task) {
    std::erase_if(tasks, [&](const USRef<MOAIHttpTask>& other) { return other.Get() == &task; });
  }
};

// A line end would let a player's text add headers of its own.
std::string CheckOneLine(std::string text, std::string_view what) {
  if (text.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos) {
    USRefuse<"http.lineEnd", "{} must not contain a line end or a zero byte">(what);
  }
  return text;
}

// For the log: a URL's query and user name often hold secrets.
std::string WithoutSecrets(std::string_view url) {
  std::string shown(url.substr(0, url.find_first_of("?#")));
  const size_t scheme = shown.find("://");
  const size_t host = scheme == std::string::npos ? 0 : scheme + 3;
  const size_t at = shown.rfind('@', shown.find('/', host));
  if (at != std::string::npos && at >= host) shown.erase(host, at + 1 - host);
  return shown;
}

// A missing file counts as empty, as there is none before the first answer.
std::string ReadCookies(const std::string& path) {
  return path.empty() ? "" : *FileSystem::Get().ReadFile(path);
}

// A file that is replaced keeps its permissions, so they are narrowed before any cookie is in it.
tuff::Status WriteCookies(const std::string& path, std::string_view cookies) {
  namespace fs = std::filesystem;
  const tuff::Location file = FileSystem::Get().LocateForChange(path);
  if (file.kind == tuff::FileKind::Missing) {
    if (tuff::Status made = file.WriteFile({}); !made) return made;
  }
  std::error_code ignored;  // Some file systems have no permissions.
  if (const fs::path native = tuff::platform::ToNative(file.path);
      fs::is_regular_file(native, ignored)) {
    fs::permissions(native, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    ignored);
  }
  return file.WriteFile(cookies);
}

}  // namespace

void MOAIHttpTask::PublishAll() {
  constexpr std::chrono::milliseconds kBudget(2);
  if (const auto& client = BusyTasks::Get().client) client->Poll(kBudget);
  const std::vector<USRef<MOAIHttpTask>> tasks = BusyTasks::Get().tasks;
  for (const USRef<MOAIHttpTask>& task : tasks) {
    if (!task->IsBusy()) continue;  // An earlier callback cancelled it.
    std::optional<HttpResponse> response = task->Receive();
    const bool finished = response.has_value();
    if (finished) task->Finish(std::move(*response));
    // Warnings are flushed now, or they would be reported for the callback's first engine call.
    USLuaRuntime::Get().GetLog().FlushWarnings();
    if (finished) task->mCallback.Call(*task, task->mResponse.code);
  }
}

void MOAIHttpTask::AbandonAll() {
  BusyTasks& busy = BusyTasks::Get();
  while (!busy.tasks.empty()) busy.tasks.back()->Cancel();
  busy.client.reset();
}

void MOAIHttpTask::CheckIdle() const {
  if (IsBusy()) USRefuse<"http.busy", "the task is busy with an earlier request">();
}

void MOAIHttpTask::Perform(bool blocking) {
  CheckIdle();
  if (mRequest.url.empty()) USRefuse<"http.noUrl", "the task has no URL">();
  mRequest.cookies = ReadCookies(mCookieSource);
  BusyTasks& busy = BusyTasks::Get();
  if (!busy.client) busy.client = tuff::HttpClient::Open();
  mTransfer = busy.client->Start(mRequest, mOptions);

  mSentUrl = std::exchange(mRequest, {}).url;
  mSentCookieDestination =
      mCookieDestination.empty() ? "" : FileSystem::Get().GetAbsoluteFilePath(mCookieDestination);
  mCookiesWhenSent = ReadCookies(std::exchange(mCookieDestination, {}));
  mCookieSource.clear();
  mResponse = {};
  mBody = {};
  busy.tasks.emplace_back(this);
  if (!blocking) return;

  std::optional<HttpResponse> response;
  while (!response) {
    busy.client->WaitForArrival(*mTransfer);
    response = Receive();
  }
  Finish(std::move(*response));
  mCallback.Call(*this, mResponse.code);
}

double MOAIHttpTask::GetProgress() const {
  if (!IsBusy()) return mResponse.code != 0 ? 1 : 0;
  BusyTasks::Get().client->Poll({});  // A script may wait for progress in a loop, without yielding.
  return mTransfer->GetProgress();
}

void MOAIHttpTask::Cancel() {
  if (!IsBusy()) return;
  BusyTasks& busy = BusyTasks::Get();
  busy.client->Cancel(*std::exchange(mTransfer, nullptr));
  mBody = {};
  busy.Remove(*this);
}

std::optional<HttpResponse> MOAIHttpTask::Receive() {
  const auto fail = [&](std::string reason) {
    BusyTasks::Get().client->Cancel(*mTransfer);
    HttpResponse failure;
    failure.error = std::move(reason);
    return failure;
  };
  tuff::HttpTransfer::Arrived arrived = mTransfer->Collect();
  const std::string& bytes = arrived.bytes;
  try {
    if (!mStream) {
      USCheckAllocation(static_cast<double>(mBody.size() + bytes.size()), 1);
      mBody += bytes;
    } else if (!bytes.empty() && mStream->Write(bytes) != bytes.size()) {
      return fail("the stream takes no more bytes");
    }
  } catch (const std::exception& error) {
    return fail(error.what());
  }
  return std::move(arrived.response);
}

void MOAIHttpTask::Finish(HttpResponse response) {
  mTransfer.reset();
  mResponse = std::move(response);
  if (!mResponse.error.empty()) {
    mBody = {};
    // Not a warning, which strict mode would make an error: networks fail through no script's
    // fault.
    USLuaRuntime::Get().GetLog().Write(USLogLevel::Warning,
                                       USDescribe<"http.failed", "MOAIHttpTask: {}: {}">(
                                           WithoutSecrets(mSentUrl), mResponse.error));
  } else if (!mSentCookieDestination.empty()) {
    // A quicker request may have written the file meanwhile.
    const std::string cookies = tuff::MergeCookies(mCookiesWhenSent, mResponse.cookies,
                                                   ReadCookies(mSentCookieDestination));
    const tuff::Status saved = WriteCookies(mSentCookieDestination, cookies);
    if (!saved)
      USWarn<"file.unwritable", R"(cannot write "{}": {})", USLogId::FileNotFound>(
          mSentCookieDestination, saved.GetReason());
  }
  USLuaRuntime::Get().AddMemoryPressure(mBody.size());
  BusyTasks::Get().Remove(*this);
}

void MOAIHttpTask::Compose(HttpVerb verb, std::string url, std::optional<std::string> userAgent,
                           bool verbose) {
  CheckIdle();
  SetUrl(std::move(url));
  if (userAgent) SetUserAgent(std::move(*userAgent));
  mRequest.verb = verb;
  mRequest.verbose = mRequest.verbose || verbose;
}

void MOAIHttpTask::SetUrl(std::string url) { mRequest.url = CheckOneLine(std::move(url), "a URL"); }

void MOAIHttpTask::SetUserAgent(std::string name) {
  mRequest.userAgent = CheckOneLine(std::move(name), "a user agent");
}

void MOAIHttpTask::SetHeader(std::string name, std::string value) {
  if (name.empty() || name.find_first_of(": \t") != std::string::npos) {
    USRefuse<"http.headerName", "\"{}\" is not a header's name">(name);
  }
  mOptions.headers.insert_or_assign(CheckOneLine(std::move(name), "a header"),
                                    CheckOneLine(std::move(value), "a header"));
}

void MOAIHttpTask::SetTlsOptions(bool verifyPeer, bool verifyHost,
                                 std::optional<std::string> authorities) {
  tuff::Result<std::string> pem = std::string();
  if (authorities) {
    pem = FileSystem::Get().ReadFile(*authorities);
    if (!pem || pem->empty()) {
      USRefuse<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(
          *authorities, pem ? "it is empty" : pem.GetReason());
    }
  }
  mOptions.authorities = std::move(*pem);
  mOptions.verifiesPeer = verifyPeer;
  mOptions.verifiesHost = verifyHost;
}
