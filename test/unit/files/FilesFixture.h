#pragma once

#include <zip.h>

#include "ScratchFolder.h"
#include "aku/Modules.h"
#include "moai/files/FileSystem.h"

// A context that works in a folder of its own and keeps its log.
struct FilesFixture : ScratchFolder {
  FilesFixture() {
    context.GetLog().SetSink([this](USLogLevel, std::string_view text) { log += text; });
    context.StartModule(tuff::FilesModule());
    context.StartModule(tuff::DataModule());
    REQUIRE(files.SetWorkingDirectory(folder));
  }

  void WriteZip(const char* name, const std::string& content) const {
    zip_t* archive = zip_open((folder + '/' + name).c_str(), ZIP_CREATE, nullptr);
    for (const int method : {ZIP_CM_STORE, ZIP_CM_DEFLATE}) {
      zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
      const auto index = static_cast<zip_uint64_t>(
          zip_file_add(archive, method == ZIP_CM_STORE ? "stored" : "deflated", source, 0));
      zip_set_file_compression(archive, index, method, 1);
    }
    REQUIRE(zip_close(archive) == 0);
  }

  void Run(std::string_view code) { REQUIRE_MESSAGE(context.RunString(code, "=test"), log); }

  std::string log;
  MOAIContext context;
  tuff::FileSystem& files = tuff::FileSystem::Get();
};
