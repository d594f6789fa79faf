#include "NewProject.h"

#include <array>
#include <random>

#include "Context.h"
#include "Files.h"
#include "Handover.h"
#include "InputDevice.h"

namespace tuff::host {
namespace {

struct TemplateFile {
  std::string_view path;
  std::string_view text;
};

constexpr auto kTemplates = std::to_array<TemplateFile>({
#include "templates.inc"
});

// Escapes a name for a JSON string.
std::string Escape(std::string_view name) {
  std::string escaped;
  for (const char letter : name) {
    if (static_cast<unsigned char>(letter) < ' ' || letter == '\\') {
      throw HostError("a game's name cannot have a control character or a backslash");
    }
    if (letter == '"') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string Fill(std::string_view text, std::string_view blank, const std::string& value) {
  std::string filled(text);
  for (size_t at = 0; (at = filled.find(blank, at)) != std::string::npos; at += value.size()) {
    filled.replace(at, blank.size(), value);
  }
  return filled;
}

// Where CMake finds Tuff's package: in an installation, a build folder or the zip for Windows.
std::filesystem::path FindOwnPrefix() {
  const std::filesystem::path folder = GetOwnPath().parent_path();
  return exists(folder / "cmake/TuffConfig.cmake") ? folder : folder.parent_path();
}

}  // namespace

void MakeProject(const std::string& folder, bool hasPlugin) {
  const std::filesystem::path root = GetPlainPath(folder);
  const std::string name = Escape(FromNative(root.filename()));
  if (exists(root) && !(is_directory(root) && is_empty(root))) {
    throw HostError("{} exists, and is not an empty folder", folder);
  }
  // The serial keeps apart the saves of different games that have the same name.
  const std::string serial = fmt::format("{:08x}", std::random_device()());
  const std::string_view kind = hasPlugin ? "plugin/" : "plain/";
  for (const TemplateFile& file : kTemplates) {
    if (!file.path.starts_with(kind)) continue;
    // Hidden files in the template would affect this repository, so "dot." stands for a dot.
    WriteTextFile(root / Fill(file.path.substr(kind.size()), "dot.", "."),
                  Fill(Fill(file.text, "{{serial}}", serial), "{{name}}", name));
  }

  const Context context;
  const InputDevice device(true);  // The stubs then list its sensors.
  Check(AKUWriteStubs(FromNative(root / ".stubs").c_str()));
  if (hasPlugin) {
    return fmt::print(
        "Made {0}. To build its C++, and play it:\n  cd {0}\n"
        "  cmake -B build -DTuff_ROOT=\"{1}\" && cmake --build build\n  tuff --dev\n",
        folder, FromNative(FindOwnPrefix()));
  }
  fmt::print("Made {0}. To play it and see your changes as you save them:\n  tuff --dev {0}\n",
             folder);
}

}  // namespace tuff::host
