// pith-run: runs a package that `pith compile` wrote. It links neither LLVM nor Python.
#include <fmt/core.h>
#include <getopt.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/values.h"
#include "compiler/device/device.h"
#include "compiler/package/package.h"
#include "core/compare/with_reference.h"
#include "core/formats/input_files.h"
#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "core/support/version.h"

namespace pith::cli {
namespace {

constexpr std::string_view kUsage =
    R"(Runs a package that `pith compile -o` wrote. A package holds machine code: run only your own.

usage: pith-run PACKAGE [OPTION...]

  --inputs F        The inputs as safetensors, by name; by default those of the compiled case
  --save-outputs F  Write the outputs as safetensors, by position
  --save-state F    Write the inputs as the run left them, by name
  --check CASE      Run on the inputs of this .pith file, and compare with the reference on its graph
  --time            Repeat the run for a second, and give the median time; files are of the first
  --simulate        Run a package for a GPU on the simulator
  --json            Print one JSON object
  --version         Print the version

Example:
  pith-run model.pithpkg --inputs in.safetensors --save-outputs out.safetensors
)";

struct RunnerOptions {
  std::string package;
  std::string inputsFile;
  std::string outputsFile;
  std::string stateFile;
  std::string caseFile;
  bool times = false;
  bool simulates = false;
  bool json = false;
  std::string answer;  // To --help or --version.
};

// A second name, or an empty one from a variable that is not set, would lose a file in silence.
void nameFile(std::string& file, std::string_view flag, const char* name) {
  if (!file.empty()) throw InputError(fmt::format("{} is given twice", flag));
  file = name;
  if (file.empty()) throw InputError(fmt::format("{} needs a file", flag));
}

RunnerOptions parseArguments(int argc, char** argv) {
  const option known[] = {{"inputs", required_argument, nullptr, 'i'},
                          {"save-outputs", required_argument, nullptr, 'o'},
                          {"save-state", required_argument, nullptr, 's'},
                          {"check", required_argument, nullptr, 'c'},
                          {"time", no_argument, nullptr, 't'},
                          {"simulate", no_argument, nullptr, 'S'},
                          {"json", no_argument, nullptr, 'j'},
                          {"help", no_argument, nullptr, 'h'},
                          {"version", no_argument, nullptr, 'v'},
                          {}};
  const std::string hint = "pith-run --help lists the options";
  RunnerOptions options;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  for (int found = 0; (found = getopt_long(argc, argv, ":h", known, nullptr)) != -1;) {
    switch (found) {
      case 'i': nameFile(options.inputsFile, "--inputs", optarg); break;
      case 'o': nameFile(options.outputsFile, "--save-outputs", optarg); break;
      case 's': nameFile(options.stateFile, "--save-state", optarg); break;
      case 'c': nameFile(options.caseFile, "--check", optarg); break;
      case 't': options.times = true; break;
      case 'S': options.simulates = true; break;
      case 'j': options.json = true; break;
      case 'h': return {.answer = std::string(trim(kUsage))};
      case 'v': return {.answer = nameAndVersion()};
      case ':': throw InputError(fmt::format("{} needs a file", argv[optind - 1])).withHint(hint);
      default:
        throw InputError(fmt::format("there is no option {}", argv[optind - 1])).withHint(hint);
    }
  }
  if (optind + 1 != argc) throw InputError("name one package to run").withHint(hint);
  if (options.times && options.simulates)
    throw InputError("a simulation has no timing to give").withHint("leave out --time");
  if (!options.caseFile.empty() &&
      (options.times || !(options.inputsFile + options.outputsFile + options.stateFile).empty()))
    throw InputError("--check goes only with --simulate and --json");
  options.package = argv[optind];
  return options;
}

std::vector<Value> readInputs(const compiler::Package& package, const std::string& path) {
  if (path.empty()) {
    note("running on the inputs of the compiled case; give others with --inputs");
    return makeInputs(package.example);
  }
  std::map<std::string, Tensor> given;
  for (const auto& [name, tensor] : readSafetensors(path)) given.emplace(name, tensor);
  return compiler::inputsFor(package, given);
}

int check(compiler::Executable& compiled, const std::string& device, const RunnerOptions& options) {
  const Case subject = parseCase(readFile(options.caseFile));
  const Verdict verdict = compareWithReference(subject, [&](const std::vector<Value>& inputs) {
    // A GPU runs a recording from the second time on, and that is checked too.
    if (device != "cpu" && !options.simulates) compiled.run(copyValues(inputs));
    return compiled.run(inputs);
  });
  if (options.json) {
    printJson(
        {{"status", nameOf(verdict.status)}, {"message", verdict.summary}, {"device", device}});
  } else {
    say(fmt::format("{} on {}: {}", nameOf(verdict.status), device, verdict.summary));
  }
  return verdict.passed() ? kDone : kFailure;
}

// The package has run on these inputs once already.
int timeRuns(compiler::Executable& compiled, const std::vector<Value>& inputs,
             const std::string& device, bool asJson) {
  std::vector<double> times;
  for (const Stopwatch total; times.size() < 3 || total.seconds() < 1;) {
    const std::optional<compiler::DeviceTiming> onGpu = compiled.repeatLastRun();
    const Stopwatch watch;
    if (!onGpu) compiled.run(inputs);
    times.push_back(onGpu ? onGpu->seconds : watch.seconds());
  }
  std::ranges::sort(times);
  const double median = times[times.size() / 2];
  if (asJson) {
    printJson({{"status", "pass"}, {"run_seconds", median}, {"device", device}});
  } else {
    say(fmt::format("runs in {} on {} (median of {})", secondsText(median), device, times.size()));
  }
  return kDone;
}

int runPackage(const RunnerOptions& options) {
  if (!options.answer.empty()) {
    say(options.answer);
    return kDone;
  }
  // --save-state may well name the file of --inputs.
  refuseToReplaceInput(options.outputsFile, options.inputsFile);
  for (const std::string& output : {options.outputsFile, options.stateFile})
    refuseToReplaceInput(output, options.package);
  refuseOneFileForBoth(options.outputsFile, options.stateFile);
  const compiler::Package package = compiler::readPackage(options.package);
  if (!package.fault.empty())
    note("these results come from a compiler with the planted fault " + package.fault);
  compiler::Executable compiled =
      options.simulates ? compiler::loadSimulated(package) : load(package);
  const std::string device = options.simulates  ? "simulation"
                             : package.plan.gpu ? compiler::gpuName()
                                                : "cpu";
  if (options.simulates) note("this is a simulation on the CPU, and no run on a GPU");
  try {
    if (!options.caseFile.empty()) return check(compiled, device, options);
    const std::vector<Value> inputs = readInputs(package, options.inputsFile);
    const std::vector<Value> outputs = compiled.run(inputs);
    // Before any further run, which would write to the inputs again.
    if (!options.stateFile.empty()) saveInputs(package.example, inputs, options.stateFile);
    if (!options.outputsFile.empty()) saveOutputs(outputs, options.outputsFile);
    if (options.times) return timeRuns(compiled, inputs, device, options.json);
    reportOutputs(outputs, options.json ? JsonOutput{{"status", "pass"}} : JsonOutput());
    return kDone;
  } catch (const std::logic_error& error) {
    printError("", error.what());
    return kFailure;
  }
}

}  // namespace
}  // namespace pith::cli

int main(int argc, char** argv) {
  return pith::cli::exitStatusOf(
      [&] { return pith::cli::runPackage(pith::cli::parseArguments(argc, argv)); });
}
