#include "minifier/oracle/check_line.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/faults.h"
#include "compiler/target.h"
#include "core/formats/pith/text.h"
#include "core/support/text.h"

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
  if (isPlantable(subject.fault, wanted.backend)) add("--inject", subject.fault);
  if (isOurCompiler(wanted.backend) && subject.sanitizes) words.emplace_back("--sanitize");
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

std::string checkLine(const CaseRequest& subject, const TestRequest& test, const Context& loaded,
                      const Context& wanted) {
  return "pith check " + join(checkArguments(subject, test, loaded, wanted), " ", shellWord);
}

}  // namespace pith::minifier
