#include "cli/case_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.h"
#include "compiler/graph/faults.h"
#include "compiler/pipeline.h"
#include "core/formats/pith_text.h"
#include "core/ir/editor.h"
#include "core/ops/stand_ins.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

constexpr double kDefaultTimeout = 900;

std::pair<std::string, std::string> splitAssignment(const std::string& text,
                                                    std::string_view flag) {
  const size_t equals = text.find('=');
  if (equals == std::string::npos ||
      !std::ranges::all_of(split(std::string_view(text).substr(0, equals), '.'), isIdentifier)) {
    throw InputError(fmt::format("{} got {}", flag, pythonString(text)))
        .withHint(fmt::format("write {} NAME=VALUE", flag));
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

// A Python literal, or else plain text, so that strings need no second pair of quotes.
Arg settingValue(const std::string& text) {
  try {
    const Arg value = parseLiteral(text);
    return value.kind() == Arg::Kind::Name && !text.starts_with("torch.") ? Arg::string(text)
                                                                          : value;
  } catch (const InputError&) {
    return Arg::string(text);
  }
}

std::string fullSettingName(const std::string& name, const std::string& backend) {
  if (name == kRefuseSetting || name == kAllowSetting) return name;
  if (isPyTorchBackend(backend))
    return name.starts_with("torch.") ? name : "torch._inductor.config." + name;
  for (const std::string_view known :
       {kRefuseSetting, kAllowSetting, kInterpretSetting, kSanitizeSetting})
    if (name == known || "pith." + name == known) return std::string(known);
  throw InputError(fmt::format("the back end {} has no setting {}", backend, pythonString(name)))
      .withHint(
          "its settings are refuse=RULE,... or refuse=all, allow=RULE,..., interpret=STAGE, and "
          "sanitize=True");
}

const FoundGraph& chooseGraph(const Document& document, std::optional<int64_t> number,
                              const std::string& file) {
  const int64_t count = std::ssize(document.graphs);
  if (number && (*number < 1 || *number > count)) {
    throw InputError({file}, fmt::format("there is no graph {}; the file has {}", *number,
                                         counted(count, "graph")))
        .withHint("pith info lists them");
  }
  if (number) return document.graphs[*number - 1];
  int64_t chosen = count;
  while (chosen > 0 && !document.graphs[chosen - 1].missing.empty()) --chosen;
  if (chosen == 0) chosen = count;
  if (count > 1)
    note(fmt::format("using graph {} of {}; choose another with --graph", chosen, count));
  return document.graphs[chosen - 1];
}

Context contextWithFlags(Context context, const CaseOptions& options) {
  if (!options.backend.empty()) context.backend = options.backend;
  if (context.backend.empty()) context.backend = "cpu";
  if (!options.fault.empty()) {
    faultNamed(options.fault);
    if (context.backend != "cpu") {
      throw InputError(
          fmt::format("--inject plants a fault in pith's compiler, but the back end is {}",
                      context.backend))
          .withHint("add --backend cpu");
    }
    context.fault = options.fault;
  }
  if (context.backend != "cpu") context.fault.clear();
  faultNamed(context.fault);
  for (const std::string& text : options.settings) {
    const auto [name, value] = splitAssignment(text, "--set");
    const std::string fullName = fullSettingName(name, context.backend);
    context.settings[fullName] = fullName == kRefuseSetting || fullName == kAllowSetting
                                     ? Arg::string(value)
                                     : settingValue(value);
  }
  if (options.sanitizes) {
    if (context.backend != "cpu") {
      throw InputError(
          fmt::format("--sanitize checks the code of pith's compiler, but the back end is {}",
                      context.backend))
          .withHint("add --backend cpu");
    }
    context.settings[std::string(kSanitizeSetting)] = Scalar(true);
  }
  for (const std::string& name : options.unsettings)
    context.settings.erase(fullSettingName(name, context.backend));
  // A bad value is told here, and not by a test.
  if (context.backend == "cpu") static_cast<void>(CompilerSettings(context));
  for (const std::string& text : options.variables) {
    const auto [name, value] = splitAssignment(text, "--env");
    context.environment[name] = value;
  }
  return context;
}

}  // namespace

void CaseOptions::declareFile(Arguments& arguments) {
  arguments.positional("FILE", file,
                       "A repro script, a dump, a log or a .pith file; - for standard input");
  arguments.option("--data", reading.dataFolder, "DIR", "Where the script's saved tensors are now");
  declareReading(arguments);
}

void CaseOptions::declareReading(Arguments& arguments) {
  arguments.flag("--trust", reading.trust,
                 "Allow calls, settings and variables that can load code or touch files");
  arguments.flag("--json", json, "Print one JSON object");
}

void CaseOptions::declare(Arguments& arguments) {
  declareFile(arguments);
  arguments.option("--graph", graph, "Which graph, from 1; by default the last complete one");
  arguments.choice("--device", device, {"cpu"}, "Move a CUDA case to the CPU");
  declareContext(arguments);
}

Context CaseOptions::withFlags(Context context) const {
  return contextWithFlags(std::move(context), *this);
}

void CaseOptions::declareContext(Arguments& arguments) {
  arguments.option(
      "--backend", backend, "B",
      "ref, cpu, torch:eager, torch:inductor or torch:NAME; by default the file's, else cpu");
  arguments.repeated("--set", settings, "KEY=VALUE", "A setting of the compiler under test");
  arguments.repeated("--unset", unsettings, "KEY", "A setting to leave at its default");
  arguments.repeated("--env", variables, "NAME=VALUE", "A variable in its environment");
  arguments.flag("--sanitize", sanitizes,
                 "Have the cpu back end check every access and poison fresh buffers");
  arguments.option("--seed", seed, "Seeds the stand-in data");
  arguments.option(
      "--inject", fault, "FAULT",
      "Plant a fault in the cpu back end:\n" + join(allFaults(), "\n", [](const FaultInfo& info) {
        return fmt::format("  {}: {}", info.name, info.effect);
      }));
}

Case CaseOptions::load(bool mustRun) const { return loadGraph(mustRun).content; }

FoundGraph CaseOptions::loadGraph(bool mustRun) const {
  const Document document = readDocument(file, reading);
  notes(document.notes);
  FoundGraph found = chooseGraph(document, graph, file);
  notes(found.notes);
  if (!found.missing.empty()) {
    if (mustRun) throw Unsupported(found.missing);
    note(found.missing);
  }
  Case subject = found.content;
  if (found.plainStandIns || seed) subject = fitStandIns(subject, seed.value_or(0));
  if (!device.empty()) subject = onDevice(subject, device);
  found.content = subject.with(contextWithFlags(subject.context(), *this));
  return found;
}

void TestOptions::declareRunning(Arguments& arguments, std::vector<std::string>* pythons) {
  const std::string help =
      "The interpreter whose PyTorch is under test; by default $PITH_PYTHON, else python3";
  if (pythons) {
    arguments.repeated("--python", *pythons, "PATH", help + ". Give several to compare them");
  } else {
    arguments.option("--python", python, "PATH", help);
  }
  arguments.repeated("--import", imports, "MODULE",
                     "A module or .py file that registers custom ops or a back end");
  arguments.option(
      "--timeout", timeout, "S",
      fmt::format("Seconds for one run; {} by default, 0 for no limit", kDefaultTimeout));
  arguments.bytes("--memory", memory, "Memory for one run, such as 4G");
}

void TestOptions::declareJudging(Arguments& arguments, std::vector<std::string>* pythons) {
  declareRunning(arguments, pythons);
  arguments.option("--against", against, "B",
                   "The back end to compare with; by default ref, or torch:eager for PyTorch's");
  arguments.choice("--rule", rule, {"strict", "torch"}, "The accuracy rule; strict by default");
  arguments.option("--rtol", rtol, "X", "Use a plain relative tolerance instead");
  arguments.option("--atol", atol, "X", "Use a plain absolute tolerance instead");
  arguments.flag("--no-accuracy", skipsAccuracy, "Look for crashes only");
  arguments.choice("--fails-on", failsOn, {"nan"},
                   "Count a NaN or an infinity in a result as the failure");
  arguments.option("--slower-than", slowerThan, "RATIO",
                   "Count taking this many times as long as --against as the failure");
}

OracleOptions TestOptions::forOracle(const CaseOptions& subject) const {
  OracleOptions options{
      .against = against, .comparesResults = !skipsAccuracy, .failsOnNan = failsOn == "nan"};
  if (slowerThan && (*slowerThan <= 0 || !failsOn.empty()))
    throw InputError("--slower-than needs a ratio above 0, and does not go with --fails-on");
  options.slowerThan = slowerThan.value_or(0);
  const std::string preferred = python.empty() ? environmentVariable("PITH_PYTHON") : python;
  if (!preferred.empty()) options.backends.python = preferred;
  for (const std::string& module : imports)
    options.backends.imports.push_back(module.ends_with(".py") ? absolutePath(module) : module);
  options.backends.trust = subject.reading.trust;
  options.backends.limits = {timeout.value_or(kDefaultTimeout), memory};
  if (rule == "torch") options.rule.kind = AccuracyRule::Kind::Torch;
  if (rtol || atol) options.rule = {AccuracyRule::Kind::Plain, rtol.value_or(0), atol.value_or(0)};
  return options;
}

void DatabaseOption::declare(Arguments& arguments) {
  arguments.option("--db", path, "PATH",
                   "The database; by default $PITH_DB, else pith/pith.db under $XDG_DATA_HOME");
}

std::string DatabaseOption::chosen() const { return path.empty() ? Store::defaultPath() : path; }

}  // namespace pith
