// pith-run: runs a package that `pith compile` wrote. It links neither LLVM nor Python.
#include <fmt/core.h>
#include <getopt.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/values.h"
#include "compiler/package/package.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"

namespace pith {
namespace {

constexpr std::string_view kUsage =
    R"(Runs a package that `pith compile -o` wrote. A package holds machine code: run only your own.

usage: pith-run PACKAGE [OPTION...]

  --inputs F        The inputs as safetensors, by name; by default those of the compiled case
  --save-outputs F  Write the outputs as safetensors, by position
  --save-state F    Write the inputs as the run left them, by name
  --json            Print one JSON object
)";

struct RunnerOptions {
  std::string package;
  std::string inputsFile;
  std::string outputsFile;
  std::string stateFile;
  bool json = false;
  bool wantsHelp = false;
};

RunnerOptions parseArguments(int argc, char** argv) {
  const option known[] = {{"inputs", required_argument, nullptr, 'i'},
                          {"save-outputs", required_argument, nullptr, 'o'},
                          {"save-state", required_argument, nullptr, 's'},
                          {"json", no_argument, nullptr, 'j'},
                          {"help", no_argument, nullptr, 'h'},
                          {}};
  const std::string hint = "pith-run --help lists the options";
  RunnerOptions options;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  for (int found = 0; (found = getopt_long(argc, argv, ":h", known, nullptr)) != -1;) {
    switch (found) {
      case 'i': options.inputsFile = optarg; break;
      case 'o': options.outputsFile = optarg; break;
      case 's': options.stateFile = optarg; break;
      case 'j': options.json = true; break;
      case 'h': options.wantsHelp = true; return options;
      case ':': throw InputError(fmt::format("{} needs a file", argv[optind - 1])).withHint(hint);
      default:
        throw InputError(fmt::format("there is no option {}", argv[optind - 1])).withHint(hint);
    }
  }
  if (optind + 1 != argc) throw InputError("name one package to run").withHint(hint);
  options.package = argv[optind];
  return options;
}

std::vector<Value> readInputs(const Package& package, const std::string& path) {
  if (path.empty()) {
    note("running on the inputs of the compiled case; give others with --inputs");
    return makeInputs(package.example);
  }
  std::map<std::string, Tensor> given;
  for (const auto& [name, tensor] : readSafetensors(path)) given.emplace(name, tensor);
  return inputsFor(package, given);
}

int runPackage(const RunnerOptions& options) {
  if (options.wantsHelp) {
    fmt::print("{}", kUsage);
    return kDone;
  }
  const Package package = readPackage(options.package);
  const std::vector<Value> inputs = readInputs(package, options.inputsFile);
  if (!package.fault.empty())
    note("these results come from a compiler with the planted fault " + package.fault);
  Executable compiled = load(package);
  std::vector<Value> outputs;
  try {
    outputs = compiled.run(inputs);
  } catch (const std::logic_error& error) {
    printError("", error.what());
    return kFailure;
  }
  if (!options.stateFile.empty()) saveInputs(package.example, inputs, options.stateFile);
  reportOutputs(outputs, options.outputsFile,
                options.json ? JsonOutput{{"status", "pass"}} : JsonOutput());
  return kDone;
}

}  // namespace
}  // namespace pith

int main(int argc, char** argv) {
  return pith::exitStatusOf([&] { return pith::runPackage(pith::parseArguments(argc, argv)); });
}
