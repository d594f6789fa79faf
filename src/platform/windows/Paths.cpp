#include "platform/Paths.h"

#include <algorithm>

#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

constexpr std::string_view kShareFolder = "/UNC";

bool IsSlash(char letter) { return letter == '/' || letter == '\\'; }

std::string GetFolderVariable(const wchar_t* name) {
  return FromNative(ReadWideText(
      [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(name, text, size); }));
}

}  // namespace

std::filesystem::path ToNative(std::string_view path) {
  std::wstring wide = ToWide(path);
  std::ranges::replace(wide, L'/', L'\\');
  return wide;
}

std::string FromNative(const std::filesystem::path& path) {
  std::string text = FromWide(path.native());
  std::ranges::replace(text, '\\', '/');
  if (text.starts_with("//?/UNC/")) text.erase(2, std::string_view("?/UNC/").size());
  if (text.starts_with("//?/")) text.erase(0, std::string_view("//?/").size());
  const std::string drive = DriveOf(text);
  return text.replace(0, drive.size(), drive);
}

std::string DriveOf(std::string_view path) {
  if (path.size() >= 2 && path[1] == ':') {
    const char letter = static_cast<char>(path[0] & ~0x20);
    return letter >= 'A' && letter <= 'Z' ? std::string{letter, ':'} : "";
  }
  if (path.size() < 3 || !IsSlash(path[0]) || !IsSlash(path[1]) || IsSlash(path[2])) return {};
  const size_t serverEnd = path.find_first_of("/\\", 2);
  if (serverEnd == std::string_view::npos) return {};
  std::string share(path.substr(0, path.find_first_of("/\\", serverEnd + 1)));
  std::ranges::replace(share, '\\', '/');
  return share.ends_with('/') ? "" : share;
}

std::string DriveToFolders(std::string path) {
  if (DriveOf(path).empty()) return path;
  return path[1] == ':' ? '/' + path.erase(1, 1) : path.replace(0, 1, kShareFolder);
}

std::string FoldersToDrive(std::string path) {
  if (path.starts_with(kShareFolder)) return path.replace(0, kShareFolder.size(), "/");
  if (path.size() < 2) return path;
  return std::string{path[1], ':'} + (path.size() == 2 ? "/" : path.substr(2));
}

std::string GetHomeFolder() { return GetFolderVariable(L"USERPROFILE"); }

std::string GetUserDataFolder() { return GetFolderVariable(L"APPDATA"); }

const char* GetNullDevice() { return "NUL"; }

// Windows turns the path of a device, such as C:\game\nul, into the form \\.\nul.
bool IsDevicePath(std::string_view path) { return ToSystemPath(path).starts_with(LR"(\\.\)"); }

bool IsSystemPath(std::string_view path) { return IsDevicePath(path); }

}  // namespace tuff::platform
