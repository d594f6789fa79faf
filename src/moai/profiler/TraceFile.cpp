#include "moai/profiler/TraceFile.h"

#include <fmt/core.h>

#include <cerrno>
#include <cmath>

#include "moai/core/Unicode.h"
#include "platform/Streams.h"

namespace tuff {
namespace {

std::string QuoteForTrace(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const Utf8Character character = ReadUtf8(text);
    if (character.size == 0 || character.code < ' ' || character.code == '"' ||
        character.code == '\\') {
      quoted +=
          fmt::format("\\u{:04x}", character.size == 0 ? 0xfffd : static_cast<int>(character.code));
    } else {
      quoted += text.substr(0, character.size);
    }
    text.remove_prefix(std::max<size_t>(character.size, 1));
  }
  return quoted + '"';
}

// Times are whole microseconds, so that a span which ends as another starts cannot seem to overlap
// it.
int64_t ToMicroseconds(double seconds) { return std::llround(seconds * 1e6); }

std::string NameTrack(TraceFile::Track track, std::string_view name) {
  return fmt::format(R"("ph":"M","tid":{},"name":"thread_name","args":{{"name":"{}"}})",
                     static_cast<int>(track), name);
}

}  // namespace

Status TraceFile::Open(const std::string& diskPath) {
  mFile.reset(platform::OpenStream(diskPath, "wb"));
  if (!mFile) return Failure::FromCode(errno);
  std::fputs(R"([{"pid":1,"ph":"M","name":"process_name","args":{"name":"Tuff"}})", mFile.get());
  Add(NameTrack(Track::Engine, "Engine"));
  Add(NameTrack(Track::Scripts, "Scripts"));
  return Flush();
}

void TraceFile::Add(const std::string& event) {
  if (mFile) std::fprintf(mFile.get(), ",\n{\"pid\":1,%s}", event.c_str());
}

void TraceFile::AddSpan(Track track, std::string_view name, double start, double end) {
  if (!mFile) return;
  Add(fmt::format(R"("ph":"X","tid":{},"name":{},"ts":{},"dur":{})", static_cast<int>(track),
                  QuoteForTrace(name), ToMicroseconds(start),
                  ToMicroseconds(end) - ToMicroseconds(start)));
}

void TraceFile::AddCount(std::string_view name, double time, double value) {
  if (!mFile) return;
  Add(fmt::format(R"("ph":"C","name":{},"ts":{},"args":{{"value":{}}})", QuoteForTrace(name),
                  ToMicroseconds(time), value));
}

Status TraceFile::Flush() {
  if (!mFile || std::fflush(mFile.get()) == 0) return {};
  Failure failure = Failure::FromCode(errno);
  mFile.reset();
  return failure;
}

Status TraceFile::Close() {
  if (mFile) std::fputs("]\n", mFile.get());
  Status flushed = Flush();
  mFile.reset();
  return flushed;
}

}  // namespace tuff
