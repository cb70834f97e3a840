#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/formats/safetensors.h"
#include "core/ir/input_values.h"
#include "core/process/interrupt.h"
#include "core/support/text.h"

namespace pith {
namespace {

struct RunOptions {
  CaseOptions subject;
  TestOptions test;
  std::string inputsFile;
  std::string outputsFile;
};

void collect(const std::string& name, const Value& value, std::vector<NamedTensor>& tensors) {
  if (value.isTuple()) {
    for (size_t i = 0; i < value.items().size(); ++i)
      collect(fmt::format("{}.{}", name, i), value.items()[i], tensors);
  } else if (!value.isNone()) {
    tensors.push_back({name, value.asTensor()});
  }
}

void saveInputs(const Case& subject, const std::string& path) {
  const std::vector<Value> values = makeInputs(subject);
  std::vector<NamedTensor> tensors;
  const Value* value = values.data();
  for (const Node* source : subject.graph().sources()) collect(source->name, *value++, tensors);
  writeSafetensors(path, tensors);
}

std::string firstElements(const Tensor& tensor) {
  constexpr int64_t kShown = 6;
  std::vector<std::string> texts;
  for (int64_t i = 0; i < std::min(tensor.count(), kShown); ++i) {
    const Scalar value = tensor.get(unravel(i, tensor.sizes()));
    texts.push_back(value.isExact() ? std::to_string(value.integer())
                                    : fmt::format("{:.6g}", value.real()));
    if (isComplex(tensor.dtype())) texts.back() += fmt::format("{:+.6g}j", value.imag());
  }
  if (tensor.count() > kShown) texts.emplace_back("...");
  return "[" + join(texts, ", ") + "]";
}

int runCase(const RunOptions& options) {
  const Case subject = options.subject.load();
  const Context& context = subject.context();
  if (!options.inputsFile.empty()) saveInputs(subject, options.inputsFile);

  catchInterrupts();
  Oracle oracle(options.test.forOracle(options.subject));
  Outcome outcome;
  const Verdict verdict = verdictOf([&] {
    outcome = oracle.backendOf(subject).run(subject, {.wantsResults = true});
    return oracle.blame(subject, outcome.verdict);
  });
  if (!verdict.passed()) {
    printVerdict(verdict, context, options.subject.json);
    return exitStatusOf(verdict);
  }
  notes(verdict.notes);
  if (!context.fault.empty())
    note("these results come from a compiler with the planted fault " + context.fault);

  std::vector<NamedTensor> outputs;
  for (size_t i = 0; i < outcome.outputs.size(); ++i)
    collect(std::to_string(i), outcome.outputs[i], outputs);
  if (!options.outputsFile.empty()) writeSafetensors(options.outputsFile, outputs);
  JsonOutput json = verdictJson(verdict, context);
  json["outputs"] = JsonOutput::array();
  for (const auto& [name, tensor] : outputs) {
    json["outputs"].push_back(
        {{"name", name}, {"dtype", torchName(tensor.dtype())}, {"shape", tensor.sizes()}});
    if (!options.subject.json)
      say(fmt::format("{}: {}{} {}", name, shortName(tensor.dtype()), listText(tensor.sizes()),
                      firstElements(tensor)));
  }
  if (options.subject.json) printJson(json);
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
            return [options] { return runCase(*options); };
          }};
}

}  // namespace pith
