#include "moai/core/Math.h"

#include "moai/core/HexColor.h"
#include "moai/core/MOAIVec.h"

namespace tuff {
namespace {

constexpr int kColorLength = 4;

std::string_view NameComponent(int place, int length) {
  return std::string_view(length == kColorLength ? "rgba" : "xyz").substr(place, 1);
}

// Takes numbers until `read` gives NaN. Returns how many, or 0 if they are too few.
template <class Read>
int ReadComponents(int length, glm::dvec4& parts, Read read) {
  parts.a = 1;
  int count = 0;
  for (double number = 0; count < length && !std::isnan(number = read(count)); ++count)
    parts[count] = number;
  return count >= std::min(length, 3) ? count : 0;
}

}  // namespace

int ReadVector(lua_State* L, int index, int last, int length, glm::dvec4& parts) {
  constexpr double kMissing = NAN;
  const USLuaState state(L);
  switch (lua_type(L, index)) {
    case LUA_TNUMBER:
      return ReadComponents(length, parts, [&](int place) {
        return index + place <= last ? state.GetValue(index + place, kMissing) : kMissing;
      });
    case LUA_TTABLE: {
      const auto listed = static_cast<int>(lua_objlen(L, index));
      const int count = ReadComponents(length, parts, [&](int place) {
        return listed > 0 ? state.GetField(index, place + 1, kMissing)
                          : state.GetField(index, NameComponent(place, length), kMissing);
      });
      return count > 0 && count >= listed ? 1 : 0;
    }
    case LUA_TSTRING: {
      const auto text = state.GetValue<std::string_view>(index, {});
      const auto color = length == kColorLength ? FindHexColor(text) : std::nullopt;
      if (color) parts = *color;
      return color ? 1 : 0;
    }
    default: {
      const auto vector = length == 2 ? MOAIVec::Get().Read(L, index) : std::nullopt;
      if (vector) parts = glm::dvec4(*vector, 0, 0);
      return vector ? 1 : 0;
    }
  }
}

void PushVectorTable(lua_State* L, const double* parts, int length) {
  const USLuaState state(L);
  lua_newtable(L);
  for (int place = 0; place < length; ++place) {
    if (length == kColorLength) {
      state.SetField(-1, place + 1, parts[place]);
    } else {
      state.SetField(-1, NameComponent(place, length), parts[place]);
    }
  }
}

}  // namespace tuff
