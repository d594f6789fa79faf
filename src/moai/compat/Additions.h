#pragma once

// The parts of the module. Games test for names to learn the version, so a name that is added here
// must bring along whatever such a game goes on to use.
namespace tuff::compat {

void AddEarlierNames();  // Moai 0.x to 1.4
void AddLaterNames();    // Moai 1.6 and later
void AddMeshNames();     // Moai 1.6 and later
void AddTextNames();     // Both, for text
void AddBundledModules();
void ExplainLeftOutNames();

}  // namespace tuff::compat
