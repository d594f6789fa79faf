#include "moai/tools/reference/Reference.h"

#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/tools/reference/ApiModel.h"

namespace tuff {
namespace {

void WarnOfMissingDocs(const std::string& className, const api::Entries& entries) {
  for (const auto& [name, entry] : entries) {
    bool missing = entry.kind == api::Entry::Kind::Field && entry.doc.empty();
    for (const api::Form& form : entry.forms) missing = missing || form.doc.empty();
    if (missing) USWarn<"reference.undocumented", "{}.{} has no documentation">(className, name);
  }
}

void WarnOfSharedIds() {
  std::string_view previous;
  for (const USMessageKind* kind : USMessageKind::List()) {
    if (std::exchange(previous, kind->GetId()) == kind->GetId())
      USWarn<"reference.sharedId", R"(two different messages have the id "{}")">(previous);
  }
}

Status RequireGenerated(const std::string& path) {
  constexpr size_t kLongestHeading = 100;
  const Location file = FileSystem::Get().LocateForChange(path);
  if (file.kind == FileKind::Missing) return {};
  const Result<std::string> text = file.ReadFile();
  if (text &&
      (text->empty() || text->find("Generated from the bindings by `tuff --") < kLongestHeading))
    return {};
  return Failure{EEXIST,
                 fmt::format("{} is not a file that tuff generated, so nothing is replaced", path)};
}

Status WriteFiles(std::string_view folder,
                  api::Files (*format)(const api::Model&, const api::Entries&)) {
  const api::Model model = api::ReadModel();
  for (const auto& [name, described] : model) {
    WarnOfMissingDocs(name, described.statics.own);
    WarnOfMissingDocs(name, described.members.own);
  }
  const api::Entries globals = api::ReadGlobals();
  WarnOfMissingDocs("_G", globals);
  WarnOfSharedIds();
  MOAIContext::Get().GetLog().FlushWarnings();
  FileSystem& files = FileSystem::Get();
  const api::Files generated = format(model, globals);
  for (const auto& [name, text] : generated) {
    if (Status free = RequireGenerated(files.GetAbsoluteFolderPath(folder) + name); !free)
      return free;
  }
  for (const auto& [name, text] : generated) {
    Status written = files.WriteFile(files.GetAbsoluteFolderPath(folder) + name, text);
    if (!written) return written;
  }
  return {};
}

}  // namespace

Status WriteLuaStubs(std::string_view folder) { return WriteFiles(folder, api::FormatStubs); }
Status WriteReferencePages(std::string_view folder) { return WriteFiles(folder, api::FormatPages); }

}  // namespace tuff
