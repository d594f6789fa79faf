#include "moai/data/MOAIDataBuffer.h"

#include <cerrno>
#include <iterator>

#include "moai/core/Notices.h"
#include "moai/data/MOAIDataIOTask.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/UserFiles.h"
#include "moai/files/WrittenFiles.h"

using tuff::Converted;

namespace {

enum class InflateMode : uint32_t { Never, Always, OnExtension };

std::optional<int> WindowBitsFor(std::string_view path, InflateMode mode, int windowBits) {
  const std::string name = tuff::FoldCase(path);
  const bool packed = name.ends_with(".zip") || name.ends_with(".gz");
  const bool inflate = mode == InflateMode::Always || (mode == InflateMode::OnExtension && packed);
  return inflate ? std::optional(windowBits) : std::nullopt;
}

std::string Accept(Converted converted) {
  if (!converted.status) USRefuse<"data.conversion", "{}">(converted.status.GetReason());
  return std::move(converted.bytes);
}

void AcceptIntoBuffer(MOAIDataBuffer& buffer, Converted converted) {
  if (!converted.status) buffer.NoteFailure();
  buffer.SetBytes(Accept(std::move(converted)));
}

template <auto kCodec, class... Settings>
std::optional<std::string> ConvertString(std::string_view data, Settings... settings) {
  if (data.empty()) return std::nullopt;
  return Accept(kCodec(data, settings...));
}

template <auto kCodec, class... Settings>
void ConvertBuffer(MOAIDataBuffer& buffer, Settings... settings) {
  if (buffer.GetBytes().empty()) return;
  const bool wasSaveable = static_cast<bool>(buffer.CheckSaveable());
  AcceptIntoBuffer(buffer, kCodec(buffer.GetBytes(), settings...));
  if (!wasSaveable) buffer.NoteFailure();
}

template <auto kCodec>
void ConvertIntoBuffer(MOAIDataBuffer& buffer, std::optional<std::string_view> data) {
  data ? AcceptIntoBuffer(buffer, kCodec(*data)) : ConvertBuffer<kCodec>(buffer);
}

// It checks the argument itself, because the buffer must know of a refusal.
void SetBufferString(MOAIDataBuffer& buffer, USLuaArgs args) {
  if (args[0].GetType() != LUA_TSTRING) {
    buffer.NoteFailure();
    USRefuse<"data.notString", "argument 1 (data) must be a string, got {}",
             USLogId::ParamTypeMismatch>(args.state.Describe(args.first));
  }
  buffer.SetBytes(args.state.GetValue<std::string>(args.first, {}));
}

Converted InflateWithinLimit(std::string_view bytes, int windowBits) {
  return tuff::Inflate(bytes, windowBits);
}

// Each codec is on the class and on instances, and on both takes a string or a buffer first.
template <auto kCodec>
void BindTextCodec(USLuaState& state, const char* name, const char* doc) {
  state.Function<&ConvertString<kCodec>>(name, doc, "data");
  state.MethodOverload<&ConvertIntoBuffer<kCodec>>(
      name, "The same on the buffer's bytes, which `data` replaces first.", Opt("data"));
}

void BindCodecs(USLuaState& state) {
  BindTextCodec<&tuff::Base64Encode>(state, "base64Encode", "Encodes a string as base64.");
  BindTextCodec<&tuff::Base64Decode>(state, "base64Decode", "Decodes a string of base64.");
  BindTextCodec<&tuff::HexEncode>(state, "hexEncode", "Encodes a string as hex digits.");
  BindTextCodec<&tuff::HexDecode>(state, "hexDecode", "Decodes a string of hex digits.");

  const USLuaParamName level = Opt("level", tuff::kDefaultDeflateLevel);
  const USLuaParamName windowBits = Opt("windowBits", tuff::kRawDeflate);
  state.Function<&ConvertString<&tuff::Deflate, int, int>>(
      "deflate", "Compresses a string: raw by default, zlib with 15, gzip with 31.", "data", level,
      windowBits);
  state.MethodOverload<&ConvertBuffer<&tuff::Deflate, int, int>>(
      "deflate", "Compresses the buffer's bytes.", level, windowBits);
  state.Function<&ConvertString<&InflateWithinLimit, int>>(
      "inflate", "Decompresses a string; 47 detects zlib and gzip.", "data", windowBits);
  state.MethodOverload<&ConvertBuffer<&InflateWithinLimit, int>>(
      "inflate", "Decompresses the buffer's bytes.", windowBits);
}

std::string ToCppHeader(std::string_view data, std::string_view name, size_t columns) {
  USCheckAllocation(static_cast<double>(data.size()), sizeof("\t0x00,"));
  if (columns == 0) USRefuse<"data.noColumns", "there must be at least one column">();
  std::string text = fmt::format(
      "#ifndef _{0}_H\n#define _{0}_H\n\n#define {0}_SIZE 0x{1:08X}\n\nunsigned char {0} [] = {{",
      name, data.size());
  for (size_t i = 0; i < data.size(); ++i) {
    fmt::format_to(std::back_inserter(text), "{}0x{:02X},", i % columns == 0 ? "\n\t" : " ",
                   data[i] & 0xFF);
  }
  return text + "\n};\n\n#endif\n";
}

bool LoadBuffer(MOAIDataBuffer& buffer, std::string_view path, InflateMode mode, int windowBits) {
  const tuff::Location file = tuff::FileSystem::Get().Locate(path);
  tuff::NoteUserRead(path);
  Converted content = MOAIDataBuffer::ReadFile(file, WindowBitsFor(path, mode, windowBits));
  if (content.status) {
    buffer.SetBytes(std::move(content.bytes));
    return true;
  }
  buffer.NoteFailedLoad();
  if (file.kind != tuff::FileKind::Missing)
    tuff::Notices::Add<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(
        path, content.status.GetReason());
  return false;
}

bool SaveBuffer(const MOAIDataBuffer& buffer, std::string_view path) {
  tuff::Status status = buffer.CheckSaveable();
  if (status) status = tuff::WriteUserFile(path, buffer.GetBytes());
  return static_cast<bool>(tuff::ReportWrite(path, status));
}

USRef<MOAIDataIOTask> NewTask(MOAIDataBuffer& buffer, USLuaFunction callback) {
  USRef<MOAIDataIOTask> task = USNew<MOAIDataIOTask>();
  task->SetClient(buffer, callback);
  return task;
}

}  // namespace

