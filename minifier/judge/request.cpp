#include "minifier/judge/request.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/faults.h"
#include "compiler/settings.h"
#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "core/ir/variants.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "minifier/judge/origin.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/plugin/library.h"

namespace pith::minifier {
namespace {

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
  if (name == compiler::kRefuseSetting || name == compiler::kAllowSetting) return name;
  return toolchainOf(backend).settingName(name, backend);
}

const FoundGraph& chooseGraph(const Document& document, std::optional<int64_t> number,
                              const std::string& file, const Notes& note) {
  const int64_t count = std::ssize(document.graphs);
  if (number && (*number < 1 || *number > count)) {
    throw InputError({file}, fmt::format("there is no graph {}; the file has {}", *number,
                                         counted(count, "graph")))
        .withHint("pith info lists them");
  }
  if (number) return document.graphs[*number - 1];
  const int64_t chosen = usualGraphOf(document);
  if (count > 1)
    note(fmt::format("using graph {} of {}; choose another with --graph", chosen, count));
  return document.graphs[chosen - 1];
}

// A number is so many of the visible devices, and anything with a comma is a list of devices.
std::vector<std::string> gpusNamed(const std::string& text) {
  constexpr int64_t kMostGpus = 64;
  const bool isList = contains(text, ",");
  const std::string listed = isList ? text : environmentVariable(kVisibleGpus);
  std::vector<std::string> gpus;
  for (const std::string_view gpu : split(listed, ','))
    if (!trim(gpu).empty()) gpus.emplace_back(trim(gpu));
  const int64_t count = isList ? std::ssize(gpus) : parseInteger(text).value_or(0);
  if (count < 1 || count > kMostGpus)
    throw InputError("--gpus takes a number of devices, or a list of them such as 2,3");
  for (int64_t i = 0; listed.empty() && i < count; ++i) gpus.push_back(std::to_string(i));
  if (std::ssize(gpus) < count)
    throw InputError(
        fmt::format("--gpus asks for {}, but {} shows {}", count, kVisibleGpus, gpus.size()));
  gpus.resize(count);
  return gpus;
}

}  // namespace

int workerCount(std::optional<int64_t> jobs, const std::vector<std::string>& gpus) {
  constexpr int64_t kMostWorkers = 256;
  if (jobs.value_or(0) > 0) return static_cast<int>(std::min(*jobs, kMostWorkers));
  return gpus.empty() ? coreCount() : static_cast<int>(gpus.size());
}

DType floatDtypeNamed(const std::string& name) {
  for (const DType dtype : {DType::F16, DType::BF16, DType::F32, DType::F64})
    if (name == shortName(dtype) || name == torchName(dtype)) return dtype;
  throw InputError(fmt::format("there is no float dtype named {}", pythonString(name)))
      .withHint("use float16, bfloat16, float32 or float64");
}

Context CaseRequest::withFlags(Context context) const {
  if (!backend.empty()) context.backend = backend;
  if (context.backend.empty()) context.backend = kDefaultBackend;
  if (!fault.empty()) {
    if (!canPlant(fault, context.backend)) {
      const std::string home = backendFor(compiler::canPlant(fault, compiler::Hardware::Cpu)
                                              ? compiler::Hardware::Cpu
                                              : compiler::Hardware::SimulatedGpu);
      throw InputError(
          fmt::format("--inject plants a fault in pith's compiler{}, but the back end is {}",
                      hardwareOf(context.backend) ? " for " + home : "", context.backend))
          .withHint("add --backend " + home);
    }
    context.fault = fault;
  }
  if (!canPlant(context.fault, context.backend)) context.fault.clear();
  for (const std::string& text : settings) {
    const auto [name, value] = splitAssignment(text, "--set");
    const std::string fullName = fullSettingName(name, context.backend);
    context.settings[fullName] =
        fullName == compiler::kRefuseSetting || fullName == compiler::kAllowSetting
            ? Arg::string(value)
            : settingValue(value);
  }
  if (sanitizes) {
    if (!hardwareOf(context.backend)) {
      throw InputError(
          fmt::format("--sanitize checks the code of pith's compiler, but the back end is {}",
                      context.backend))
          .withHint("add --backend cpu");
    }
    context.settings[std::string(compiler::kSanitizeSetting)] = Scalar(true);
  }
  for (const std::string& name : unsettings)
    context.settings.erase(fullSettingName(name, context.backend));
  for (const std::string& text : variables) {
    const auto [name, value] = splitAssignment(text, "--env");
    context.environment[name] = value;
  }
  // A name that is no back end is told when the case is run, which it may never be.
  const Toolchain* toolchain = findToolchain(context.backend);
  return toolchain ? toolchain->fitted(context) : context;
}

int64_t usualGraphOf(const Document& document) {
  int64_t number = std::ssize(document.graphs);
  while (number > 0 && !document.graphs[number - 1].missing.empty()) --number;
  return number > 0 ? number : std::ssize(document.graphs);
}

FoundGraph CaseRequest::read(bool mustRun, const Notes& note) const {
  return take(readDocument(file, reading), mustRun, note);
}

FoundGraph CaseRequest::take(const Document& document, bool mustRun, const Notes& note) const {
  std::ranges::for_each(document.notes, note);
  FoundGraph found = chooseGraph(document, graph, file, note);
  std::ranges::for_each(found.notes, note);
  if (!found.missing.empty()) {
    if (mustRun) throw Unsupported(found.missing);
    note(found.missing);
  }
  Case subject = found.content;
  if (found.plainStandIns || seed) subject = fitStandIns(subject, seed.value_or(0));
  if (!device.empty()) subject = onDevice(subject, device);
  if (!dtype.empty()) subject = withFloatsAs(subject, floatDtypeNamed(dtype));
  if (shapes == "static") subject = withStaticSizes(subject);
  Context context = withFlags(subject.context());
  // Otherwise a size that changes between calls would become symbolic.
  const Toolchain* toolchain = findToolchain(context.backend);
  if (shapes == "static" && subject.timesCalled() > 1 && toolchain &&
      toolchain->makesSizesSymbolic())
    context.settings[toolchain->settingName("dynamic", context.backend)] = Scalar(false);
  if (shapes == "dynamic") context.tracingMode = "symbolic";
  found.content = subject.with(context);
  return found;
}

JudgeOptions TestRequest::forJudge(const CaseRequest& subject) const {
  JudgeOptions options{.against = against,
                       .skipsAccuracy = skipsAccuracy,
                       .failsOn = failsOn,
                       .slowerThan = slowerThan};
  soughtProperty(options);  // Flags that do not go together are told here.
  const std::string preferred = python.empty() ? environmentVariable("PITH_PYTHON") : python;
  if (!preferred.empty()) options.running.python = preferred;
  if (const auto origin = originOf(subject.file);
      origin && (preferred.empty() || preferred == origin->python)) {
    options.running.python = origin->python;
    options.running.environment = origin->environment;
  }
  for (const std::string& module : imports)
    options.running.imports.push_back(
        module.ends_with(".py") || isPluginPath(module) ? absolutePath(module) : module);
  options.running.trust = subject.reading.trust;
  options.running.limits = {timeout.value_or(kDefaultTimeout), memory};
  if (!gpus.empty()) options.running.gpus = gpusNamed(gpus);
  if (rule == "torch") options.rule.kind = AccuracyRule::Kind::Torch;
  if (rtol || atol) options.rule = {AccuracyRule::Kind::Plain, rtol.value_or(0), atol.value_or(0)};
  return options;
}

}  // namespace pith::minifier
