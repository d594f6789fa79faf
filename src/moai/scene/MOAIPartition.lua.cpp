#include "moai/scene/MOAIPartition.h"

using tuff::PropSorter;
using tuff::SortRule;

namespace {

using FoundProps = MOAIPartition::FoundProps;

// Every query ends with an optional sort mode and its four weights.
SortRule ReadSortRule(const USLuaArgs& args, uint32_t mode) {
  SortRule rule{args.GetNumber(0, mode)};
  for (int i = 0; i < 4; ++i) rule.weights[i] = args.GetNumber(1 + i, rule.weights[i]);
  return rule;
}

std::vector<uint64_t> SortFound(const FoundProps& found, const SortRule& rule) {
  std::vector<uint64_t> entries;
  PropSorter().Sort(found, rule, entries);
  return entries;
}

USLuaSpread<MOAIProp*> ListInOrder(const FoundProps& found, const SortRule& rule) {
  USLuaSpread<MOAIProp*> list;
  list.items.reserve(found.size());
  for (const uint64_t entry : SortFound(found, rule))
    list.items.push_back(found[PropSorter::NumberIn(entry)].prop);
  return list;
}

// Returns the prop with the greatest sort key; among equals, the first.
MOAIProp* PickGreatest(const FoundProps& found, const SortRule& rule) {
  if (found.empty()) return nullptr;
  const std::vector<uint64_t> entries = SortFound(found, rule);
  const uint64_t least = PropSorter::Entry(PropSorter::KeyIn(entries.back()), 0);
  return found[PropSorter::NumberIn(*std::lower_bound(entries.begin(), entries.end(), least))].prop;
}

}  // namespace

void MOAIPartition::RegisterLuaClass(USLuaState& state) {
  state.Constant("PLANE_XY", Plane::XY);
  state.Constant("PLANE_XZ", Plane::XZ);
  state.Constant("PLANE_YZ", Plane::YZ);
}

void MOAIPartition::RegisterLuaFuncs(USLuaState& state) {
  constexpr const char* kSorting = "...";
  state.Method(
      "propForPoint", "Returns the prop at a point that sorts last, by default by priority.",
      [](MOAIPartition& self, float x, float y, float z, USLuaArgs sorting) {
        return PickGreatest(self.FindAtPoint({x, y, z}),
                            ReadSortRule(sorting, SortRule::kPriority));
      },
      "x", "y", Opt("z", 0.f), kSorting);
  state.Method(
      "propForRay", "Returns the nearest prop that a half-line hits.",
      [](MOAIPartition& self, float x, float y, float z, float dx, float dy, float dz) {
        return PickGreatest(self.FindOnRay({x, y, z}, {dx, dy, dz}),
                            {SortRule::kDistance | SortRule::kDescending});
      },
      "x", "y", Opt("z", 0.f), Opt("xDirection", 0.f), Opt("yDirection", 0.f),
      Opt("zDirection", 0.f));
  state.Method(
      "propList", "Returns all props. A sort mode and four weights may follow.",
      [](MOAIPartition& self, USLuaArgs sorting) {
        return ListInOrder(self.FindAll(), ReadSortRule(sorting, SortRule::kNone));
      },
      kSorting);
  state.Method(
      "propListForPoint", "Returns the props at a point. A sort mode and four weights may follow.",
      [](MOAIPartition& self, float x, float y, float z, USLuaArgs sorting) {
        return ListInOrder(self.FindAtPoint({x, y, z}), ReadSortRule(sorting, SortRule::kNone));
      },
      "x", "y", Opt("z", 0.f), kSorting);
  state.Method(
      "propListForRay",
      "Returns the props on a half-line, nearest first. A sort mode and four weights may follow.",
      [](MOAIPartition& self, float x, float y, float z, float dx, float dy, float dz,
         USLuaArgs sorting) {
        return ListInOrder(self.FindOnRay({x, y, z}, {dx, dy, dz}),
                           ReadSortRule(sorting, SortRule::kDistance));
      },
      "x", "y", Opt("z", 0.f), Opt("xDirection", 0.f), Opt("yDirection", 0.f),
      Opt("zDirection", 0.f), kSorting);
  state.Method(
      "propListForRect",
      "Returns the props that touch a rectangle. A sort mode and four weights may follow.",
      [](MOAIPartition& self, float x0, float y0, float x1, float y1, USLuaArgs sorting) {
        return ListInOrder(self.FindInBox(tuff::Box::Of({x0, y0, x1, y1}).Sorted()),
                           ReadSortRule(sorting, SortRule::kNone));
      },
      "xMin", "yMin", "xMax", "yMax", kSorting);
  state.Method<&MOAIPartition::Clear>("clear", "Removes all props.");
  state.Method<&MOAIPartition::InsertProp>(
      "insertProp", "Adds a prop, taking it out of any other partition.", "prop");
  state.Method<&MOAIPartition::EraseProp>("removeProp", "Removes a prop.", "prop");
  state.Method(
      "reserveLevels", "Makes room for levels. Only debug lines use them: the index tunes itself.",
      [](MOAIPartition& self, size_t count) { USReserve(self.mLevelCellSizes, count); }, "nLevels",
      kUSLuaLeaf);
  state.Method(
      "setLevel", "Sets a level's cell size; an unknown level is ignored.",
      [](MOAIPartition& self, uint32_t level, float cellSize) {
        if (level - 1 < self.mLevelCellSizes.size()) self.mLevelCellSizes[level - 1] = cellSize;
      },
      "levelID", "cellSize", kUSLuaLeaf);
  state.Method<&MOAIPartition::SetPlane>(
      "setPlane", "Chooses the plane in which a prop needs a size to be found.", "planeID",
      kUSLuaLeaf);
}
