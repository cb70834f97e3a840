#include <new>

#include "cli/command.h"
#include "cli/output.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "minifier/oracle/builtin_job.h"

namespace pith {
namespace {

int runProgram(int argc, char** argv) {
  if (argc == 2 && argv[1] == kJobCommand) {
    serveBuiltinJobs();
    return kDone;
  }
  const CommandDef commands[] = {
      infoCommand(),   convertCommand(), runCommand(),    checkCommand(),
      shrinkCommand(), compileCommand(), benchCommand(),  opsCommand(),
      runsCommand(),   showCommand(),    minifyCommand(),
  };
  return dispatch(commands, argc, argv);
}

}  // namespace
}  // namespace pith

int main(int argc, char** argv) {
  using namespace pith;
  try {
    return runProgram(argc, argv);
  } catch (const InputError& error) {
    printError(error.location().text(), error.what(), error.hint());
    return kBadInput;
  } catch (const UserError& error) {
    printError("", error.what(), error.hint());
  } catch (const Interrupted&) {
    return kInterrupted;
  } catch (const std::bad_alloc&) {
    printError("", "out of memory");
  } catch (const InternalError& error) {
    printError("", error.frame() + ": " + error.what(),
               "this is a bug in pith; please report it with the input file");
  } catch (const std::exception& error) {
    printError("", error.what());
  }
  return kUntested;
}
