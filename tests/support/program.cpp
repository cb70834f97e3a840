#include "tests/support/program.h"

#include <stdexcept>

namespace pith {
namespace {

std::string requiredVariable(const char* name) {
  std::string value = environmentVariable(name);
  if (value.empty()) throw std::runtime_error(std::string(name) + " is not set; run scripts/test");
  return value;
}

}  // namespace

ProgramRun Workspace::pith(const std::vector<std::string>& args) const {
  return {run(PITH_PROGRAM, args)};
}

Exit Workspace::run(const std::string& program, const std::vector<std::string>& args) const {
  return runChild({program,
                   args,
                   {{"PITH_DB", path("pith.db")}, {"XDG_CACHE_HOME", path("cache")}},
                   folder_.path()});
}

std::string Workspace::write(const std::string& name, std::string_view text) const {
  writeFile(path(name), text);
  return name;
}

std::string projectFile(const std::string& path) { return PITH_SOURCE_DIR "/" + path; }
std::string currentPython() { return requiredVariable("PITH_TEST_PYTHON"); }
std::string oldPython() { return requiredVariable("PITH_TEST_PYTHON_OLD"); }

}  // namespace pith
