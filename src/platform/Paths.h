#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The engine's paths are UTF-8 with forward slashes. This is how they relate to the system's.
namespace tuff::platform {

// Use these two whenever a path goes to or comes from std::filesystem or a file stream. Their own
// conversions of a narrow string are not UTF-8 on Windows. FromNative spells a drive as DriveOf
// does.
std::filesystem::path ToNative(std::string_view path);
std::string FromNative(const std::filesystem::path& path);

// The drive that a path starts with, such as "C:" or "//server/share", in one fixed spelling of the
// same length. It is empty if there is none, and always where the system has a single root.
std::string DriveOf(std::string_view path);
// Turns an absolute path's drive into ordinary folders ("C:/x" might become "/C/x"), so that one
// folder can mirror every drive. The second function undoes the first.
std::string DriveToFolders(std::string path);
std::string FoldersToDrive(std::string path);

// The user's home folder, or empty if it is not known.
std::string GetHomeFolder();
// Where programs keep this user's data. It is absolute unless the user has no home folder.
std::string GetUserDataFolder();

// A device that can always be opened, and is empty when read.
const char* GetNullDevice();
// Whether the path is a device's name, even if it leads to a regular file, as /dev/stdout may.
bool IsDevicePath(std::string_view path);
// Whether the path is a device's, or one of the kernel's own files.
bool IsSystemPath(std::string_view path);

}  // namespace tuff::platform