tuff::Status MOAIDataBuffer::CheckSaveable() const {
  if (mMissedBytes) return tuff::Failure{ECANCELED, "the last call to fill the buffer failed"};
  if (mBytes.empty() && mMistakes.SawMistake())
    return tuff::Failure{ECANCELED, "the buffer is still empty after a mistake in the script"};
  return {};
}

size_t MOAIDataBuffer::Overwrite(size_t offset, std::string_view bytes) {
  if (offset >= mBytes.size()) return 0;
  return bytes.copy(mBytes.data() + offset, mBytes.size() - offset);
}

Converted MOAIDataBuffer::ReadFile(const tuff::Location& file, std::optional<int> windowBits) {
  tuff::Result<std::string> bytes = file.ReadFile();
  if (!bytes) return {{}, bytes.GetFailure()};
  // An empty buffer stays empty when deflated, so it must load again.
  if (!windowBits || bytes->empty()) return {std::move(*bytes), {}};
  return tuff::Inflate(*bytes, *windowBits);
}

void MOAIDataBuffer::RegisterLuaClass(USLuaState& state) {
  state.Constant("NO_INFLATE", InflateMode::Never);
  state.Constant("FORCE_INFLATE", InflateMode::Always);
  state.Constant("INFLATE_ON_EXT", InflateMode::OnExtension);
  BindCodecs(state);
  state.Function<&ToCppHeader>("toCppHeader", "Writes bytes as the text of a C array.", "data",
                               "name", Opt("columns", 12));
  state.FunctionOverload(
      "toCppHeader", "The same for a buffer's bytes.",
      [](MOAIDataBuffer& data, std::string_view name, size_t columns) {
        return ToCppHeader(data.GetBytes(), name, columns);
      },
      "data", "name", Opt("columns", 12));
}

void MOAIDataBuffer::RegisterLuaFuncs(USLuaState& state) {
  BindCodecs(state);
  state.Method(
      "clear", "Empties the buffer.", [](MOAIDataBuffer& self) { self.SetBytes({}); }, kUSLuaLeaf);
  state.Method(
      "getSize", "The number of bytes.",
      [](MOAIDataBuffer& self) { return self.GetBytes().size(); }, kUSLuaLeaf);
  state.Method<&MOAIDataBuffer::GetBytes>("getString", "The bytes, as a string.");
  state.Method<&SetBufferString>("setString", "Replaces the bytes.", "...", kUSLuaLeaf)
      .Takes("data: string");
  state.Method<&LoadBuffer>("load", "Reads a file; a failure keeps the old bytes.", "filename",
                            Opt("mode", InflateMode::Never), Opt("windowBits", tuff::kRawDeflate));
  state.Method<&SaveBuffer>("save", "Writes a file; a failure keeps the old file.", "filename");
  state.Method(
      "loadAsync", "Reads a file on a queue, then calls back with the buffer.",
      [](MOAIDataBuffer& self, std::string_view path, MOAITaskQueue& queue, USLuaFunction callback,
         InflateMode mode, bool /*inflateOnThread*/, int windowBits) {
        USRef<MOAIDataIOTask> task = NewTask(self, callback);
        task->Load(path, queue, WindowBitsFor(path, mode, windowBits));
        return task;
      },
      "filename", "queue", Opt("callback"), Opt("mode", InflateMode::Never),
      Opt("inflateOnThread", true), Opt("windowBits", tuff::kRawDeflate));
  state.Method(
      "saveAsync", "Writes the present bytes on a queue, then calls back with the buffer.",
      [](MOAIDataBuffer& self, std::string_view path, MOAITaskQueue& queue,
         USLuaFunction callback) {
        USRef<MOAIDataIOTask> task = NewTask(self, callback);
        task->Save(path, queue);
        return task;
      },
      "filename", "queue", Opt("callback"));
}
