#include "moai/data/MOAIStream.h"

#include <bit>
#include <cstdio>
#include <cstring>

#include "moai/files/InputFile.h"

namespace {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie");

constexpr size_t kStreamPiece = 64U << 10U;

// How one kind of number is stored.
struct NumberType {
  size_t size;
  double (*decode)(const char* bytes);
  void (*encode)(double number, std::string& bytes);
};

template <class T>
constexpr NumberType kNumberType{sizeof(T),
                                 [](const char* bytes) {
                                   T value;
                                   std::memcpy(&value, bytes, sizeof(T));
                                   return static_cast<double>(value);
                                 },
                                 [](double number, std::string& bytes) {
                                   const T value = USLuaNumberTo<T>(number);
                                   bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
                                 }};

using NumberFormat = std::vector<const NumberType*>;

NumberFormat ParseNumberFormat(std::string_view format) {
  NumberFormat types;
  const auto take = [&format](std::string_view token) {
    const bool found = format.starts_with(token);
    if (found) format.remove_prefix(token.size());
    return found;
  };
  while (!format.empty()) {
    if (take(",") || take(" ")) continue;
    const std::string_view rest = format;
    if (take("f")) {
      types.push_back(&kNumberType<float>);
    } else if (take("d")) {
      types.push_back(&kNumberType<double>);
    } else if (const bool isSigned = take("s") || !take("u"); take("8")) {
      types.push_back(isSigned ? &kNumberType<int8_t> : &kNumberType<uint8_t>);
    } else if (take("16")) {
      types.push_back(isSigned ? &kNumberType<int16_t> : &kNumberType<uint16_t>);
    } else if (take("32")) {
      types.push_back(isSigned ? &kNumberType<int32_t> : &kNumberType<uint32_t>);
    } else {
      USRefuse<"stream.format",
               R"(expected 8, 16 or 32 (after s or u), f or d in the format, got "{}")">(
          rest.substr(0, 8));
    }
  }
  return types;
}

// Pushes `count` numbers, nil where the data ran out, and then the number of bytes read.
template <class TypeAt>
USLuaPushed ReadNumbers(MOAIStream& stream, const USLuaState& state, size_t count, TypeAt typeAt) {
  USLuaReserveStack(state, count);
  size_t total = 0;
  for (size_t i = 0; i < count; ++i) {
    const NumberType& type = *typeAt(i);
    std::array<char, sizeof(double)> bytes{};
    const size_t size = stream.Read(bytes.data(), type.size);
    total += size;
    size == type.size ? state.Push(type.decode(bytes.data())) : state.Push(nullptr);
  }
  return {static_cast<int>(count) + state.Push(total)};
}

std::optional<size_t> WriteIfOpen(MOAIStream& stream, std::string_view bytes) {
  if (!stream.IsOpen()) {
    USWarn<"stream.closed", "the stream is not open, so nothing is written">();
    return std::nullopt;
  }
  const size_t written = stream.Write(bytes);
  if (written < bytes.size() && !USLuaRuntime::Get().GetLog().HasWarnings())
    USWarn<"stream.full", "the stream is full or not writable, so the output is incomplete">();
  return written;
}

// A value that is not a number is written as 0, so that the later ones keep their places.
template <class TypeAt>
std::optional<size_t> WriteNumbers(MOAIStream& stream, const USLuaArgs& values, size_t count,
                                   TypeAt typeAt) {
  std::string bytes;
  for (size_t i = 0; i < count; ++i) {
    const USLuaValue value = values[static_cast<int>(i)];
    if (value.GetType() != LUA_TNUMBER)
      USWarn<"stream.notNumber", "value {} is not a number, so 0 is written">(i + 1);
    typeAt(i)->encode(value ? value.state.GetValue(value.index, 0.0) : 0.0, bytes);
  }
  return WriteIfOpen(stream, bytes);
}

template <class T>
void BindNumber(USLuaState& state, const char* readName, const char* writeName) {
  state
      .Method(
          readName, "Reads numbers, nil where the data ran out, and then gives the bytes read.",
          [](MOAIStream& self, size_t count, USLuaArgs rest) {
            return ReadNumbers(self, rest.state, count, [](size_t) { return &kNumberType<T>; });
          },
          Opt("count", 1), kUSLuaStack)
      .Returns("number...");
  state
      .Method(
          writeName, "Writes numbers, and gives the bytes written.",
          [](MOAIStream& self, USLuaArgs values) {
            if (values.count > 0 && values[0].GetType() != LUA_TNUMBER) {
              values.state.RefuseValue(values.first, "number");
            }
            return WriteNumbers(self, values, static_cast<size_t>(values.count),
                                [](size_t) { return &kNumberType<T>; });
          },
          "...")
      .Takes("...: number");
}

void SeekStream(MOAIStream& stream, double offset, int mode) {
  if (mode != SEEK_SET && mode != SEEK_CUR && mode != SEEK_END) {
    USRefuse<"stream.seekMode", "the mode must be SEEK_SET, SEEK_CUR or SEEK_END, got {}">(mode);
  }
  if (!stream.IsOpen()) return;
  const uint64_t origin =
      mode == SEEK_SET ? 0 : (mode == SEEK_CUR ? stream.GetCursor() : stream.GetLength());
  const double target = static_cast<double>(origin) + std::trunc(offset);
  if (target >= 0 && target < 0x1p63) stream.SetCursor(static_cast<uint64_t>(target));
}

std::optional<size_t> CopyStream(MOAIStream& stream, MOAIStream& source,
                                 std::optional<size_t> limit) {
  if (&source == &stream)
    USRefuse<"stream.copyToItself", "a stream cannot be copied into itself">();
  if (!stream.IsOpen()) return WriteIfOpen(stream, {});
  // Fixed now, since writing to a filter may lengthen the source beneath it.
  const uint64_t length = source.GetLength();
  const uint64_t rest = length - std::min(length, source.GetCursor());
  const size_t size = limit.value_or(std::min<uint64_t>(rest, SIZE_MAX));
  size_t copied = 0;
  while (copied < size) {
    const std::string piece = source.ReadBytes(std::min(kStreamPiece, size - copied));
    const size_t written = WriteIfOpen(stream, piece).value_or(0);
    copied += written;
    if (piece.empty() || written < piece.size()) break;
  }
  return copied;
}

}  // namespace

