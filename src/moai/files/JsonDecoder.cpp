#include <cerrno>
#include <nlohmann/json.hpp>

#include "moai/files/Json.h"
#include "moai/files/Unicode.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

// Builds tables as the parser reports values. The open ones, each with the key that awaits a
// value, are on Lua's stack.
class TableBuilder : public nlohmann::json::json_sax_t {
 public:
  explicit TableBuilder(lua_State* L) : mState(L) {}

  const std::string& GetError() const { return mError; }

  bool null() override {
    lua_pushlightuserdata(mState, nullptr);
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
  bool key(string_t& name) override { return mState.Push(name) == 1; }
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
    return mCounts.empty() || Store();
  }

  bool Fail(std::string_view reason) {
    mError = reason;
    return false;
  }

  USLuaState mState;
  std::vector<int> mCounts;  // For each open table, its items so far, or kObject.
  std::string mError;
};

}  // namespace

Status PushJson(lua_State* L, std::string_view text) {
  std::string decoded;
  if (!text.empty() && (text.front() & 0x80) != 0) text = decoded = DecodeText(std::string(text));
  const int top = lua_gettop(L);
  TableBuilder builder(L);
  nlohmann::json::json_sax_t* events = &builder;
  constexpr bool kRejectWhatFollows = false;
  if (nlohmann::json::sax_parse(text.begin(), text.end(), events,
                                nlohmann::json::input_format_t::json, kRejectWhatFollows)) {
    return {};
  }
  lua_settop(L, top);
  return Failure{EILSEQ, builder.GetError()};
}

}  // namespace tuff
