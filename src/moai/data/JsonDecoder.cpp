#include <cerrno>
#include <nlohmann/json.hpp>

#include "moai/core/Notices.h"
#include "moai/core/Parsing.h"
#include "moai/core/Unicode.h"
#include "moai/data/Json.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

// Only what the encoder writes for a number, so that "007" stays text.
std::optional<double> ParseNumberKey(std::string_view key) {
  double number = 0;
  ParseReal(key, number);
  return std::isfinite(number) && FormatJsonNumber(number + 0.0) == key ? std::optional(number)
                                                                        : std::nullopt;
}

// Builds tables as the parser reports values. The open ones, each with the key that awaits a
// value, are on Lua's stack.
class TableBuilder : public nlohmann::json::json_sax_t {
 public:
  TableBuilder(lua_State* L, uint32_t flags) : mState(L), mFlags(flags) {}

  const std::string& GetError() const { return mError; }
  bool IsComplete() const { return mIsComplete; }

  bool null() override {
    (mFlags & kJsonNullIsNil) != 0 ? lua_pushnil(mState) : lua_pushlightuserdata(mState, nullptr);
    return Store();
  }
  bool boolean(bool value) override { return Add(value); }
  bool number_integer(number_integer_t value) override { return Add(value); }
  bool number_unsigned(number_unsigned_t value) override { return Add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return Add(value); }
  bool string(string_t& value) override { return Add(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(size_t /*size*/) override { return OpenTable(kObject); }
  bool start_array(size_t /*size*/) override { return OpenTable(0); }
  bool key(string_t& name) override {
    const std::optional<double> number =
        (mFlags & kJsonNumberKeys) != 0 ? ParseNumberKey(name) : std::nullopt;
    return (number ? mState.Push(*number) : mState.Push(name)) == 1;
  }
  bool end_object() override { return CloseTable(); }
  bool end_array() override { return CloseTable(); }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view text = error.what();
    constexpr size_t kMaxSize = 200;  // The message quotes the input.
    return Fail(text.substr(text.find(' ') + 1, kMaxSize));
  }

 private:
  static constexpr int kObject = -1;

  template <class T>
  bool Add(const T& value) {
    mState.Push(value);
    return Store();
  }

  bool Store() {
    if (mCounts.empty()) return Fail("the top level must be an object or an array");
    if (mCounts.back() == kObject) {
      lua_rawset(mState, -3);
    } else {
      lua_rawseti(mState, -2, ++mCounts.back());
    }
    return true;
  }

  bool OpenTable(int count) {
    if (mCounts.size() >= kMaxNesting || lua_checkstack(mState, LUA_MINSTACK) == 0) {
      return Fail(fmt::format("it is nested more than {} deep", mCounts.size()));
    }
    lua_newtable(mState);
    mCounts.push_back(count);
    return true;
  }

  bool CloseTable() {
    mCounts.pop_back();
    mIsComplete = mCounts.empty();
    return mIsComplete || Store();
  }

  bool Fail(std::string_view reason) {
    mError = reason;
    return false;
  }

  USLuaState mState;
  uint32_t mFlags;
  bool mIsComplete = false;
  std::vector<int> mCounts;  // For each open table, its items so far, or kObject.
  std::string mError;
};

}  // namespace

Status PushJson(lua_State* L, std::string_view text, uint32_t flags) {
  // The parser checks for itself that the text is UTF-8.
  const Result<std::string> decoded = DecodeIfMarked(std::string(text)).ToResult();
  if (!decoded) return decoded.GetFailure();
  const int top = lua_gettop(L);
  TableBuilder builder(L, flags);
  nlohmann::json::json_sax_t* events = &builder;
  if (nlohmann::json::sax_parse(*decoded, events)) return {};
  // A file that was overwritten in place may end in the rest of a longer one, and must still load.
  if (builder.IsComplete()) {
    Notices::Add<"json.trailingText", "the text after a JSON value is ignored: {}">(
        builder.GetError());
    return {};
  }
  lua_settop(L, top);
  return Failure{EILSEQ, builder.GetError()};
}

}  // namespace tuff
