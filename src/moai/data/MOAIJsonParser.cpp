#include "moai/data/MOAIJsonParser.h"

#include "moai/core/Notices.h"
#include "moai/data/Json.h"

void MOAIJsonParser::RegisterLuaClass(USLuaState& state) {
  state.Constant("JSON_INDENT", 4);
  state.Constant("JSON_COMPACT", tuff::kJsonCompact);
  state.Constant("JSON_ENSURE_ASCII", tuff::kJsonEnsureAscii);
  state.Constant("JSON_SORT_KEYS", tuff::kJsonSortKeys);
  state.Constant("JSON_PRESERVE_ORDER", 256);
  state.Constant("JSON_ENCODE_ANY", 512);
  state.Constant("JSON_NUMBER_KEYS", tuff::kJsonNumberKeys);
  state.Constant("JSON_NULL_IS_NIL", tuff::kJsonNullIsNil);
  lua_pushlightuserdata(state, nullptr);
  lua_setfield(state, -2, "JSON_NULL");
  state.Field("JSON_NULL", "lightuserdata", "Stands for JSON's null.");

  state
      .Function(
          "decode", "The table that a JSON object or array stands for; nothing on error.",
          [](std::string_view input, uint32_t flags, USLuaArgs rest) {
            const tuff::Status status = tuff::PushJson(rest.state, input, flags);
            if (!status)
              tuff::Notices::Add<"json.decode", "MOAIJsonParser.decode: {}">(status.GetReason());
            return USLuaPushed{status ? 1 : 0};
          },
          "input", Opt("flags", 0), kUSLuaStack)
      .Returns("table?");
  state.Function(
      "encode", "A table as JSON; nothing if it has a value that JSON cannot hold.",
      [](USLuaTable input, uint32_t flags) {
        tuff::Result<std::string> text = tuff::EncodeJson(input.state, input.index, flags);
        if (!text) USRefuse<"json.encode", "{}">(text.GetReason());
        return std::move(*text);
      },
      "input", Opt("flags", 0));
}
