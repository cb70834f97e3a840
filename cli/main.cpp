#include "cli/command.h"
#include "cli/output.h"
#include "core/process/tidy_exit.h"
#include "core/support/scratch.h"
#include "minifier/programs/call_judge.h"
#include "minifier/sweep/slurm.h"
#include "minifier/toolchains/builtin/job_server.h"

namespace pith::cli {
namespace {

int runProgram(int argc, char** argv) {
  enableTidyExit(argc, argv);
  if (argc == 2 && argv[1] == minifier::kJobCommand) {
    minifier::serveBuiltinJobs();
    return kDone;
  }
  if (argc == 2 && argv[1] == minifier::kCallJudgeCommand) {
    minifier::serveCallJudge();
    return kDone;
  }
  if (argc == 3 && argv[1] == minifier::kSlurmTaskCommand) {
    minifier::serveSlurmTask(argv[2]);
    return kDone;
  }
  const CommandDef commands[] = {
      infoCommand(),    convertCommand(), runCommand(),    checkCommand(),   shrinkCommand(),
      captureCommand(), locateCommand(),  bisectCommand(), compileCommand(), benchCommand(),
      fuzzCommand(),    sweepCommand(),   importCommand(), diffCommand(),    reportCommand(),
      expectCommand(),  bucketsCommand(), pruneCommand(),  opsCommand(),     runsCommand(),
      showCommand(),    viewCommand(),    minifyCommand(), doctorCommand(),  completionCommand(),
  };
  // For the build, and for the scripts that `pith completion` prints.
  if (argc == 2 && argv[1] == std::string_view("__manual")) {
    say(manualPage(helpOf(commands)));
    return kDone;
  }
  if (argc > 2 && argv[1] == std::string_view("__complete")) {
    for (const std::string& word : completions(helpOf(commands), {argv + 2, argv + argc}))
      say(word);
    return kDone;
  }
  removeAbandonedScratch();
  return dispatch(commands, argc, argv);
}

}  // namespace
}  // namespace pith::cli

int main(int argc, char** argv) {
  return pith::cli::exitStatusOf([&] { return pith::cli::runProgram(argc, argv); });
}
