#include "moai/reference/Reference.h"

#include "moai/files/FileSystem.h"
#include "moai/reference/ApiModel.h"

namespace tuff {
namespace {

void WarnOfMissingDocs(const std::string& className, const api::Table& table) {
  for (const auto& [name, entry] : table.own) {
    bool missing = entry.kind == api::Entry::Kind::Field && entry.doc.empty();
    for (const api::Form& form : entry.forms) missing = missing || form.doc.empty();
    if (missing) USWarn("{}.{} has no documentation", className, name);
  }
}

Status WriteFiles(std::string_view folder, api::Files (*format)(const api::Model&)) {
  const api::Model model = api::ReadModel();
  for (const auto& [name, described] : model) {
    WarnOfMissingDocs(name, described.statics);
    WarnOfMissingDocs(name, described.members);
  }
  MOAIContext::Get().GetLog().FlushWarnings();
  FileSystem& files = FileSystem::Get();
  for (const auto& [name, text] : format(model)) {
    Status written = files.WriteFile(files.GetAbsoluteFolderPath(folder) + name, text);
    if (!written) return written;
  }
  return {};
}

}  // namespace

Status WriteLuaStubs(std::string_view folder) { return WriteFiles(folder, api::FormatStubs); }
Status WriteReferencePages(std::string_view folder) { return WriteFiles(folder, api::FormatPages); }

}  // namespace tuff