std::string MOAIStream::ReadBytes(size_t limit) {
  if (limit > tuff::kMaxDataSize) {
    const uint64_t length = GetLength();
    if (HasFailed()) return {};
    limit = std::min<uint64_t>(limit, length - std::min(length, GetCursor()));
    USCheckAllocation(static_cast<double>(limit), 1);
  }
  std::string bytes;
  while (bytes.size() < limit) {
    const size_t start = bytes.size();
    const size_t wanted = std::min(kStreamPiece, limit - start);
    bytes.resize(start + wanted);
    const size_t size = Read(bytes.data() + start, wanted);
    bytes.resize(start + size);
    if (size < wanted) return HasFailed() ? std::string() : bytes;
  }
  return bytes;
}

void MOAIStream::RegisterLuaClass(USLuaState& state) {
  state.Constant("SEEK_SET", SEEK_SET);
  state.Constant("SEEK_CUR", SEEK_CUR);
  state.Constant("SEEK_END", SEEK_END);
}

void MOAIStream::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIStream::Close>("close", "Completes the output, if any, and closes the stream.");
  state.Method<&MOAIStream::Flush>("flush", "Passes on what has been written so far.");
  state.Method(
      "getCursor", "The cursor's place; nothing when closed.",
      [](MOAIStream& self) {
        return self.IsOpen() ? std::optional(self.GetCursor()) : std::nullopt;
      },
      kUSLuaLeaf);
  state.Method(
      "getLength", "The number of bytes; nothing when closed.",
      [](MOAIStream& self) {
        return self.IsOpen() ? std::optional(self.GetLength()) : std::nullopt;
      },
      kUSLuaLeaf);
  state.Method<&SeekStream>("seek", "Moves the cursor, unless it would leave the stream.",
                            Opt("offset", 0), Opt("mode", SEEK_SET));

  state
      .Method(
          "read",
          "Reads a string, by default to the end, and gives its size; nil, 0 if there is none.",
          [](MOAIStream& self, std::optional<size_t> size, USLuaArgs rest) {
            const std::string bytes = self.ReadBytes(size.value_or(SIZE_MAX));
            return USLuaPushed{bytes.empty() ? rest.state.PushAll(nullptr, 0)
                                             : rest.state.PushAll(bytes, bytes.size())};
          },
          Opt("byteCount"), kUSLuaStack)
      .Returns("string?, integer");
  state.Method(
      "write", "Writes a string, or its first `size` bytes, and gives the bytes written.",
      [](MOAIStream& self, std::string_view bytes, std::optional<size_t> size) {
        return WriteIfOpen(self, bytes.substr(0, size.value_or(bytes.size())));
      },
      "bytes", Opt("size"));
  state.Method<&CopyStream>("writeStream", "Copies from another stream, by default to its end.",
                            "stream", Opt("size"));

  state
      .Method(
          "readFormat", "Reads the numbers of a format such as \"u8,s16,f\", then the bytes read.",
          [](MOAIStream& self, std::string_view format, USLuaArgs rest) {
            const NumberFormat types = ParseNumberFormat(format);
            return ReadNumbers(self, rest.state, types.size(), [&](size_t i) { return types[i]; });
          },
          "format", kUSLuaStack)
      .Returns("number...");
  state.Method(
      "writeFormat", "Writes numbers in a format, and gives the bytes written.",
      [](MOAIStream& self, std::string_view format, USLuaArgs values) {
        const NumberFormat types = ParseNumberFormat(format);
        return WriteNumbers(self, values, types.size(), [&](size_t i) { return types[i]; });
      },
      "format", "...");
  BindNumber<int8_t>(state, "read8", "write8");
  BindNumber<int16_t>(state, "read16", "write16");
  BindNumber<int32_t>(state, "read32", "write32");
  BindNumber<uint8_t>(state, "readU8", "writeU8");
  BindNumber<uint16_t>(state, "readU16", "writeU16");
  BindNumber<uint32_t>(state, "readU32", "writeU32");
  BindNumber<float>(state, "readFloat", "writeFloat");
  BindNumber<double>(state, "readDouble", "writeDouble");
}
