#include "moai/content/AtlasTags.h"

#include <algorithm>
#include <set>

#include "moai/files/Path.h"

namespace tuff {
namespace {

// Frames that follow each other on the sheet, and come from one sprite, layer or tag.
struct FrameRun {
  int GetSpan() const { return frames.rbegin()->first + 1; }
  int CountFrames() const { return static_cast<int>(frames.size()); }
  bool HasGaps() const { return CountFrames() < GetSpan(); }
  void Shift(int by) {
    std::map<int, uint32_t> shifted;
    for (const auto& [number, frame] : frames) shifted[number + by] = frame;
    frames = std::move(shifted);
  }

  std::string_view stem;
  std::map<int, uint32_t> frames;  // By their numbers in the sprite.
  bool isNumbered = false;         // Their names give those numbers.
};

FrameRun RunInOrder(uint32_t first, size_t count) {
  FrameRun run;
  for (uint32_t i = 0; i < count; ++i) run.frames[static_cast<int>(i)] = first + i;
  return run;
}

// Aseprite's default for names is "{title} ({layer}) #{tag} {frame}.{extension}".
bool HasDefaultForm(const NumberedName& name) {
  return name.ending == "." || IsAsepritePath(name.ending);
}

std::string_view TitleOf(const FrameRun& run) {
  return run.stem.substr(0, std::min(run.stem.find(" ("), run.stem.find(" #")));
}

std::string_view LayerOf(const FrameRun& run) {
  const size_t open = run.stem.find(" (");
  const size_t close = run.stem.rfind(')');
  if (open == std::string_view::npos || close == std::string_view::npos || close < open) return {};
  return run.stem.substr(open + 2, close - open - 2);
}

// Whether `text` is that name, or ends with it after a separator.
bool EndsWithName(std::string_view text, std::string_view name) {
  if (name.empty() || !text.ends_with(name)) return false;
  text.remove_suffix(name.size());
  return text.empty() || std::string_view(" _-#./").find(text.back()) != std::string_view::npos;
}

std::vector<FrameRun> SplitIntoRuns(uint32_t first, std::span<const std::string> names) {
  std::vector<NumberedName> split(names.begin(), names.end());
  const auto doesNotRise = [](const NumberedName& a, const NumberedName& b) {
    return !a.number || !b.number || *a.number >= *b.number;
  };
  // Names may have the tag in them and still count through the whole sprite.
  const bool countsThrough =
      std::adjacent_find(split.begin(), split.end(), doesNotRise) == split.end();
  std::vector<FrameRun> runs;
  for (size_t i = 0; i < split.size(); ++i) {
    const NumberedName& name = split[i];
    if (i == 0 ||
        (!countsThrough && (name.stem != split[i - 1].stem || name.number < split[i - 1].number))) {
      runs.push_back({name.stem, {}, name.number.has_value()});
    }
    FrameRun& run = runs.back();
    run.frames.try_emplace(name.number.value_or(run.CountFrames()),
                           first + static_cast<uint32_t>(i));
  }
  return runs;
}

AtlasClip MakeTagClip(AtlasReading& reading, const SpriteTag& tag, const FrameRun& run) {
  const bool bounces = tag.direction >= SpriteTag::PING_PONG;
  const int passes = tag.repeats > 0 ? tag.repeats : bounces ? 2 : 1;
  if (tag.repeats > kMaxAtlasFrames / tag.CountFrames()) {
    FailAt(tag.line, R"(the tag "{}" shows over {} frames)", Excerpt(tag.name), kMaxAtlasFrames);
  }
  reading.files.Spend(uint64_t{4} * sizeof(AtlasClip::Step) * passes * tag.CountFrames(), tag.line);
  const auto stepAt = [&](int number) -> AtlasClip::Step {
    // An export does not say how long an empty frame is, so it is as long as the one before.
    auto near = run.frames.upper_bound(number);
    if (near != run.frames.begin()) --near;
    return {near->first == number ? near->second + 1 : 0,
            reading.atlas.frames[near->second].seconds};
  };

  AtlasClip clip;
  clip.loops = tag.repeats == 0;
  bool backward = tag.direction % 2 == 1;
  for (int pass = 0; pass < passes; ++pass) {
    // The frame at which it turns is shown once.
    for (int step = bounces && pass > 0 ? 1 : 0; step < tag.CountFrames(); ++step) {
      clip.steps.push_back(stepAt(backward ? tag.to - step : tag.from + step));
    }
    if (bounces) backward = !backward;
  }
  if (bounces && clip.loops && clip.steps.size() > 1) clip.steps.pop_back();
  return clip;
}

// The tag's own name goes to the first run that it is added for.
void AddTag(AtlasReading& reading, const SpriteTag& tag, const FrameRun& run,
            std::string_view owner = {}) {
  AtlasData& atlas = reading.atlas;
  const auto add = [&](const std::string& name) {
    if (atlas.clips.contains(name)) return;
    reading.files.Spend(name.size() + tag.userData.size(), tag.line);
    atlas.clips[name] = MakeTagClip(reading, tag, run);
    if (!tag.userData.empty()) atlas.userData.try_emplace(name, tag.userData);
  };
  add(tag.name);
  const std::string prefix = fmt::format("{}/", owner);
  if (!owner.empty() && !tag.name.starts_with(prefix)) add(prefix + tag.name);
}

bool HasPivot(const SpriteSlice& slice) {
  return std::any_of(slice.keys.begin(), slice.keys.end(),
                     [](const auto& key) { return key.second && key.second->pivot; });
}

// Aseprite has pivots only on slices. The first slice that has any gives the frames theirs.
void AddSlices(AtlasReading& reading, std::span<const SpriteSlice> slices, const FrameRun& run) {
  const auto pivoted = std::find_if(slices.begin(), slices.end(), HasPivot);
  for (const SpriteSlice& slice : slices) {
    constexpr uint64_t kCostOfKey = 128;
    reading.files.Spend(kCostOfKey * (slice.keys.size() + 1) + slice.name.size(), slice.line);
    if (!slice.userData.empty()) reading.atlas.userData.try_emplace(slice.name, slice.userData);
    AtlasSlice& added = reading.atlas.slices[slice.name];
    for (const auto& [number, key] : slice.keys) {
      const auto frame = run.frames.lower_bound(static_cast<int>(number));
      if (frame != run.frames.end()) added[frame->second] = key;
    }
    added.try_emplace(run.frames.rbegin()->second + 1);
  }
  if (pivoted == slices.end()) return;
  std::optional<Vec2> pivot;
  auto key = pivoted->keys.begin();
  for (const auto& [number, frame] : run.frames) {
    for (; key != pivoted->keys.end() && static_cast<int>(key->first) <= number; ++key) {
      if (key->second && key->second->pivot) pivot = key->second->pivot;
    }
    if (pivot) reading.atlas.frames[frame].pivot = *pivot;
  }
}

int FindLastTagged(std::span<const SpriteTag> tags) {
  int last = -1;
  for (const SpriteTag& tag : tags) last = std::max(last, tag.to);
  return last;
}

// An export of one tag lists every tag, and counts its frames from 0. Returns the tags that it may
// be of: those of its length, or the one of them that is in its name.
std::vector<const SpriteTag*> FindExportedTags(const AtlasReading& reading,
                                               std::span<const SpriteTag> tags,
                                               const FrameRun& run) {
  const std::string_view fileName = NameOf(reading.path);
  const std::string file = FoldCase(fileName.substr(0, fileName.rfind('.')));
  const std::string stem = FoldCase(run.stem);
  std::vector<const SpriteTag*> found;
  for (const SpriteTag& tag : tags) {
    if (tag.CountFrames() != run.GetSpan()) continue;
    const std::string name = FoldCase(tag.name);
    if (EndsWithName(file, name) || EndsWithName(stem, name)) return {&tag};
    found.push_back(&tag);
  }
  return found;
}

void AddNotesOfOneTag(AtlasReading& reading, const SpriteNotes& notes, FrameRun run,
                      std::span<const SpriteTag* const> exported) {
  const SpriteTag& first = *exported.front();
  const auto other = std::find_if(exported.begin(), exported.end(),
                                  [&](const SpriteTag* tag) { return tag->from != first.from; });
  if (other != exported.end()) {
    reading.Warn(first.line,
                 fmt::format(R"(the sheet has the frames of one tag, which may be "{}" or "{}"; )"
                             "end the file's name with the tag's, or export all frames",
                             Excerpt(first.name), Excerpt((*other)->name)));
  }
  for (const SpriteTag* tag : exported) {
    SpriteTag fromStart = *tag;
    fromStart.to -= std::exchange(fromStart.from, 0);
    AddTag(reading, fromStart, run);
  }
  run.Shift(first.from);
  for (const SpriteTag& tag : notes.tags) {
    if (tag.from >= first.from && tag.to <= first.to) AddTag(reading, tag, run);
  }
  AddSlices(reading, notes.slices, run);
}

void AddNotesOfOneRun(AtlasReading& reading, const SpriteNotes& notes, const FrameRun& run) {
  const bool overruns = FindLastTagged(notes.tags) >= run.GetSpan();
  if (overruns) {
    const std::vector<const SpriteTag*> exported = FindExportedTags(reading, notes.tags, run);
    if (!exported.empty()) return AddNotesOfOneTag(reading, notes, run, exported);
  }
  for (const SpriteTag& tag : notes.tags) {
    // Frames past the sheet's last were empty, if the names vouch for all before them.
    const bool isExplained = run.isNumbered && (run.HasGaps() || tag.from < run.GetSpan());
    if (tag.to >= run.GetSpan() && !isExplained) {
      reading.Warn(tag.line, fmt::format(R"(the tag "{}" has the frames {} to {}, but the sheet's )"
                                         "last is {}; export all frames, without Ignore Empty",
                                         Excerpt(tag.name), tag.from, tag.to, run.GetSpan() - 1));
    }
    AddTag(reading, tag, run);
  }
  AddSlices(reading, notes.slices, run);
}

// With Split Tags each tag has a run of its own, which is named after it. Returns false if not.
bool AddNotesOfSplitTags(AtlasReading& reading, const SpriteNotes& notes,
                         std::span<const FrameRun> runs, bool countsFromZero) {
  reading.files.Spend(uint64_t{8} * runs.size() * notes.tags.size(), notes.tags.front().line);
  std::vector<std::pair<const SpriteTag*, const FrameRun*>> pairs;
  std::set<std::string_view> pairedNames;
  for (const FrameRun& run : runs) {
    const SpriteTag* best = nullptr;
    for (const SpriteTag& tag : notes.tags) {
      const bool fits = countsFromZero ? run.GetSpan() <= tag.CountFrames()
                                       : run.CountFrames() == tag.CountFrames();
      if (!fits || !EndsWithName(run.stem, tag.name)) continue;
      if (countsFromZero && !run.stem.ends_with("#" + tag.name)) continue;
      if (!best || tag.name.size() > best->name.size()) best = &tag;
    }
    if (!best) continue;
    pairs.emplace_back(best, &run);
    pairedNames.insert(best->name);
  }
  const auto isPaired = [&](const SpriteTag& tag) { return pairedNames.contains(tag.name); };
  if (pairs.empty()) return false;
  if (!countsFromZero && !std::all_of(notes.tags.begin(), notes.tags.end(), isPaired)) return false;

  const bool hasSeveralSprites = countsFromZero && TitleOf(runs.front()) != TitleOf(runs.back());
  for (const auto& [tag, own] : pairs) {
    FrameRun run = *own;
    run.Shift(tag->from - (countsFromZero ? 0 : run.frames.begin()->first));
    AddTag(reading, *tag, run, hasSeveralSprites ? TitleOf(run) : LayerOf(run));
    AddSlices(reading, notes.slices, run);
  }
  return true;
}

using TagGroup = std::span<const SpriteTag>;

// Each sprite's tags are listed by their first frames, and the longer first, so a break in that
// order starts another sprite's. With `atZero`, so does any tag that starts at frame 0.
std::vector<TagGroup> GroupTags(TagGroup tags, bool atZero) {
  std::vector<TagGroup> groups;
  size_t start = 0;
  for (size_t i = 1; i <= tags.size(); ++i) {
    if (i < tags.size() && !(atZero && tags[i].from == 0) &&
        std::pair(tags[i].from, -tags[i].to) > std::pair(tags[i - 1].from, -tags[i - 1].to)) {
      continue;
    }
    groups.push_back(tags.subspan(start, i - start));
    start = i;
  }
  return groups;
}

// One run, or one for each layer.
using SpriteRuns = std::span<const FrameRun>;

// Gives each group the first sprite, after the last group's, that is long enough for it.
std::vector<size_t> MatchGroups(std::span<const TagGroup> groups,
                                std::span<const SpriteRuns> sprites, bool fromTheEnd) {
  std::vector<size_t> owners(groups.size());
  size_t next = 0;
  for (size_t i = 0; i < groups.size(); ++i, ++next) {
    const size_t group = fromTheEnd ? groups.size() - 1 - i : i;
    const auto sprite = [&] { return fromTheEnd ? sprites.size() - 1 - next : next; };
    const int last = FindLastTagged(groups[group]);
    const auto fits = [&](const FrameRun& run) { return run.GetSpan() > last; };
    while (sprites.size() - next > groups.size() - i &&
           std::none_of(sprites[sprite()].begin(), sprites[sprite()].end(), fits)) {
      ++next;
    }
    owners[group] = sprite();
  }
  return owners;
}

void AddTagsOfSprites(AtlasReading& reading, TagGroup tags, std::span<const SpriteRuns> sprites) {
  const auto addTo = [&](const SpriteTag& tag, SpriteRuns sprite) {
    for (const FrameRun& run : sprite) {
      if (sprites.size() > 1) AddTag(reading, tag, run, TitleOf(run));
      if (sprite.size() > 1 || sprites.size() == 1) AddTag(reading, tag, run, LayerOf(run));
    }
  };
  const auto findByTitle = [&](const SpriteTag& tag) {
    auto best = sprites.end();
    for (auto sprite = sprites.begin(); sprite != sprites.end(); ++sprite) {
      const std::string_view title = TitleOf(sprite->front());
      if (title.empty() || tag.name.size() <= title.size() || !tag.name.starts_with(title))
        continue;
      if (best == sprites.end() || title.size() > TitleOf(best->front()).size()) best = sprite;
    }
    return best;
  };
  if (std::all_of(tags.begin(), tags.end(),
                  [&](const SpriteTag& tag) { return findByTitle(tag) != sprites.end(); })) {
    for (const SpriteTag& tag : tags) addTo(tag, *findByTitle(tag));
    return;
  }

  std::vector<TagGroup> groups = sprites.size() == 1 ? std::vector{tags} : GroupTags(tags, false);
  if (groups.size() < sprites.size() && GroupTags(tags, true).size() == sprites.size()) {
    groups = GroupTags(tags, true);
  }
  const bool areTooMany = groups.size() > sprites.size();
  if (areTooMany) groups = {tags};
  const std::vector<size_t> owners = MatchGroups(groups, sprites, false);
  if (areTooMany || owners != MatchGroups(groups, sprites, true)) {
    reading.Warn(tags.front().line,
                 "the sheet has several sprites, and does not say whose each tag is; export it "
                 "with --tagname-format {title}/{tag}");
  }
  for (size_t i = 0; i < groups.size(); ++i) {
    for (const SpriteTag& tag : groups[i]) addTo(tag, sprites[owners[i]]);
  }
}

void AddNotesOfSprites(AtlasReading& reading, const SpriteNotes& notes,
                       std::span<const FrameRun> runs) {
  std::vector<SpriteRuns> sprites;
  for (size_t start = 0, end = 1; start < runs.size(); ++end) {
    if (end < runs.size() && TitleOf(runs[end]) == TitleOf(runs[start])) continue;
    sprites.push_back(runs.subspan(start, end - start));
    start = end;
  }
  if (!notes.tags.empty()) AddTagsOfSprites(reading, notes.tags, sprites);

  // Slices are listed sprite by sprite too, with nothing between one's and the next's.
  const std::span<const SpriteSlice> slices = notes.slices;
  const size_t share = slices.size() / sprites.size();
  const bool areShared = share * sprites.size() != slices.size();
  if (areShared && std::any_of(slices.begin(), slices.end(), HasPivot)) {
    reading.Warn(slices.front().line,
                 "the sheet has several sprites, and does not say whose each slice is, so all have "
                 "the first pivot; give each sprite as many slices as the others");
  }
  for (size_t i = 0; i < sprites.size(); ++i) {
    for (const FrameRun& run : sprites[i]) {
      AddSlices(reading, areShared ? slices : slices.subspan(i * share, share), run);
    }
  }
}

}  // namespace

void AddNotesOfWholeSprite(AtlasReading& reading, const SpriteNotes& notes) {
  const FrameRun run = RunInOrder(0, reading.atlas.frames.size());
  for (const SpriteTag& tag : notes.tags) AddTag(reading, tag, run);
  AddSlices(reading, notes.slices, run);
}

void AddNotesOfExport(AtlasReading& reading, const SpriteNotes& notes, uint32_t first,
                      std::span<const std::string> names) {
  if (names.empty() || (notes.tags.empty() && notes.slices.empty())) return;
  std::vector<FrameRun> runs = SplitIntoRuns(first, names);
  const bool isDefault = HasDefaultForm(NumberedName(names.front()));
  const int lastTagged = FindLastTagged(notes.tags);

  if (runs.size() > 1) {
    if (!notes.tags.empty() && AddNotesOfSplitTags(reading, notes, runs, isDefault)) return;
    int longest = 0;
    for (const FrameRun& run : runs) longest = std::max(longest, run.GetSpan());
    const bool tagsRestart = lastTagged < longest && GroupTags(notes.tags, false).size() > 1;
    if (isDefault || tagsRestart) {
      for (FrameRun& run : runs) run.Shift(isDefault ? 0 : -run.frames.begin()->first);
      return AddNotesOfSprites(reading, notes, runs);
    }
  } else if (FrameRun& run = runs.front(); isDefault || lastTagged >= run.CountFrames()) {
    // Other forms of name may count from 1, and are trusted only if the tags need them.
    if (!isDefault && run.frames.begin()->first > 0 && lastTagged != run.GetSpan() - 1) {
      run.Shift(-1);
    }
    return AddNotesOfOneRun(reading, notes, run);
  } else if (run.HasGaps() && run.frames.begin()->first == 0) {
    return AddNotesOfOneRun(reading, notes, run);
  }
  AddNotesOfOneRun(reading, notes, RunInOrder(first, names.size()));
}

}  // namespace tuff
