#include "moai/core/MOAILogMgr.h"

#include <algorithm>
#include <array>
#include <map>

#include "moai/core/Notices.h"

namespace {

struct NamedMessage {
  const char* name;
  USLogId id;
};

// Moai's constants. Those that have only a number name messages that Tuff never shows.
constexpr auto kMessages = std::to_array<NamedMessage>({
    {"MOAI_BadCast_DS", USLogId::BadCast},
    {"MOAI_FileNotFound_S", USLogId::FileNotFound},
    {"MOAI_FunctionDeprecated_S", USLogId{3}},
    {"MOAI_IndexNoReserved", USLogId::IndexNoReserved},
    {"MOAI_IndexOutOfRange_DDD", USLogId::IndexOutOfRange},
    {"MOAI_NewIsUnsupported", USLogId::NewIsUnsupported},
    {"MOAI_ParamTypeMismatch", USLogId{7}},
    {"MOAI_ParamTypeMismatch_DSS", USLogId::ParamTypeMismatch},
    {"MOAIAction_Profile_PSFF", USLogId{9}},
    {"MOAIBox2DBody_InvalidVertexCount_D", USLogId::Box2DInvalidVertexCount},
    {"MOAIBox2DBody_MissingInstance", USLogId::Box2DMissingBody},
    {"MOAIBox2DFixture_MissingInstance", USLogId::Box2DMissingFixture},
    {"MOAIBox2DJoint_MissingInstance", USLogId::Box2DMissingJoint},
    {"MOAIBox2DWorld_IsLocked", USLogId::Box2DWorldIsLocked},
    {"MOAIGfxDevice_OpenGLError_S", USLogId{15}},
    {"MOAIGfxResource_MissingDevice", USLogId{16}},
    {"MOAINode_AttributeNotFound", USLogId::AttributeNotFound},
    {"MOAIShader_ShaderInfoLog_S", USLogId{18}},
    {"MOAITexture_MemoryUse_SDFS", USLogId{19}},
    {"MOAITexture_NoFramebuffer", USLogId::NoFramebuffer},
    {"MOAITexture_NonPowerOfTwo_SDD", USLogId{21}},
});

#ifdef NDEBUG
constexpr bool kIsDebugBuild = false;
#else
constexpr bool kIsDebugBuild = true;
#endif

USLuaLog& CurrentLog() { return USLuaRuntime::Get().GetLog(); }

USLogLevel ToLogLevel(int level) {
  return static_cast<USLogLevel>(std::clamp(level, 0, static_cast<int>(USLogLevel::Status)));
}

void RewordById(std::string id, std::string text, std::optional<int> level) {
  // Builds differ in their messages, and one list of translations must serve them all.
  if (!USMessageKind::Exists(id))
    return tuff::Notices::Add<"log.unknownId", R"(no message has the id "{:.100}")">(id);
  CurrentLog().Reword(std::move(id), std::move(text),
                      level ? std::optional(ToLogLevel(*level)) : std::nullopt);
}

std::map<std::string_view, std::string> ListWordings() {
  std::map<std::string_view, std::string> wordings;
  for (const USMessageKind* kind : USMessageKind::List())
    wordings[kind->GetId()] = kind->GetWording();
  return wordings;
}

}  // namespace

void MOAILogMgr::RegisterLuaClass(USLuaState& state) {
  state.Constant("LOG_NONE", USLogLevel::None);
  state.Constant("LOG_ERROR", USLogLevel::Error);
  state.Constant("LOG_WARNING", USLogLevel::Warning);
  state.Constant("LOG_STATUS", USLogLevel::Status);
  for (const NamedMessage& message : kMessages) state.Constant(message.name, message.id);

  state.Function("closeFile", "Sends the engine's messages to standard error again.",
                 [] { CurrentLog().Divert(nullptr); });
  state.Function(
      "isDebugBuild", "Returns whether the engine was built with assertions.",
      [] { return kIsDebugBuild; }, kUSLuaLeaf);
  state.Function(
      "log", "Writes text to standard error as it is, whatever the level and the log file.",
      [](std::string_view message) { CurrentLog().WriteVerbatim(USLogLevel::Status, message); },
      "message");
  state.Function(
      "registerLogMessage", "Rewords the messages with this number; empty text silences them.",
      [](int id, std::string text, int level) {
        CurrentLog().Reword(static_cast<USLogId>(id), std::move(text), ToLogLevel(level));
      },
      "messageID", Opt("text", ""), Opt("level", USLogLevel::Status), kUSLuaLeaf);
  state.FunctionOverload<&RewordById>(
      "registerLogMessage", "Rewords the message with this id. {1}, {2} and so on are its values.",
      "id", Opt("text", ""), Opt("level"));
  state.Function<&ListWordings>("getMessages", "Returns the original text of each message, by id.");
  state.Function(
      "setLogLevel", "Hides the engine's messages above a level.",
      [](int level) { CurrentLog().SetLevel(ToLogLevel(level)); },
      Opt("logLevel", USLogLevel::None), kUSLuaLeaf);
  state.Function(
      "setTypeCheckLuaParams", "With false, methods treat their required arguments as optional.",
      [](bool check) { USLuaRuntime::Get().SetChecksArguments(check); }, Opt("check", false),
      kUSLuaLeaf);
}
