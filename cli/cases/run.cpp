#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/values.h"
#include "cli/verdicts.h"
#include "core/formats/input_files.h"
#include "core/ir/calls.h"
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
  const Case last = onlyCall(subject, subject.timesCalled() - 1);
  if (subject.timesCalled() > 1) note("these are the inputs and results of the graph's last call");
  if (!options.inputsFile.empty()) saveInputs(last, makeInputs(last), options.inputsFile);

  catchInterrupts();
  minifier::Judge judge(options.test.forJudge(options.subject));
  const minifier::Outcome outcome = judge.tryRun(subject, {.wantsResults = true});
  const Verdict& verdict = outcome.verdict;
  if (!verdict.passed()) {
    printVerdict(verdict, context, options.subject.json);
    return exitStatusOf(verdict);
  }
  notes(verdict.notes);
  if (!context.fault.empty())
    note("these results come from a compiler with the planted fault " + context.fault);

  if (!options.outputsFile.empty()) saveOutputs(outcome.lastCall().outputs, options.outputsFile);
  reportOutputs(outcome.lastCall().outputs,
                options.subject.json ? minifier::verdictJson(verdict, context) : JsonOutput());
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
