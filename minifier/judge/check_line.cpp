#include "minifier/judge/check_line.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/formats/safety.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/judge/origin.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/plugin/library.h"

namespace pith::minifier {

std::vector<std::string> checkArguments(const CaseRequest& subject, const TestRequest& test,
                                        const Context& loaded, const Context& wanted) {
  std::vector<std::string> words = {subject.file.starts_with('-') ? "./" + subject.file
                                                                  : subject.file};
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {flag, value});
  };
  const auto addNumber = [&](const char* flag, const auto& number) {
    if (number) add(flag, fmt::format("{}", *number));
  };
  addNumber("--graph", subject.graph);
  addNumber("--seed", subject.seed);
  add("--data", subject.reading.dataFolder);
  add("--device", subject.device);
  add("--dtype", subject.dtype);
  add("--shapes", subject.shapes);
  add("--backend", wanted.backend == loaded.backend ? subject.backend : wanted.backend);
  if (subject.reading.trust) words.emplace_back("--trust");
  if (canPlant(subject.fault, wanted.backend)) add("--inject", subject.fault);
  if (hardwareOf(wanted.backend) && subject.sanitizes) words.emplace_back("--sanitize");
  for (const std::string& setting : subject.settings) add("--set", setting);
  for (const std::string& name : subject.unsettings) add("--unset", name);
  for (const auto& [name, value] : loaded.settings)
    if (!wanted.settings.contains(name)) add("--unset", name);
  for (const auto& [name, value] : wanted.settings) {
    const auto before = loaded.settings.find(name);
    if (before == loaded.settings.end() || before->second != value)
      add("--set",
          name + "=" + (value.kind() == Arg::Kind::String ? value.text() : printArg(value)));
  }
  for (const std::string& variable : subject.variables) add("--env", variable);

  add("--python", test.python);
  for (const std::string& module : test.imports) add("--import", module);
  add("--against", test.against);
  if (test.rule != TestRequest().rule) add("--rule", test.rule);
  addNumber("--rtol", test.rtol);
  addNumber("--atol", test.atol);
  addNumber("--timeout", test.timeout);
  if (test.memory > 0) add("--memory", std::to_string(test.memory));
  addNumber("--slower-than", test.slowerThan);
  add("--fails-on", test.failsOn);
  if (test.skipsAccuracy) words.emplace_back("--no-accuracy");
  return words;
}

std::vector<std::string> checkArgumentsOfResult(const Case& best, TestRequest test) {
  CaseRequest subject{.file = "case.pith"};
  subject.reading.trust = std::ranges::any_of(best.context().environment, [](const auto& variable) {
    return !isSafeVariable(variable.first, variable.second);
  });
  test.python.clear();
  std::erase_if(test.imports, std::not_fn(isPluginPath));
  for (std::string& library : test.imports) library = absolutePath(library);
  return checkArguments(subject, test, best.context(), best.context());
}

std::vector<std::string> checkArgumentsOfCaptured(const std::string& file, TestRequest test) {
  CaseRequest subject{.file = file};
  const Origin origin = originOf(file).value_or(Origin());
  if (test.python.empty() || test.python == origin.python) {
    test.python = origin.python;
    for (const auto& [name, value] : origin.environment)
      subject.variables.push_back(fmt::format("{}={}", name, value));
  }
  return checkArguments(subject, test, {}, {});
}

std::string checkLine(const std::vector<std::string>& arguments) {
  return "pith check " + join(arguments, " ", shellWord);
}

}  // namespace pith::minifier
