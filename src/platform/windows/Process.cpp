#include "platform/Process.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "platform/Folders.h"
#include "platform/Paths.h"
#include "platform/windows/Win32.h"

// These need windows.h before them.
#include <mmsystem.h>
#include <shellapi.h>

namespace tuff::platform {
namespace {

UINT gFormerCodePage = 0;

// Output is the same bytes as on other systems. A program without a console has no streams, and
// every write to them would fail.
void SetUpStandardStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0)
      std::freopen(GetNullDevice(), stream == stdin ? "r" : "w", stream);
    _setmode(_fileno(stream), _O_BINARY);
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  gFormerCodePage = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(gFormerCodePage); });
}

// The inverse of CommandLineToArgvW, for which backslashes are special only before a quote.
std::wstring JoinArguments(const Arguments& arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    line += line.empty() ? "\"" : " \"";
    size_t backslashes = 0;
    for (const char letter : argument) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return ToWide(line);
}

// The children in this job end when this process does, however that happens. What they start
// themselves is free to go on.
HANDLE GetChildrensJob() {
  static HANDLE job = [] {
    HANDLE created = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(created, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return created;
  }();
  return job;
}

// `output` takes the place of standard output and standard error, unless it is null.
HANDLE StartChild(const std::string& path, const Arguments& arguments, HANDLE output) {
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = output ? output : GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = output ? output : GetStdHandle(STD_ERROR_HANDLE);
  for (HANDLE stream : {start.hStdInput, start.hStdOutput, start.hStdError})
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION child{};
  if (const std::error_code error = ErrorUnless(
          CreateProcessW(ToSystemPath(path).c_str(), JoinArguments(arguments).data(), nullptr,
                         nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &start, &child)))
    throw std::system_error(error, "cannot start " + path);
  AssignProcessToJobObject(GetChildrensJob(), child.hProcess);
  ResumeThread(child.hThread);
  CloseHandle(child.hThread);
  return child.hProcess;
}

DWORD GetExitCode(HANDLE process) {
  DWORD code = EXIT_FAILURE;
  GetExitCodeProcess(process, &code);
  return code;
}

}  // namespace

Arguments SetUpProcess(int /*argc*/, char** /*argv*/) {
  SetUpStandardStreams();
  timeBeginPeriod(1);  // By default every wait, such as the mixer's, takes a multiple of 15.6 ms.
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  Arguments arguments;
  for (int index = 0; index < count; ++index) arguments.push_back(FromWide(words[index]));
  LocalFree(words);
  return arguments;
}

std::string GetExecutablePath() {
  return ResolveLinks(FromWide(ReadWideText(
      [](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); })));
}

// The C library's call also changes the system's copy, which children get.
void SetVariable(const char* name, const std::optional<std::string>& value) {
  if (_wputenv(ToWide(name + ('=' + value.value_or(""))).c_str()) != 0)
    throw std::system_error(errno, std::generic_category(), std::string("cannot set ") + name);
}

void RedirectUserData(const std::string& folder) { SetVariable("APPDATA", folder); }

// Windows cannot replace a process, so this one waits, and leaves Ctrl+C to the other.
void ReplaceProcess(const std::string& path, const Arguments& arguments) {
  std::fflush(nullptr);
  HANDLE child = StartChild(path, arguments, nullptr);
  SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
  WaitForSingleObject(child, INFINITE);
  std::exit(static_cast<int>(GetExitCode(child)));
}

ChildProcess::ChildProcess(const std::string& path, const Arguments& arguments,
                           const std::string& outputFile) {
  const OwnedHandle output = OpenShared(outputFile, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS, 0);
  if (const std::error_code error = ErrorUnless(output != nullptr))
    throw std::system_error(error, "cannot write " + outputFile);
  mHandle = ToNumber(StartChild(path, arguments, output.get()));
}

ChildProcess::~ChildProcess() {
  const OwnedHandle process(ToHandle(mHandle));
  if (mEnding) return;
  TerminateProcess(process.get(), EXIT_FAILURE);
  WaitForSingleObject(process.get(), INFINITE);
}

std::optional<ChildProcess::Ending> ChildProcess::Poll() {
  if (mEnding || WaitForSingleObject(ToHandle(mHandle), 0) != WAIT_OBJECT_0) return mEnding;
  const DWORD code = GetExitCode(ToHandle(mHandle));
  constexpr DWORD kFaultDigit = 0xC;  // A fault's code, such as 0xC0000005, starts with it.
  if (code >> 28U != kFaultDigit) return mEnding = Ending{static_cast<int>(code), {}};
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "a fault: 0x%08lX", code);
  return mEnding = Ending{EXIT_FAILURE, text.data()};
}

}  // namespace tuff::platform
