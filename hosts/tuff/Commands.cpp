#include "Commands.h"

#include <aku_dev.h>

#include <array>
#include <cstdlib>

#include "Arguments.h"
#include "HostError.h"
#include "NewProject.h"
#include "Pack.h"
#include "TestCase.h"
#include "TestCommand.h"

namespace tuff::host {
namespace {

int RunNew(int argc, const char* const* argv) {
  std::string folder;
  CLI::App app("Makes a folder with a small game that runs.", "tuff new");
  app.add_option("name", folder, "The folder, which must be new or empty")->required();
  bool hasPlugin = false;
  app.add_flag("--plugin", hasPlugin, "Give it a prop and a deck in C++, and a CMakeLists.txt");
  if (const std::optional<int> status = ParseArguments(app, argc, argv)) return *status;
  MakeProject(folder, hasPlugin);
  return EXIT_SUCCESS;
}

int RunPack(int argc, const char* const* argv) {
  PackOptions options;
  CLI::App app("Checks a game's scripts, and makes a zip that tuff runs.", "tuff pack");
  app.add_option("game", options.game, "The game's folder; by default this one");
  app.add_option("-o,--output", options.output, "By default NAME.zip, NAME-web or NAME-SYSTEM")
      ->type_name("PATH");
  CLI::Option* standalone = app.add_flag("--standalone", options.standalone,
                                         "Make a folder with the engine and its libraries too");
  app.add_option("--target", options.target,
                 "Make that folder and a zip for windows or linux, named after the game's title")
      ->type_name("SYSTEM")
      ->check(CLI::IsMember({"windows", "linux"}).description(""))
      ->needs(standalone);
  CLI::Option* web = app.add_flag("--web", options.web, "Make a web site, as a folder and a zip")
                         ->excludes(standalone);
  app.add_option("--page", options.page, "The site's page, in place of the usual one")
      ->type_name("F.html")
      ->needs(web);
  AddLuaOption(app, options.lua);
  if (const std::optional<int> status = ParseArguments(app, argc, argv)) return *status;
  Pack(options);
  return EXIT_SUCCESS;
}

int RunTest(int argc, const char* const* argv) {
  TestOptions options;
  CLI::App app("Runs the MOAITest cases of a game, each in a fresh headless start of it.",
               "tuff test");
  app.add_option("game", options.game, "The game's folder or zip; by default this folder");
  app.add_option("--tests", options.folder, "The tests' folder; by default tests in the game's")
      ->type_name("DIR");
  app.add_option("--filter", options.filter, "Run only the cases with this in \"FILE: NAME\"")
      ->type_name("TEXT");
  app.add_flag("--update", options.update,
               "Write the reference pictures that are missing or differ");
  app.add_option("--junit", options.junitFile, "Also report in JUnit's XML")->type_name("F.xml");
  app.add_option("--timeout", options.timeLimit, "The seconds that a case may take; by default 120")
      ->type_name("N")
      ->check(CLI::PositiveNumber.description(""));
  AddLuaOption(app, options.lua);
  if (const std::optional<int> status = ParseArguments(app, argc, argv)) return *status;
  return RunTests(options);
}

int RunConsoleCommand(int argc, const char* const* argv) {
  int port = AKU_DEV_DEFAULT_PORT;
  CLI::App app("Runs Lua in a game that was started with --dev.", "tuff console");
  app.add_option("--port", port, "The game's port; by default 8833")
      ->type_name("N")
      ->check(CLI::Range(1, UINT16_MAX).description(""));
  if (const std::optional<int> status = ParseArguments(app, argc, argv)) return *status;
  Check(AKUDevRunConsole(port));
  return EXIT_SUCCESS;
}

constexpr auto kCommands = std::to_array<Command>({
    {"new", "Start a game", RunNew},
    {"pack", "Make a game ready to ship", RunPack},
    {"test", "Run a game's tests", RunTest},
    {"console", "Type Lua into a running game", RunConsoleCommand},
    {kTestCaseCommand, nullptr, PlayTestCase},
});

}  // namespace

std::span<const Command> GetCommands() { return kCommands; }

}  // namespace tuff::host
