#include "cli/case_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.h"
#include "compiler/faults.h"
#include "core/store/store.h"
#include "core/support/text.h"

namespace pith::cli {

void CaseOptions::declareFile(Arguments& arguments) {
  arguments.positional("FILE", file,
                       "A repro script, a dump, a log or a .pith file; - for standard input");
  arguments.option("--data", reading.dataFolder, "DIR", "Where the script's saved tensors are now");
  declareReading(arguments);
}

void CaseOptions::declareReading(Arguments& arguments) {
  arguments.flag("--trust", reading.trust,
                 "Allow calls, settings and variables that can load code or touch files");
  arguments.jsonFlag(json);
}

void CaseOptions::declare(Arguments& arguments) {
  declareFile(arguments);
  arguments.option("--graph", graph, "Which graph, from 1; by default the last complete one");
  declareDevice(arguments);
  arguments.option("--dtype", dtype, "DTYPE", "Use this in the place of float32, such as bfloat16");
  arguments.choice("--shapes", shapes, {"static", "dynamic"},
                   "Fix the symbolic sizes, or have PyTorch trace with symbols");
  declareContext(arguments);
}

void CaseOptions::declareDevice(Arguments& arguments) {
  arguments.choice("--device", device, {"cpu", "cuda"},
                   "Move the case to this device, for PyTorch");
}

void CaseOptions::declareContext(Arguments& arguments, std::vector<std::string>* backends) {
  const std::string help =
      fmt::format("{} or torch:NAME; by default the file's, else {}",
                  join(minifier::knownBackends(), ", "), minifier::kDefaultBackend);
  if (backends) {
    arguments.repeated("--backend", *backends, "B", help + ". Give several to cross them");
  } else {
    arguments.option("--backend", backend, "B", help);
  }
  arguments.repeated("--set", settings, "KEY=VALUE", "A setting of the compiler under test");
  arguments.repeated("--unset", unsettings, "KEY", "A setting to leave at its default");
  arguments.repeated("--env", variables, "NAME=VALUE", "A variable in its environment");
  arguments.flag("--sanitize", sanitizes,
                 "Have the cpu back end check every access and poison fresh buffers");
  arguments.option("--seed", seed, "Seeds the stand-in data");
  arguments.option("--inject", fault, "FAULT",
                   "Plant a fault in pith's compiler:\n" +
                       join(compiler::allFaults(), "\n", [](const compiler::FaultInfo& info) {
                         return fmt::format("  {}: {}", info.name, info.effect);
                       }));
}

Case CaseOptions::load() const { return loadGraph(true).content; }

FoundGraph CaseOptions::loadGraph(bool mustRun) const { return read(mustRun, note); }

void TestOptions::declareRunning(Arguments& arguments, std::vector<std::string>* pythons) {
  const std::string help =
      "The interpreter whose PyTorch is under test; by default $PITH_PYTHON, else the one that "
      "captured the file, else python3";
  if (pythons) {
    arguments.repeated("--python", *pythons, "PATH", help + ". Give several to compare them");
  } else {
    arguments.option("--python", python, "PATH", help);
  }
  arguments.repeated("--import", imports, "MODULE",
                     "A module or .py file that registers custom ops or a back end, or the .so "
                     "file of --backend plugin");
  arguments.option(
      "--timeout", timeout, "S",
      fmt::format("Seconds for one run; {} by default, 0 for no limit", minifier::kDefaultTimeout));
  arguments.bytes("--memory", memory, "Memory for one run, such as 4G");
}

void TestOptions::declareGpus(Arguments& arguments) {
  arguments.option("--gpus", gpus, "N|LIST",
                   "Spread the tests over so many GPUs, or over these: 2,3");
}

void TestOptions::declareJudging(Arguments& arguments, std::vector<std::string>* pythons) {
  declareRunning(arguments, pythons);
  arguments.option("--against", against, "B",
                   "The back end to compare with; by default ref, or torch:eager for PyTorch's");
  arguments.choice("--rule", rule, {"strict", "torch"}, "The accuracy rule; strict by default");
  arguments.option("--rtol", rtol, "X", "Use a plain relative tolerance instead");
  arguments.option("--atol", atol, "X", "Use a plain absolute tolerance instead");
  arguments.flag("--no-accuracy", skipsAccuracy, "Look for crashes only");
  arguments.choice("--fails-on", failsOn, minifier::failsOnWords(),
                   "Count this as the failure, and compare no results");
  arguments.option("--slower-than", slowerThan, "RATIO",
                   "Count taking this many times as long as --against as the failure");
}

void DatabaseOption::declare(Arguments& arguments) {
  arguments.option("--db", path, "PATH",
                   "The database; by default $PITH_DB, else pith/pith.db under $XDG_DATA_HOME");
}

std::string DatabaseOption::chosen() const { return path.empty() ? Store::defaultPath() : path; }

}  // namespace pith::cli
