#include "TestCommand.h"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "Context.h"
#include "Files.h"
#include "Handover.h"
#include "Outputs.h"
#include "platform/Interrupt.h"

namespace tuff::host {
namespace {

std::vector<std::string> ListTestFiles(const std::filesystem::path& folder) {
  if (!is_directory(folder)) throw HostError("there is no folder {}", FromNative(folder));
  std::vector<std::string> files;
  // Subfolders are not searched: they hold modules for the tests to require.
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::directory_iterator(folder)) {
    const std::string name = FromNative(entry.path().filename());
    if (name.ends_with(".lua") && !name.starts_with('.')) files.push_back(name);
  }
  std::sort(files.begin(), files.end());
  return files;
}

void PrintResult(const TestResult& result) {
  fmt::print("{} {}: {}\n", result.failure.empty() ? "ok    " : "FAILED", result.file, result.name);
  if (result.failure.empty()) return;
  std::istringstream output(result.output);
  for (std::string line; std::getline(output, line);) fmt::print("       {}\n", line);
  fmt::print("       ({})\n", result.failure);
}

// XML has no way to write most control characters, or bytes that are not UTF-8.
std::string ToXmlText(const std::string& bytes) {
  std::wstring text = pugi::as_wide(bytes);
  std::erase_if(text, [](char32_t c) {
    // Where wchar_t has 16 bits, surrogates are valid in pairs, and as_utf8 drops the others.
    const bool isSurrogate = sizeof(wchar_t) > 2 && c >= 0xd800 && c < 0xe000;
    const bool isControl = c < ' ' && c != '\n' && c != '\t';
    return isSurrogate || isControl || c == 0xfffe || c == 0xffff || c > 0x10ffff;
  });
  return pugi::as_utf8(text);
}

void WriteJunit(const std::vector<TestResult>& results, size_t failures,
                const std::string& suiteName, const std::filesystem::path& path) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = ToXmlText(suiteName).c_str();
  suite.append_attribute("tests") = results.size();
  suite.append_attribute("failures") = failures;
  suite.append_attribute("errors") = 0;  // Schemas require it. Any case that fails is a failure.
  for (const TestResult& result : results) {
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("classname") = ToXmlText(result.file).c_str();
    node.append_attribute("name") = ToXmlText(result.name).c_str();
    node.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
    pugi::xml_node detail = node.append_child(result.failure.empty() ? "system-out" : "failure");
    if (!result.failure.empty()) detail.append_attribute("message") = result.failure.c_str();
    detail.text() = ToXmlText(result.output).c_str();
  }
  std::ostringstream text;
  document.save(text);
  WriteTextFile(path, text.str());
}

}  // namespace

int RunTests(TestOptions options) {
  const std::filesystem::path game = GetPlainPath(options.game);
  options.folder =
      FromNative(options.folder.empty() ? game / "tests" : GetPlainPath(options.folder));
  RequireReplaceable(ToNative(options.junitFile), kJunitOutput);
  {
    const Context context;
    ChooseLuaForGame(options.lua, options.game);
  }
  platform::CatchInterrupts();

  std::vector<TestResult> results;
  size_t failures = 0;
  for (const std::string& file : ListTestFiles(ToNative(options.folder))) {
    for (std::optional<int> next = 0; next && !platform::IsInterrupted();) {
      const TestRun run = RunTestCase(options, file, *next);
      next = run.nextCase;
      if (!run.result) continue;
      PrintResult(results.emplace_back(*run.result));
      failures += run.result->failure.empty() ? 0 : 1;
    }
  }
  if (!options.junitFile.empty())
    WriteJunit(results, failures, FromNative(game.filename()), GetPlainPath(options.junitFile));
  if (platform::IsInterrupted()) return platform::GetInterruptStatus();
  if (results.empty())
    throw HostError("no case in {}{}", options.folder,
                    options.filter.empty() ? "" : " passes the filter");
  fmt::print("{} passed, {} failed\n", results.size() - failures, failures);
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace tuff::host
