---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFileSystem : USLuaObject.Singleton
---@field loadAndRunLuaFile function # Moai 0.x: dofile.
---@field loadLuaFile function # Moai 0.x: loadfile.
MOAIFileSystem = {}

---Makes a folder and those above it.
---@param path string
function MOAIFileSystem.affirmPath(path) end

---Whether there is such a file.
---@param filename string
---@return boolean
function MOAIFileSystem.checkFileExists(filename) end

---Whether there is such a folder.
---@param path string
---@return boolean
function MOAIFileSystem.checkPathExists(path) end

---Copies a file or a tree, overwriting files and making folders; gives success.
---@param srcPath string
---@param destPath string
---@return boolean
function MOAIFileSystem.copy(srcPath, destPath) end

---Deletes a folder, which must be empty unless `recursive`.
---@param path string
---@param recursive? boolean # Default: false
---@return boolean
function MOAIFileSystem.deleteDirectory(path, recursive) end

---Deletes a file; gives true if it is gone.
---@param filename string
---@return boolean
function MOAIFileSystem.deleteFile(filename) end

---The path from the root, ending in a slash.
---@param path string
---@return string
function MOAIFileSystem.getAbsoluteDirectoryPath(path) end

---The path from the root, whether or not it exists.
---@param filename string
---@return string
function MOAIFileSystem.getAbsoluteFilePath(filename) end

---Moai 0.x: returns "/".
---@return string
function MOAIFileSystem.getDirSeparator() end

---The path from the working directory.
---@param path string
---@return string
function MOAIFileSystem.getRelativePath(path) end

---Where relative paths start, ending in a slash.
---@return string
function MOAIFileSystem.getWorkingDirectory() end

---The names of a folder's folders; nothing if it is missing.
---@param path? string # Default: "."
---@return string[]?
function MOAIFileSystem.listDirectories(path) end

---The names of a folder's files; nothing if it is missing.
---@param path? string # Default: "."
---@return string[]?
function MOAIFileSystem.listFiles(path) end

---Shows a zip file as a read-only folder, or without one unmounts.
---@param path string
---@param archive? string
---@return boolean
function MOAIFileSystem.mountVirtualDirectory(path, archive) end

---Moves a file; gives success.
---@param oldPath string
---@param newPath string
---@return boolean
function MOAIFileSystem.rename(oldPath, newPath) end

---Enters a folder, on disk or in an archive; gives success.
---@param path string
---@return boolean
function MOAIFileSystem.setWorkingDirectory(path) end
