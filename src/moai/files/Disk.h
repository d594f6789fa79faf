#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "moai/files/FolderEntry.h"
#include "moai/files/InputFile.h"
#include "platform/Files.h"
#include "platform/Folders.h"

// The operating system's files, by exact UTF-8 path. These functions are safe on any thread.
namespace tuff::disk {

using platform::FileStamp;
using platform::IsLink;
using platform::StampOf;
using FileTime = std::chrono::system_clock::time_point;

// Runs when the new version is complete, while no other process can replace the file through these
// functions. If it fails, the old version stays.
using BeforeReplacing = std::function<Status(const FileStamp& replacement)>;

Status StatusOf(const std::error_code& error);

FileKind KindOf(const std::string& path);
// Whether it is a device, a pipe, a folder, or one of the system's own files, such as /dev/stdout.
bool IsSpecial(const std::string& path);
// The path with the links resolved in the part of it that exists.
std::string RealPath(const std::string& path);
// Broken links are left out.
std::vector<FolderEntry> List(const std::string& folder);

Status MakeFolders(const std::string& path);
// Removes a file, a link or an empty folder.
Status Remove(const std::string& path);
// Removes a folder with all that is in it. Links are removed, and not followed.
Status RemoveAll(const std::string& path);

Result<InputFilePtr> OpenRead(const std::string& path);
Result<std::string> ReadFile(const std::string& path);
// The CRC-32 of a file of any size.
Result<uint32_t> ChecksumOf(const std::string& path);

// The next four make missing folders, and replace the old file atomically.
Status WriteFile(const std::string& path, std::string_view bytes,
                 const BeforeReplacing& before = {});
Status WriteFile(const std::string& path, InputFile& source);
// The copy gets the original's permissions, so that a private file stays private.
Status Duplicate(const std::string& from, const std::string& to);
// Takes the content from a flushed stream. Where a new file cannot take the old one's place, as
// with hard links or in a read-only folder, the old one is overwritten.
Status Rewrite(const std::string& path, FILE* content, const BeforeReplacing& before);

enum class Placement { Truncate, Append };
// A plain write for logs and scratch files, which makes missing folders but is not atomic.
Status WriteInPlace(const std::string& path, std::string_view bytes, Placement placement);

}  // namespace tuff::disk
