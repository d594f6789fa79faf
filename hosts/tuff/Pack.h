#pragma once

#include <string>

namespace tuff::host {

struct PackOptions {
  std::string game = ".";
  std::string output;
  std::string lua;
  std::string page;
  bool standalone = false;
  bool web = false;
};

void Pack(const PackOptions& options);

}  // namespace tuff::host
