#include "moai/http/MOAIHttpTask.h"

#include "moai/data/MOAIDataBuffer.h"
#include "moai/data/MOAIXmlParser.h"

using tuff::HttpVerb;

namespace {

std::string BodyOf(const USLuaValue& data) {
  if (!data) return {};
  if (data.GetType() == LUA_TSTRING) return data.state.GetValue<std::string>(data.index, {});
  const auto* buffer = data.state.GetLuaObject<MOAIDataBuffer>(data.index);
  if (!buffer) data.state.RefuseValue(data.index, "string or MOAIDataBuffer");
  return std::string(buffer->GetBytes());
}

std::optional<std::string_view> UnlessEmpty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

void MOAIHttpTask::RegisterLuaClass(USLuaState& state) {
  state.Constant("HTTP_GET", HttpVerb::Get);
  state.Constant("HTTP_HEAD", HttpVerb::Head);
  state.Constant("HTTP_POST", HttpVerb::Post);
  state.Constant("HTTP_PUT", HttpVerb::Put);
  state.Constant("HTTP_DELETE", HttpVerb::Delete);
}

void MOAIHttpTask::RegisterLuaFuncs(USLuaState& state) {
  BindRequest(state);
  BindOptions(state);
  BindSending(state);
  BindResponse(state);
}

void MOAIHttpTask::BindRequest(USLuaState& state) {
  state.Method(
      "setBody", "Sets the body of a POST, PUT or DELETE: a string or a MOAIDataBuffer.",
      [](MOAIHttpTask& self, USLuaValue data) { self.mRequest.body = BodyOf(data); }, Opt("data"));
  state.Method(
      "setCookieDst", "Names the file that receives the cookies after the answer.",
      [](MOAIHttpTask& self, std::string path) { self.mCookieDestination = std::move(path); },
      "filename", kUSLuaLeaf);
  state.Method(
      "setCookieSrc", "Names the file of cookies to send.",
      [](MOAIHttpTask& self, std::string path) { self.mCookieSource = std::move(path); },
      "filename", kUSLuaLeaf);
  state.Method(
      "setFailOnError", "Sets whether the body of an answer with a code from 400 up is dropped.",
      [](MOAIHttpTask& self, bool fail) { self.mRequest.failsOnError = fail; }, "enable",
      kUSLuaLeaf);
  state.Method<&MOAIHttpTask::SetHeader>("setHeader",
                                         "Sets a header; an empty value leaves it out.", "key",
                                         Opt("value", ""), kUSLuaLeaf);
  state.Method<&MOAIHttpTask::SetUrl>("setUrl", "Sets the http or https URL.", "url", kUSLuaLeaf);
  state.Method<&MOAIHttpTask::SetUserAgent>("setUserAgent", "Sets the User-Agent header.",
                                            Opt("userAgent", "Tuff"), kUSLuaLeaf);
  state.Method(
      "setVerb", "Chooses the verb: an HTTP_ constant.",
      [](MOAIHttpTask& self, int verb) {
        if (verb < 0 || verb > static_cast<int>(HttpVerb::Delete)) {
          USRefuse<"http.verb", "{} is not a verb, such as MOAIHttpTask.HTTP_GET">(verb);
        }
        self.mRequest.verb = static_cast<HttpVerb>(verb);
      },
      "verb", kUSLuaLeaf);
  state.Method(
      "setVerbose", "Has libcurl describe the exchange on standard error.",
      [](MOAIHttpTask& self, bool verbose) { self.mRequest.verbose = verbose; },
      Opt("verbose", false), kUSLuaLeaf);
}

void MOAIHttpTask::BindOptions(USLuaState& state) {
  state.Method(
      "setCallback", "Sets the function that gets the task and the code when a request ends.",
      [](MOAIHttpTask& self, USLuaFunction callback) { self.mCallback.Set(self, callback); },
      Opt("callback"));
  state.Method(
      "setFollowRedirects", "Sets whether redirections are followed.",
      [](MOAIHttpTask& self, bool follow) { self.mOptions.followsRedirects = follow; }, "follow",
      kUSLuaLeaf);
  state.Method<&MOAIHttpTask::SetTlsOptions>(
      "setSSLOptions", "Chooses the TLS checks, and a PEM file to trust in place of the system's.",
      Opt("verifyPeer", true), Opt("verifyHost", true), Opt("caBundlePath"));
  state.Method(
      "setStream", "Sends the bodies of answers to a stream as they arrive; nil keeps them.",
      [](MOAIHttpTask& self, MOAIStream* stream) { self.mStream.Set(self, stream); },
      Opt("stream"));
  state.Method(
      "setTimeout", "Sets the seconds that a whole request may take; 0 is no limit.",
      [](MOAIHttpTask& self, double seconds) {
        if (!(seconds >= 0)) USRefuse<"http.timeout", "a time-out cannot be {} seconds">(seconds);
        self.mOptions.timeout = seconds;
      },
      Opt("timeout", tuff::HttpOptions::kDefaultTimeout), kUSLuaLeaf);
}

void MOAIHttpTask::BindSending(USLuaState& state) {
  using UserAgent = std::optional<std::string>;
  state.Method<&MOAIHttpTask::Cancel>("cancel", "Ends the request without calling back.");
  state.Method(
      "httpGet", "Sends a GET, in the background unless told to block.",
      [](MOAIHttpTask& self, std::string url, UserAgent agent, bool verbose, bool blocking) {
        self.Compose(HttpVerb::Get, std::move(url), std::move(agent), verbose);
        self.Perform(blocking);
      },
      "url", Opt("userAgent"), Opt("verbose", false), Opt("blocking", false));
  state.Method(
      "httpPost", "Sends a POST, in the background unless told to block.",
      [](MOAIHttpTask& self, std::string url, USLuaValue data, UserAgent agent, bool verbose,
         bool blocking) {
        std::string body = BodyOf(data);
        self.Compose(HttpVerb::Post, std::move(url), std::move(agent), verbose);
        if (data) self.mRequest.body = std::move(body);
        self.Perform(blocking);
      },
      "url", Opt("data"), Opt("userAgent"), Opt("verbose", false), Opt("blocking", false));
  state.Method<&MOAIHttpTask::IsBusy>("isBusy", "Whether a request is under way.");
  state.Method("performAsync", "Sends the request; the callback comes at the start of a frame.",
               [](MOAIHttpTask& self) { self.Perform(false); });
  state.Method("performSync", "Sends the request, waits for the answer and calls back.",
               [](MOAIHttpTask& self) { self.Perform(true); });
}

void MOAIHttpTask::BindResponse(USLuaState& state) {
  using Text = std::optional<std::string_view>;
  state.Method("getError", "Returns why the code is 0, or nothing.",
               [](MOAIHttpTask& self) { return UnlessEmpty(self.mResponse.error); });
  state.Method<&MOAIHttpTask::GetProgress>(
      "getProgress", "Returns the share of the body that has come, from 0 to 1.");
  state.Method(
      "getResponseCode", "Returns the status code, or 0 if no whole answer came.",
      [](MOAIHttpTask& self) { return self.mResponse.code; }, kUSLuaLeaf);
  state.Method(
      "getResponseHeader", "Returns a header of the answer, with repeats joined by commas.",
      [](MOAIHttpTask& self, std::string_view name) {
        const auto found = self.mResponse.headers.find(name);
        return found == self.mResponse.headers.end() ? Text() : found->second;
      },
      "header");
  state.Method(
      "getSize", "Returns the size of the answer's body.",
      [](MOAIHttpTask& self) { return self.mBody.size(); }, kUSLuaLeaf);
  state.Method("getString", "Returns the answer's body, or nothing if it is empty.",
               [](MOAIHttpTask& self) { return UnlessEmpty(self.mBody); });
  state
      .Method(
          "parseXml", "Returns the body as MOAIXmlParser.parseString does.",
          [](MOAIHttpTask& self, USLuaArgs rest) {
            if (self.mBody.empty()) return USLuaPushed{0};
            return MOAIXmlParser::PushParsed(rest.state, self.mBody, "the answer");
          },
          kUSLuaStack)
      .Returns("table?");
}
