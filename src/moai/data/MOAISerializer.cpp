#include "moai/data/MOAISerializer.h"

#include "moai/data/SaveWriter.h"
#include "moai/data/SavedClasses.h"
#include "moai/files/UserFiles.h"

namespace {

void CheckSaveable(const USLuaValue& value) {
  if (value.GetType() != LUA_TTABLE && !value.state.GetLuaObject<USLuaObject>(value.index)) {
    value.state.RefuseValue(value.index, "table or an engine object");
  }
}

// Null for a table that is not a singleton's own, such as one that a script has extended.
USLuaObject* FindSavedObject(const USLuaValue& value) {
  CheckSaveable(value);
  USLuaObject* instance = value.state.GetLuaObject<USLuaObject>(value.index);
  return instance ? instance : tuff::ObjectFinder(value.state).At(value.index);
}

std::string SerializeToString(USLuaValue root) {
  CheckSaveable(root);
  return tuff::WriteSave(root.state, root.index, 1);
}

void WriteSaveFile(std::string_view path, std::string_view text) {
  const tuff::Status status = tuff::WriteUserFile(path, text);
  if (!status)
    USWarn<"file.unwritable", R"(cannot write "{}": {})", USLogId::FileNotFound>(
        path, status.GetReason());
}

}  // namespace

void MOAISerializer::AddRoot(USLuaValue root) {
  constexpr size_t kMaxRoots = 7000;  // They all come back on Lua's stack.
  CheckSaveable(root);
  if (mRoots.size() >= kMaxRoots)
    USRefuse<"serializer.resultCount", "a save may have at most {} results">(kMaxRoots);
  mRoots.emplace_back().Set(*this, root);
}

std::string MOAISerializer::Export(lua_State* L) const {
  if (mRoots.empty() && mMistakes.SawMistake())
    USRefuse<"serializer.nothingAdded",
             "the script made a mistake and added nothing, so there is nothing to save">();
  const USLuaScope scope(L);
  const int first = scope.GetTop() + 1;
  USLuaReserveStack(L, mRoots.size());
  for (const USLuaHeld& root : mRoots) root.Push(L);
  return tuff::WriteSave(L, first, static_cast<int>(mRoots.size()));
}

void MOAISerializer::RegisterLuaClass(USLuaState& state) {
  state.Function<&SerializeToString>(
      "serializeToString", "A Lua chunk that returns a copy of a table or an object.", "data");
  state.Function(
      "serializeToFile", "Writes such a chunk; a failure keeps the old file.",
      [](std::string_view path, USLuaValue root) { WriteSaveFile(path, SerializeToString(root)); },
      "filename", "data");
}

void MOAISerializer::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAISerializer::AddRoot>("serialize", "Adds a table or an object to the results.",
                                         "data");
  state.Method(
      "exportToString", "A Lua chunk that returns copies of everything added.",
      [](MOAISerializer& self, USLuaArgs rest) { return self.Export(rest.state); }, kUSLuaStack);
  state.Method(
      "exportToFile", "Writes that chunk; a failure keeps the old file.",
      [](MOAISerializer& self, std::string_view path, USLuaArgs rest) {
        WriteSaveFile(path, self.Export(rest.state));
      },
      "filename", kUSLuaStack);
}

USLuaObject* MOAIDeserializer::MemberIDToObject(uint32_t id) {
  const auto entry = mObjects.find(id);
  return entry == mObjects.end() ? nullptr : entry->second.Get();
}

USLuaValue MOAIDeserializer::RegisterObjectId(USLuaValue object, uint32_t id) {
  USLuaObject* found = FindSavedObject(object);
  if (id != 0) mObjects[id].Set(*this, found);
  return object;
}

void MOAIDeserializer::InitObject(USLuaValue object, USLuaTable members, USLuaTable state) {
  USLuaObject* found = FindSavedObject(object);
  if (!found) return;
  if (members && object.GetType() != LUA_TTABLE) {
    found->SetInstanceTable(members.state, members.index);
  }
  if (!state) return;
  USLuaScope scope(state.state);
  scope.Push(state);
  found->SerializeIn(scope, *this);
  scope.Push(state);
  tuff::StateArchive archive(scope, *this);
  tuff::SavedClasses::Get().Exchange(archive, *found);
}

void MOAIDeserializer::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIDeserializer::RegisterObjectId>(
      "registerObjectID", "Records the id by which a save refers to an object, and returns it.",
      "object", "id");
  state.Method<&MOAIDeserializer::InitObject>(
      "initObject", "Makes `members` the object's fields, and restores its state.", "object",
      Opt("members"), Opt("state"));
}
