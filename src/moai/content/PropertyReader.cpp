#include <algorithm>

#include "moai/content/MapReading.h"
#include "moai/files/Path.h"

namespace tuff::tiled {
namespace {

bool HasEndingOfAsset(std::string_view text) {
  constexpr std::string_view kEndings =
      ".png.jpg.jpeg.ase.aseprite.ogg.opus.wav.mp3.flac.ttf.otf.fnt.pex.tmx.tmj.world.json.lua.";
  const size_t dot = text.rfind('.');
  return dot != std::string_view::npos && dot > 0 &&
         kEndings.find(FoldCase(text.substr(dot)) + '.') != std::string_view::npos;
}

// NOLINTBEGIN(misc-no-recursion): bounded by the parsers, and by kMaxClassDepth
size_t MeasureDepth(const Properties& properties) {
  size_t depth = 0;
  for (const SjsonValue& value : properties) depth = std::max(depth, 1 + MeasureDepth(value.items));
  return depth;
}

// Reads values in two passes: as they are written, and then with their classes' defaults. Between
// the two, the `text` of an object is the name of its class.
class PropertyParser {
 public:
  explicit PropertyParser(MapReading& reading)
      : mFiles(reading.files), mClasses(*reading.classes) {}

  Properties Read(const Fields& owner, std::string_view listName) {
    Properties properties = ReadList(owner.List(listName));
    for (SjsonValue& value : properties) Complete(value, nullptr);
    return properties;
  }

  // Returns null for a class that the project does not define.
  const Properties* FindDefaults(std::string_view name) {
    const auto found = mClasses.find(name);
    if (found == mClasses.end()) return nullptr;
    PropertyClass& type = found->second;
    if (!type.unread) return &type.defaults;
    const int line = type.unread->line;
    if (type.isBeingRead) FailAt(line, R"(the class "{}" contains itself)", Excerpt(name));
    type.isBeingRead = true;
    if (++mClassDepth <= kMaxClassDepth) type.defaults = Read(Fields(*type.unread), "members");
    if (std::max(mClassDepth--, MeasureDepth(type.defaults)) > kMaxClassDepth) {
      FailAt(line, "classes are nested over {} deep", kMaxClassDepth);
    }
    type.unread = nullptr;
    return &type.defaults;
  }

 private:
  using Kind = SjsonValue::Kind;

  static constexpr size_t kMaxClassDepth = 16;

  Properties ReadList(const std::vector<SjsonValue>& entries) {
    Properties values;
    for (const SjsonValue& entry : entries) {
      const Fields property(entry);
      const std::string type = property.Text("type");
      // A project file writes the capital.
      const std::string className = property.Text("propertytype", property.Text("propertyType"));
      SjsonValue value;
      value.line = entry.line;
      if (const SjsonValue* written = property.Find("value")) value = *written;
      value.key = property.Text("name");
      if (type == "class" && value.kind != Kind::Object) {
        value.kind = Kind::Object;
        value.text = className;
        value.items = ReadList(property.List("properties"));
      } else if (type == "list" && value.kind != Kind::Array) {
        value.kind = Kind::Array;
        value.items = ReadList(property.List("items"));
      } else {
        Convert(value, type, className);
      }
      values.push_back(std::move(value));
    }
    return values;
  }

  void Convert(SjsonValue& value, std::string_view type, const std::string& className) {
    if (value.kind == Kind::Object) {
      ConvertMembers(value, className);
    } else if (value.kind == Kind::Array) {
      const auto isTyped = [](const SjsonValue& item) { return item.Find("value") != nullptr; };
      if (std::all_of(value.items.begin(), value.items.end(), isTyped)) {
        value.items = ReadList(value.items);
      }
    } else if (type == "int" || type == "float" || type == "object") {
      value.number = Fields::ToNumber(value);
      value.kind = Kind::Number;
    } else if (type == "bool") {
      value.number = Fields::ToFlag(value) ? 1 : 0;
      value.kind = Kind::Boolean;
    } else if (type == "file" && !value.text.empty()) {
      value.text = mFiles.Name(mFiles.Resolve(value.text));
    }
  }

  // JSON gives a class's members without their types, which only the project file has.
  void ConvertMembers(SjsonValue& object, const std::string& className) {
    object.text = className;
    const auto type = mClasses.find(className);
    for (SjsonValue& value : object.items) {
      if (type != mClasses.end() && type->second.members.contains(value.key)) {
        const PropertyClass::Member& member = type->second.members[value.key];
        Convert(value, member.type == "file" ? "file" : "", member.className);
      } else {
        Convert(value, IsLikelyFile(value) ? "file" : "", "");
      }
    }
  }

