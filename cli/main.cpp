#include <new>

#include "cli/command.h"
#include "cli/output.h"
#include "minifier/oracle/builtin_job.h"

namespace pith {
namespace {

int runProgram(int argc, char** argv) {
  if (argc == 2 && argv[1] == kJobCommand) {
    serveBuiltinJobs();
    return kDone;
  }
  const CommandDef commands[] = {
      infoCommand(),    convertCommand(), runCommand(),    checkCommand(),   shrinkCommand(),
      captureCommand(), locateCommand(),  bisectCommand(), compileCommand(), benchCommand(),
      fuzzCommand(),    opsCommand(),     runsCommand(),   showCommand(),    minifyCommand(),
  };
  return dispatch(commands, argc, argv);
}

}  // namespace
}  // namespace pith

int main(int argc, char** argv) {
  return pith::exitStatusOf([&] { return pith::runProgram(argc, argv); });
}
