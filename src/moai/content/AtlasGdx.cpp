#include <algorithm>
#include <set>

#include "moai/content/AtlasReading.h"
#include "moai/core/Unicode.h"

// libGDX's and Spine's atlas: pages between blank lines, each an image's name and then regions. A
// name is followed by lines of "key: values". The older form has `xy`, `size`, `offset` and `orig`
// where the newer has `bounds` and `offsets`.
namespace tuff {
namespace {

// No key of the file has a colon in it.
constexpr const char* kGdxName = ":name";

std::string_view TrimBlanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// Returns so many values, each of which can stand for the member in a message.
std::vector<SjsonValue> SplitGdxValues(const SjsonValue& member, size_t count) {
  const auto found = static_cast<size_t>(std::ranges::count(member.text, ',')) + 1;
  if (found != count) {
    FailAt(member.line, R"("{}" must have {} values, got "{}")", member.key, count,
           Excerpt(member.text));
  }
  std::vector<SjsonValue> values(count, member);
  std::string_view rest = member.text;
  for (SjsonValue& value : values) {
    const size_t comma = rest.find(',');
    value.text = TrimBlanks(rest.substr(0, comma));
    rest.remove_prefix(comma + 1);
  }
  return values;
}

// Reads the member's numbers into the pairs, if it is there.
bool ReadGdxPairs(const Fields& entry, std::string_view key, std::initializer_list<Vec2*> pairs) {
  const SjsonValue* member = entry.Find(key);
  if (!member) return false;
  size_t i = 0;
  for (const SjsonValue& value : SplitGdxValues(*member, 2 * pairs.size())) {
    const double number = Fields::ToNumber(value);
    if (std::abs(number) > kMaxFrameSize) {
      FailAt(value.line, "\"{}\" has {}, past the limit of {}", key, number, kMaxFrameSize);
    }
    (*pairs.begin()[i / 2])[static_cast<int>(i % 2)] = static_cast<float>(number);
    ++i;
  }
  return true;
}

TextureFilter ReadGdxFilter(const SjsonValue& value) {
  using enum TextureFilter;
  constexpr auto kFilters = std::to_array<std::pair<std::string_view, TextureFilter>>({
      {"Nearest", Nearest},
      {"Linear", Linear},
      {"MipMap", LinearMipmapLinear},
      {"MipMapNearestNearest", NearestMipmapNearest},
      {"MipMapLinearNearest", LinearMipmapNearest},
      {"MipMapNearestLinear", NearestMipmapLinear},
      {"MipMapLinearLinear", LinearMipmapLinear},
  });
  for (const auto& [name, filter] : kFilters) {
    if (name == value.text) return filter;
  }
  FailAt(value.line, R"("{}" is not a filter, such as Nearest or Linear)", Excerpt(value.text));
}

class GdxReader {
 public:
  explicit GdxReader(AtlasReading& reading) : mReading(reading) {}

  void ReadPage(const SjsonValue& page) {
    const SjsonValue& header = page.items.front();
    WarnOfOtherKeys(header, {"size", "format", "filter", "repeat", "pma", "scale"});
    const uint32_t sheet = AddSheet(Fields(header));
    const Vec2 unitsPerPixel = ReadSheetScale(Fields(header));
    for (size_t i = 1; i < page.items.size(); ++i) {
      WarnOfOtherKeys(page.items[i], {"bounds", "xy", "size", "offsets", "offset", "orig", "rotate",
                                      "index", "split", "pad", "origin"});
      const Fields region(page.items[i]);
      AtlasFrame frame = ReadFrame(region);
      frame.sheet = sheet;
      frame.unitsPerPixel = unitsPerPixel;
      AddRegion(region, frame);
    }
  }

  // Regions of one name that have indices are an animation.
  void AddClips() { mReading.AddNumberedClips(mAnimations); }

 private:
  uint32_t AddSheet(const Fields& page) {
    const std::string path = mReading.FindImage(page.Text(kGdxName));
    // An ordinary texture would be premultiplied a second time.
    const uint32_t number = page.Flag("pma", false)
                                ? mReading.AddPremultipliedSheet(path, page.GetLine())
                                : mReading.AddSheet(path, page.GetLine());
    AtlasSheet::Sampling& sampling =
        mReading.atlas.sheets[number].sampling.emplace(AtlasSheet::Sampling());
    if (const SjsonValue* filter = page.Find("filter")) {
      const std::vector<SjsonValue> filters = SplitGdxValues(*filter, 2);
      sampling.minify = ReadGdxFilter(filters[0]);
      sampling.magnify = ReadGdxFilter(filters[1]);
    }
    sampling.wraps = page.Choice("repeat", {"none", "x", "y", "xy"}) != 0;
    return number;
  }

