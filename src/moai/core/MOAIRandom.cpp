#include "moai/core/MOAIRandom.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <numbers>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/core/Noise.h"

namespace {

constexpr size_t kDigitsInWord = 16;

struct UnseededGenerators : tuff::Service<UnseededGenerators> {
  uint64_t count = 0;
};

uint64_t SeedFromNumber(double number) {
  if (!std::isfinite(number))
    USRefuse<"random.seedNotFinite", "a seed must be finite, got {}">(number);
  return std::bit_cast<uint64_t>(number + 0.0);  // The sum turns -0 into 0.
}

// The clocks are read through `os`, whose answers a replay records.
uint64_t SeedFromClocks() {
  uint64_t seed = ++UnseededGenerators::Get().count;
  for (const char* clock : {"time", "clock"}) {
    const USLuaRef answer = USLuaRef::GetGlobal("os")[clock].Call().value_or(USLuaRef());
    seed = tuff::MixBits(seed) ^ std::bit_cast<uint64_t>(answer.As(0.0));
  }
  return seed;
}

void SeedFromValue(MOAIRandom& random, USLuaValue value) {
  if (!value) return random.Seed(SeedFromClocks());
  if (value.GetType() == LUA_TNUMBER) {
    return random.Seed(SeedFromNumber(value.state.GetValue(value.index, 0.0)));
  }
  if (value.GetType() != LUA_TSTRING) {
    USRefuse<"random.seedType", "a seed must be a number or a string, got {}">(
        value.state.Describe(value.index));
  }
  uint64_t seed = 0;
  for (const char letter : value.state.GetValue<std::string_view>(value.index, "")) {
    seed = tuff::MixBits(seed + tuff::kGoldenGamma + static_cast<uint8_t>(letter));
  }
  random.Seed(seed);
}

// The series of 2 atanh((x - 1) / (x + 1)), as std::log differs between platforms.
double PortableLog(double number) {
  int exponent = 0;
  const double mantissa = std::frexp(number, &exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int odd = 31; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1.0 / odd;
  return 2 * ratio * sum + exponent * std::numbers::ln2;
}

double DrawWhole(MOAIRandom& random, double first, std::optional<double> second) {
  const double low = std::ceil(second ? first : 1);
  const double high = std::floor(second.value_or(first));
  if (!(std::abs(low) <= 0x1p53 && std::abs(high) <= 0x1p53)) {
    USRefuse<"random.endsTooLarge", "the ends must be within 2^53 of 0, got {} and {}">(low, high);
  }
  if (low > high) {
    USRefuse<"random.emptyRange", "there is no whole number from {} to {}">(second ? first : 1,
                                                                            second.value_or(first));
  }
  const auto start = static_cast<int64_t>(low);
  const auto count = static_cast<uint64_t>(static_cast<int64_t>(high) - start) + 1;
  return static_cast<double>(start + static_cast<int64_t>(random.DrawBelow(count)));
}

size_t DrawWeighted(MOAIRandom& random, const USLuaTable& weights, size_t count) {
  std::vector<double> sums;
  double total = 0;
  for (size_t index = 1; index <= count; ++index) {
    const auto weight = weights.state.GetField<double>(weights.index, index, NAN);
    if (!(weight >= 0 && std::isfinite(total + weight))) {
      USRefuse<"random.weight", "weight {} must be a finite number that is not negative">(index);
    }
    sums.push_back(total += weight);
  }
  if (total == 0) USRefuse<"random.noWeights", "all the weights are 0">();
  const double drawn = random.DrawFraction() * total;
  size_t chosen = 0;
  while (sums[chosen] <= drawn && sums[chosen] < total) ++chosen;
  return chosen;
}

USLuaPushed PickItem(MOAIRandom& random, USLuaTable list, USLuaTable weights) {
  const size_t count = lua_objlen(list.state, list.index);
  if (count == 0) return {list.state.Push(nullptr)};
  const uint64_t index =
      1 + (weights ? DrawWeighted(random, weights, count) : random.DrawBelow(count));
  list.state.PushField(list.index, index);
  return {1 + list.state.Push(index)};
}

USLuaTable ShuffleItems(MOAIRandom& random, USLuaTable list) {
  for (auto last = static_cast<int>(lua_objlen(list.state, list.index)); last > 1; --last) {
    const int other = 1 + static_cast<int>(random.DrawBelow(last));
    lua_rawgeti(list.state, list.index, last);
    lua_rawgeti(list.state, list.index, other);
    lua_rawseti(list.state, list.index, last);
    lua_rawseti(list.state, list.index, other);
  }
  return list;
}

}  // namespace

MOAIRandom::MOAIRandom() {
  RTTI_SINGLE(USLuaObject)
  Seed(0);
}

void MOAIRandom::Seed(uint64_t seed) {
  for (uint64_t& word : mWords) word = tuff::MixBits(seed += tuff::kGoldenGamma);
  mNoiseSeed = tuff::MixBits(seed + tuff::kGoldenGamma);
}

uint64_t MOAIRandom::Next() {
  const uint64_t result = std::rotl(mWords[1] * 5, 7) * 9;
  const uint64_t shifted = mWords[1] << 17U;
  mWords[2] ^= mWords[0];
  mWords[3] ^= mWords[1];
  mWords[1] ^= mWords[2];
  mWords[0] ^= mWords[3];
  mWords[2] ^= shifted;
  mWords[3] = std::rotl(mWords[3], 45);
  return result;
}

double MOAIRandom::DrawFraction() { return static_cast<double>(Next() >> 11U) * 0x1p-53; }

// Draws that are too large are thrown away, so every result is equally likely.
uint64_t MOAIRandom::DrawBelow(uint64_t count) {
  if (count <= 1) return 0;
  while (true) {
    const uint64_t drawn = Next() >> std::countl_zero(count - 1);
    if (drawn < count) return drawn;
  }
}

std::array<double, 2> MOAIRandom::DrawInCircle() {
  while (true) {
    const double x = 2 * DrawFraction() - 1;
    const double y = 2 * DrawFraction() - 1;
    const double squared = x * x + y * y;
    if (squared > 0 && squared < 1) return {x, y};
  }
}

// Marsaglia's polar method.
double MOAIRandom::DrawNormal(double mean, double deviation) {
  const auto [x, y] = DrawInCircle();
  const double squared = x * x + y * y;
  return mean + deviation * x * std::sqrt(std::abs(2 * PortableLog(squared) / squared));
}

double MOAIRandom::GetNoise(int octaves, double x, std::optional<double> y,
                            std::optional<double> z) const {
  constexpr int kMostOctaves = 16;
  if (octaves < 1 || octaves > kMostOctaves) {
    USRefuse<"random.octaves", "the octaves must be from 1 to {}, got {}">(kMostOctaves, octaves);
  }
  double sum = 0;
  double strengths = 0;
  uint64_t seed = mNoiseSeed;
  for (int octave = 0; octave < octaves; ++octave, seed = tuff::MixBits(seed + 1)) {
    const double scale = 1U << static_cast<unsigned>(octave);
    const double noise =
        z   ? tuff::GradientNoise<3>(seed, {x * scale, y.value_or(0) * scale, *z * scale})
        : y ? tuff::GradientNoise<2>(seed, {x * scale, *y * scale})
            : tuff::GradientNoise<1>(seed, {x * scale});
    sum += noise / scale;
    strengths += 1 / scale;
  }
  return sum / strengths;
}

std::string MOAIRandom::GetState() const {
  std::string text;
  for (const uint64_t word : mWords) text += fmt::format("{:016x}", word);
  return text + fmt::format("{:016x}", mNoiseSeed);
}

void MOAIRandom::SetState(std::string_view text) {
  std::array<uint64_t, 5> words{};
  bool isValid = text.size() == words.size() * kDigitsInWord;
  for (size_t i = 0; isValid && i < words.size(); ++i) {
    const char* first = text.data() + i * kDigitsInWord;
    const char* end = first + kDigitsInWord;
    isValid = std::from_chars(first, end, words[i], 16).ptr == end;
  }
  // A generator whose words are all 0 would give only 0.
  if (!isValid || (words[0] | words[1] | words[2] | words[3]) == 0) {
    USRefuse<"random.state", "the text is not a state that getState returned">();
  }
  mWords = {words[0], words[1], words[2], words[3]};
  mNoiseSeed = words[4];
}

void MOAIRandom::RegisterLuaClass(USLuaState& state) {
  state.Function(
      "new", "Makes a generator from a number or a string, or else from the time.",
      [](USLuaValue seed) {
        USRef<MOAIRandom> random = USNew<MOAIRandom>();
        SeedFromValue(*random, seed);
        return random;
      },
      Opt("seed"));
}

void MOAIRandom::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIRandom&;
  using Number = std::optional<double>;
  USLuaObject::RegisterLuaFuncs(state);
  state.Method(
      "chance", "Returns true with a probability from 0 to 1.",
      [](Self self, double probability) { return self.DrawFraction() < probability; },
      "probability", kUSLuaLeaf);
  state.Method(
      "direction", "Returns the x and y of a vector of a given length, at any angle.",
      [](Self self, double length) {
        const auto [x, y] = self.DrawInCircle();
        const double scale = length / std::sqrt(x * x + y * y);
        return std::pair(x * scale, y * scale);
      },
      Opt("length", 1), kUSLuaLeaf);
  state.Method(
      "float", "Returns a number from 0 up to 1, from 0 up to one argument, or between two.",
      [](Self self, double first, Number second) {
        const double low = second ? first : 0;
        return low + (second.value_or(first) - low) * self.DrawFraction();
      },
      Opt("first", 1), Opt("second"), kUSLuaLeaf);
  state.Method<&MOAIRandom::GetNoise>(
      "fractalNoise", "Returns the mean of several octaves of noise, each finer and weaker.",
      "octaves", "x", Opt("y"), Opt("z"));
  state.Method<&MOAIRandom::GetState>("getState", "Returns the state, as a string to save.");
  state.Method<&DrawWhole>("int",
                           "Returns a whole number from 1 to one argument, or from one to another.",
                           "first", Opt("second"), kUSLuaLeaf);
  state.Method(
      "noise", "Returns smooth noise from -1 to 1, which depends only on the seed and the point.",
      [](const MOAIRandom& self, double x, Number y, Number z) {
        return self.GetNoise(1, x, y, z);
      },
      "x", Opt("y"), Opt("z"));
  state.Method<&MOAIRandom::DrawNormal>("normal", "Returns a normally distributed number.",
                                        Opt("mean", 0), Opt("deviation", 1), kUSLuaLeaf);
  state
      .Method<&PickItem>("pick",
                         "Returns an item of an array and its index, or nil if it is empty.",
                         "list", Opt("weights"))
      .Returns("any, integer?");
  state.Method<&SeedFromValue>("setSeed", "Starts again, as `new` does.", Opt("seed"));
  state.Method<&MOAIRandom::SetState>("setState", "Goes on from a state that getState returned.",
                                      "state");
  state.Method<&ShuffleItems>("shuffle", "Puts an array in a random order, and returns it.",
                              "list");
}
