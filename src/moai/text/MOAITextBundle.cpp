#include "moai/text/MOAITextBundle.h"

#include <cerrno>

#include "moai/data/MOAIDataBuffer.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace {

// Longer chains of fallbacks, and cycles, are cut here.
constexpr int kMostBundlesSearched = 16;

bool HasBundleSuffix(std::string_view path, std::string_view suffix) {
  return tuff::FoldCase(path).ends_with(suffix);
}

bool IsPoFile(std::string_view path) {
  return HasBundleSuffix(path, ".po") || HasBundleSuffix(path, ".pot");
}

tuff::Result<tuff::StringTable> ReadStringTable(std::string_view bytes, std::string_view path) {
  tuff::Result<tuff::StringTable> table = IsPoFile(path) ? tuff::ReadPoFile(bytes)
                                          : HasBundleSuffix(path, ".xml")
                                              ? tuff::ReadXmlStrings(bytes, path)
                                              : tuff::ReadMoFile(bytes);
  if (!table)
    return tuff::Failure{table.GetFailure().code, fmt::format("{}:{}", path, table.GetReason())};
  USLuaRuntime::Get().AddMemoryPressure(bytes.size());
  return table;
}

// The first form stands in for one that is missing.
std::string_view PickForm(std::string_view forms, uint64_t index) {
  std::string_view rest = forms;
  for (; index > 0 && !rest.empty(); --index)
    rest.remove_prefix(std::min(rest.find('\0'), rest.size() - 1) + 1);
  if (rest.empty() || rest.front() == '\0') rest = forms;
  return rest.substr(0, rest.find('\0'));
}

USLuaPushed LoadBundleFromLua(MOAITextBundle& self, const std::string& path, USLuaArgs stack) {
  const tuff::Status loaded = self.LoadFile(path);
  // As in Moai, a missing or damaged .mo file gives one value and no warning.
  const bool isMoFile = !IsPoFile(path) && !HasBundleSuffix(path, ".xml");
  if (loaded || (isMoFile && loaded.GetFailure().code != EILSEQ))
    return {stack.state.Push(static_cast<bool>(loaded))};
  USWarn<"bundle.problem", "{}">(loaded.GetReason());
  return {stack.state.PushAll(false, loaded.GetReason())};
}

}  // namespace

tuff::Status MOAITextBundle::LoadFile(const std::string& path) {
  const tuff::Result<std::string> bytes = tuff::FileSystem::Get().ReadFile(path);
  mTable = {};
  tuff::Status loaded =
      bytes
          ? Load(*bytes, path)
          : tuff::Failure{ENOENT, fmt::format(R"(cannot read "{}": {})", path, bytes.GetReason())};
  mPath = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  return loaded;
}

tuff::Status MOAITextBundle::Load(std::string_view bytes, std::string_view path) {
  tuff::Result<tuff::StringTable> table = ReadStringTable(bytes, path);
  mTable = std::move(*table);
  mPath.clear();
  return table.GetFailure();
}

bool MOAITextBundle::Reload(const tuff::FileChange& change) {
  if (!IsChanged(change, mPath)) return false;
  tuff::StringTable old = std::move(mTable);
  if (const tuff::Status loaded = LoadFile(std::string(mPath)); !loaded) {
    USWarn<"bundle.problem", "{}">(loaded.GetReason());
    mTable = std::move(old);
  }
  return true;
}

std::optional<std::string_view> MOAITextBundle::FindForm(std::string_view key,
                                                         std::optional<std::string_view> context,
                                                         std::optional<uint64_t> count) const {
  const std::string inContext =
      context ? fmt::format("{}{}{}", *context, tuff::StringTable::kContextEnd, key) : "";
  if (context) key = inContext;
  const MOAITextBundle* bundle = this;
  for (int searched = 0; bundle && searched < kMostBundlesSearched;
       ++searched, bundle = bundle->mFallback) {
    const tuff::StringTable& table = bundle->mTable;
    if (const auto entry = table.entries.find(key); entry != table.entries.end()) {
      return PickForm(entry->second, count ? table.pluralRule.Choose(*count) : 0);
    }
  }
  return std::nullopt;
}

MOAITextBundle::Found MOAITextBundle::Lookup(std::string_view key,
                                             std::optional<std::string_view> context) const {
  const std::optional<std::string_view> form = FindForm(key, context, {});
  return {form.value_or(key), form.has_value()};
}

MOAITextBundle::Found MOAITextBundle::LookupPlural(std::string_view key, double count,
                                                   std::optional<std::string_view> pluralKey,
                                                   std::optional<std::string_view> context) const {
  const auto whole = USLuaNumberTo<uint64_t>(std::abs(count));
  const std::optional<std::string_view> form = FindForm(key, context, whole);
  return {form.value_or(whole == 1 ? key : pluralKey.value_or(key)), form.has_value()};
}

void MOAITextBundle::RegisterLuaFuncs(USLuaState& state) {
  state
      .Method<&LoadBundleFromLua>("load",
                                  "Replaces the translations with those of a .po, .mo or .xml "
                                  "file. Returns whether it could.",
                                  "filename", kUSLuaStack)
      .Returns("boolean, string?");
  state.MethodOverload(
      "load", "The same from a buffer that holds a .mo file.",
      [](MOAITextBundle& self, MOAIDataBuffer& buffer) {
        const tuff::Status loaded = self.Load(buffer.GetBytes(), "the buffer");
        if (loaded.GetFailure().code == EILSEQ) USWarn<"bundle.problem", "{}">(loaded.GetReason());
        return static_cast<bool>(loaded);
      },
      "buffer");
  state.Method<&MOAITextBundle::Lookup>(
      "lookup", "Returns the translation and true, or the key and false.", "key", Opt("context"));
  state.Method<&MOAITextBundle::LookupPlural>("lookupPlural",
                                              "The same, in the form that goes with a number.",
                                              "key", "count", Opt("pluralKey"), Opt("context"));
  state.Method<&MOAITextBundle::SetFallback>(
      "setFallback", "Sets the bundle for the keys that this one lacks.", Opt("bundle"));
}