  bool IsLikelyFile(const SjsonValue& value) {
    if (value.kind != Kind::String || !HasEndingOfAsset(value.text)) return false;
    const std::string path = mFiles.Resolve(value.text);
    const std::string asWritten = CleanPath(mFiles.GetBaseFolder(), value.text);
    if (path == asWritten || (mFiles.IsFile(asWritten) && !mFiles.IsFile(path))) return false;
    mFiles.Note(value.line,
                fmt::format(R"(no .tiled-project gives the type of the member "{}", so it is )"
                            "taken for a file by its ending",
                            Excerpt(value.key)));
    return true;
  }

  // `inherited` is the default of the member that the value is, if it is one.
  void Complete(SjsonValue& value, const SjsonValue* inherited) {
    const bool inherits = inherited && inherited->kind == Kind::Object;
    const Properties* defaults = nullptr;
    if (value.kind == Kind::Object) {
      defaults = inherits ? &inherited->items : FindDefaults(value.text);
    }
    if (!defaults) {
      for (SjsonValue& item : value.items) Complete(item, nullptr);
      return;
    }
    mFiles.Spend(WeighProperties(*defaults), value.line);
    Properties merged = *defaults;
    for (SjsonValue& item : value.items) {
      const auto same = std::find_if(defaults->begin(), defaults->end(),
                                     [&](const SjsonValue& each) { return each.key == item.key; });
      const bool overrides = same != defaults->end();
      Complete(item, overrides ? &*same : nullptr);
      (overrides ? merged[same - defaults->begin()] : merged.emplace_back()) = std::move(item);
    }
    value.items = std::move(merged);
  }

  ContentFiles& mFiles;
  PropertyClasses& mClasses;
  size_t mClassDepth = 0;
};
// NOLINTEND(misc-no-recursion)

void ReadClasses(MapReading& reading, const Fields& project) {
  for (const SjsonValue& entry : project.List("propertyTypes")) {
    const Fields fields(entry);
    // Before Tiled had classes, it wrote enums without their kind.
    const std::string kind = fields.Text("type", "enum");
    if (kind != "class" && kind != "enum") {
      reading.files.Note(
          entry.line, fmt::format(R"(a custom type of kind "{}" is not supported)", Excerpt(kind)));
    }
    if (kind != "class") continue;
    if (fields.List("members").size() > Fields::kMaxMembers) {
      FailAt(entry.line, "a class has over {} members", Fields::kMaxMembers);
    }
    PropertyClass& type = (*reading.classes)[fields.Text("name")];
    type.unread = &entry;
    for (const SjsonValue& value : fields.List("members")) {
      const Fields member(value);
      type.members[member.Text("name")] = {member.Text("type"), member.Text("propertyType")};
    }
  }
  PropertyParser parser(reading);
  for (const auto& [name, type] : *reading.classes) parser.FindDefaults(name);
}

// The search ends at the game's folder, so that a pack gives the same result.
std::string FindProjectFile(const ContentFiles& files, std::string folder) {
  for (;; folder = std::string(FolderOf(folder))) {
    for (const std::string& name : files.ListFiles(folder)) {
      if (name.ends_with(".tiled-project")) return JoinPath(folder, name);
    }
    if (IsWithin(folder, files.GetBaseFolder()) || IsRoot(folder)) return {};
  }
}

SjsonValue ParseProjectFile(std::string bytes) {
  SjsonOptions options;
  options.maxValues = ContentFiles::kMaxValues;
  return ParseContentJsonWith(std::move(bytes), options);
}

}  // namespace

void FindClasses(MapReading& reading) {
  const std::string folder(FolderOf(reading.files.GetCurrent()));
  const auto [project, isNewFolder] = reading.shared.projectsOfFolders.try_emplace(folder);
  if (isNewFolder) project->second = FindProjectFile(reading.files, folder);
  const auto [classes, isNew] = reading.shared.classesOfProjects.try_emplace(project->second);
  reading.classes = &classes->second;
  if (!isNew || project->second.empty()) return;
  reading.files.Read(project->second, 1, ParseProjectFile,
                     [&](const Fields& root) { ReadClasses(reading, root); });
}

Properties ReadProperties(MapReading& reading, const Fields& owner) {
  const SjsonValue* written = owner.Find("properties");
  if (!written) return {};
  // Before Tiled 1.2, they were an object.
  Properties properties = written->kind == SjsonValue::Kind::Object
                              ? written->items
                              : PropertyParser(reading).Read(owner, "properties");
  reading.files.Spend(WeighProperties(properties), written->line);
  return properties;
}

size_t InheritDefaults(MapReading& reading, std::string_view type, Properties& properties,
                       int line) {
  const Properties* defaults = PropertyParser(reading).FindDefaults(type);
  if (!defaults) return 0;
  reading.files.Spend(WeighProperties(*defaults), line);
  properties.insert(properties.begin(), defaults->begin(), defaults->end());
  return defaults->size();
}

std::string ReadType(const Fields& owner, std::string_view fallback) {
  std::string type = owner.Text("type");
  if (type.empty()) type = owner.Text("class");
  return type.empty() ? std::string(fallback) : type;
}

}  // namespace tuff::tiled
