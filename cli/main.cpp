#include <new>

#include "cli/command.h"
#include "cli/output.h"
#include "minifier/oracle/builtin_job.h"
#include "minifier/sweep/slurm.h"

namespace pith {
namespace {

int runProgram(int argc, char** argv) {
  if (argc == 2 && argv[1] == kJobCommand) {
    serveBuiltinJobs();
    return kDone;
  }
  if (argc == 3 && argv[1] == kSlurmTaskCommand) {
    serveSlurmTask(argv[2]);
    return kDone;
  }
  const CommandDef commands[] = {
      infoCommand(),    convertCommand(), runCommand(),    checkCommand(),   shrinkCommand(),
      captureCommand(), locateCommand(),  bisectCommand(), compileCommand(), benchCommand(),
      fuzzCommand(),    sweepCommand(),   importCommand(), diffCommand(),    reportCommand(),
      expectCommand(),  bucketsCommand(), pruneCommand(),  opsCommand(),     runsCommand(),
      showCommand(),    viewCommand(),    minifyCommand(),
  };
  return dispatch(commands, argc, argv);
}

}  // namespace
}  // namespace pith

int main(int argc, char** argv) {
  return pith::exitStatusOf([&] { return pith::runProgram(argc, argv); });
}