  static AtlasFrame ReadFrame(const Fields& region) {
    AtlasFrame frame;
    if (!ReadGdxPairs(region, "bounds", {&frame.corner, &frame.size}) &&
        !(ReadGdxPairs(region, "xy", {&frame.corner}) &&
          ReadGdxPairs(region, "size", {&frame.size}))) {
      FailAt(region.GetLine(), R"(the region "{}" needs "bounds", or "xy" and "size")",
             Excerpt(region.Text(kGdxName)));
    }
    // The file's offsets are from the bottom left, and its degrees are anticlockwise.
    Vec2 offset(0);
    frame.wholeSize = frame.size;
    ReadGdxPairs(region, "offset", {&offset});
    ReadGdxPairs(region, "orig", {&frame.wholeSize});
    ReadGdxPairs(region, "offsets", {&offset, &frame.wholeSize});
    frame.trim = {offset.x, frame.wholeSize.y - frame.size.y - offset.y};
    Vec2 origin = frame.wholeSize / 2.f;
    ReadGdxPairs(region, "origin", {&origin});
    frame.pivot = {origin.x, frame.wholeSize.y - origin.y};
    constexpr std::array kTurns{0, 3, 0, 3, 2, 1};
    frame.turns = kTurns[region.Choice("rotate", {"false", "true", "0", "90", "180", "270"})];
    return frame;
  }

  void AddRegion(const Fields& region, const AtlasFrame& frame) {
    const std::string name = region.Text(kGdxName);
    const int index = region.Integer("index", -1, INT32_MAX, -1);
    const std::string fullName = index < 0 ? name : fmt::format("{}_{}", name, index);
    mReading.CheckFrame(fullName, frame, mReading.atlas.sheets[frame.sheet].image,
                        region.GetLine());
    const uint32_t number = mReading.AddFrame(fullName, frame, region.GetLine());
    if (index >= 0) mAnimations[name].emplace(index, number);

    // Both are margins: left, right, top and bottom. A pad of -1 stands for the split.
    Vec2 across(0);
    Vec2 down(0);
    const auto inside = [&] {
      return Rect{across.x, down.x, frame.wholeSize.x - across.y, frame.wholeSize.y - down.y};
    };
    if (ReadGdxPairs(region, "split", {&across, &down})) {
      mReading.AddSlice(fullName, number,
                        {{0, 0, frame.wholeSize.x, frame.wholeSize.y}, inside(), {}});
    }
    Vec2 padAcross(0);
    Vec2 padDown(0);
    if (!ReadGdxPairs(region, "pad", {&padAcross, &padDown})) return;
    if (padAcross.x >= 0) across = padAcross;
    if (padDown.x >= 0) down = padDown;
    mReading.AddSlice(fullName + "/pad", number, {inside(), {}, {}});
  }

  void WarnOfOtherKeys(const SjsonValue& entry, std::initializer_list<std::string_view> known) {
    for (const SjsonValue& member : entry.items) {
      if (member.key == kGdxName || std::ranges::count(known, member.key) != 0) continue;
      if (mOtherKeys.insert(member.key).second) mReading.WarnOfUnsupported(member);
    }
  }

  AtlasReading& mReading;
  std::map<std::string, std::multimap<int, uint32_t>> mAnimations;
  std::set<std::string> mOtherKeys;
};

}  // namespace

// Gives "pages", each of which is an array of its header and its regions.
SjsonValue ParseGdxAtlas(std::string bytes) {
  const DecodedText decoded = DecodeText(std::move(bytes));
  if (decoded.fault) FailAt(decoded.fault.line, "{}", decoded.fault.cause);
  SjsonValue root = MakeAtlasValue(SjsonValue::Kind::Object, 1);
  std::vector<SjsonValue>& pages =
      root.items.emplace_back(MakeAtlasValue(SjsonValue::Kind::Array, 1, "pages")).items;
  bool startsPage = true;
  std::string_view rest = decoded.text;
  for (int line = 1; !rest.empty(); ++line) {
    if (static_cast<size_t>(line) > ContentFiles::kMaxValues) {
      FailAt(line, "the file has over {} lines", ContentFiles::kMaxValues);
    }
    const size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    const std::string_view text = TrimBlanks(rest.substr(0, end));
    rest.remove_prefix(std::min(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1), rest.size()));
    if (text.empty()) {
      startsPage = true;
      continue;
    }
    const size_t colon = startsPage ? std::string_view::npos : text.find(':');
    if (std::exchange(startsPage, false)) {
      pages.push_back(MakeAtlasValue(SjsonValue::Kind::Array, line));
    }
    std::vector<SjsonValue>& entries = pages.back().items;
    const bool isName = colon == std::string_view::npos;
    if (isName) entries.push_back(MakeAtlasValue(SjsonValue::Kind::Object, line));
    entries.back().items.push_back(MakeAtlasValue(
        SjsonValue::Kind::String, line, isName ? kGdxName : TrimBlanks(text.substr(0, colon)),
        isName ? text : TrimBlanks(text.substr(colon + 1))));
  }
  return root;
}

void ReadGdxAtlas(AtlasReading& reading, const Fields& root) {
  GdxReader reader(reading);
  for (const SjsonValue& page : root.List("pages")) reader.ReadPage(page);
  reader.AddClips();
}

}  // namespace tuff
