#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/values.h"
#include "core/formats/input_files.h"
#include "core/ir/input_values.h"
#include "core/process/interrupt.h"

namespace pith::cli {
namespace {

struct RunOptions {
  CaseOptions subject;
  TestOptions test;
  std::string inputsFile;
  std::string outputsFile;
};

int runCase(const RunOptions& options) {
  for (const std::string& output : {options.inputsFile, options.outputsFile})
    refuseToReplaceInput(output, options.subject.file);
  refuseOneFileForBoth(options.inputsFile, options.outputsFile);
  const Case subject = options.subject.load();
  const Context& context = subject.context();
  if (!options.inputsFile.empty()) saveInputs(subject, makeInputs(subject), options.inputsFile);

  catchInterrupts();
  minifier::Oracle oracle(options.test.forOracle(options.subject));
  const minifier::Outcome outcome = oracle.tryRun(subject, {.wantsResults = true});
  const Verdict& verdict = outcome.verdict;
  if (!verdict.passed()) {
    printVerdict(verdict, context, options.subject.json);
    return exitStatusOf(verdict);
  }
  notes(verdict.notes);
  if (!context.fault.empty())
    note("these results come from a compiler with the planted fault " + context.fault);

  if (!options.outputsFile.empty()) saveOutputs(outcome.outputs, options.outputsFile);
  reportOutputs(outcome.outputs,
                options.subject.json ? verdictJson(verdict, context) : JsonOutput());
  return kDone;
}

}  // namespace

CommandDef runCommand() {
  return {"run", "What does it compute?", [](Arguments& arguments) {
            const auto options = std::make_shared<RunOptions>();
            options->subject.declare(arguments);
            options->test.declareRunning(arguments);
            arguments.option("--save-inputs", options->inputsFile, "F",
                             "Write the inputs as safetensors, by name");
            arguments.option("--save-outputs", options->outputsFile, "F",
                             "Write the outputs as safetensors, by position");
            arguments.example("pith run repro.py --backend ref --save-outputs out.safetensors");
            return [options] { return runCase(*options); };
          }};
}

}  // namespace pith::cli
