#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/process/child.h"
#include "core/support/files.h"

namespace pith {

struct ProgramRun : Exit {
  nlohmann::json json() const { return nlohmann::json::parse(output); }
};

// A folder of its own in which to use the built program, with a database of its own.
class Workspace {
 public:
  ProgramRun pith(const std::vector<std::string>& args) const;
  Exit run(const std::string& program, const std::vector<std::string>& args) const;

  // Returns `name`, as the program is run in this folder.
  std::string write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const { return readFile(path(name)); }
  std::string path(const std::string& name) const { return folder_.file(name); }

 private:
  ScratchFolder folder_;
};

std::string projectFile(const std::string& path);
// Interpreters with torch 2.14.1 and 2.3.0. They throw if scripts/test has not provided them.
std::string currentPython();
std::string oldPython();

}  // namespace pith
