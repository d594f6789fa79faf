#pragma once

#include <string>

namespace tuff::host {

struct PackOptions {
  std::string game = ".";
  std::string output;
  std::string lua;
  std::string page;
  std::string target;  // "windows", "linux" or empty.
  bool standalone = false;
  bool web = false;
};

void Pack(const PackOptions& options);

}  // namespace tuff::host
