#include "Launch.h"

#include <cstdlib>

#include "Commands.h"
#include "Handover.h"
#include "HostError.h"
#include "Loop.h"
#include "PlayTools.h"
#include "platform/Interrupt.h"

namespace tuff::host {
namespace {

Launch gLaunch;

int RunCommandLine(const platform::Arguments& arguments, int earlierStarts) {
  std::vector<const char*> argv;
  argv.reserve(arguments.size());
  for (const std::string& argument : arguments) argv.push_back(argument.c_str());
  const int argc = static_cast<int>(argv.size());
  for (const Command& command : GetCommands()) {
    if (argc > 1 && arguments[1] == command.name) return command.run(argc - 1, &argv[1]);
  }
  std::variant<Options, int> parsed = ParseOptions(argc, argv.data());
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  platform::CatchInterrupts();
  const Options& options = std::get<Options>(parsed);
  if (options.headless) gLaunch.showDialog = nullptr;  // Nobody would be there to close it.
  PlayTools tools(options.tools, earlierStarts);
  try {
    return Play(options, tools);
  } catch (Handover& handover) {
    if (platform::IsInterrupted()) return platform::GetInterruptStatus();
    handover.starts = tools.GetStarts();
    throw;
  }
}

int RunOrHandOver(const platform::Arguments& arguments) {
  // The engine reports a missing sound card itself.
  if (!std::getenv("ALSOFT_LOGLEVEL")) platform::SetVariable("ALSOFT_LOGLEVEL", "0");
  try {
    return RunCommandLine(arguments, AcceptHandover());
  } catch (const Handover& handover) {
    handover.Run(arguments);
  }
}

}  // namespace

int Run(Launch launch, const platform::Arguments& arguments) {
  gLaunch = std::move(launch);
  try {
    return RunOrHandOver(arguments);
  } catch (const AlreadyRunning& error) {
    PrintError(error);
  } catch (const std::exception& error) {
    PrintError(error);
    ShowInDialog(error);
  }
  return EXIT_FAILURE;
}

const std::string& GetOwnLua() { return gLaunch.lua; }

void ShowInDialog(const std::exception& error) {
  if (gLaunch.showDialog) gLaunch.showDialog(error.what());
}

}  // namespace tuff::host
