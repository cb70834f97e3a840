#include "minifier/diagnose/locate.h"

#include <fmt/core.h>

#include <fstream>

#include "cli/case_options.h"
#include "cli/verdicts.h"
#include "core/ops/infer/infer.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

struct LocateOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
};

std::string namesText(const std::vector<std::string>& names) {
  constexpr size_t kMostNames = 12;
  if (names.size() <= kMostNames) return join(names, ", ");
  return fmt::format("{} other calls", names.size());
}

std::string explanation(const minifier::Located& found) {
  switch (found.blame) {
    case minifier::Blame::Itself:
      return "It fails by itself, given the reference's values of its operands.";
    case minifier::Blame::Together:
      return fmt::format("It {}fails when it is compiled with {}.",
                         found.passesAlone ? "passes by itself, and " : "",
                         namesText(found.others));
    case minifier::Blame::Amplifies: break;
  }
  return "It is right for the operands that it is given, and only amplifies a small earlier error" +
         (found.others.empty() ? "." : ", which is largest in " + found.others[0] + ".");
}

// Quotes the file only if its line still is that of the node.
std::string sourceLine(const std::string& file, const Node& node) {
  constexpr size_t kLongestLine = 400;
  if (file == "-" || !isRegularFile(file) || node.line <= 0) return "";
  std::ifstream stream(file);
  std::string line;
  for (int number = 0; number < node.line && stream; ++number) std::getline(stream, line);
  const std::string_view text = stream ? trim(line) : "";
  if (text.starts_with(node.name + " =") || text.starts_with(node.name + ":"))
    return text.size() <= kLongestLine ? fmt::format("    {}\n", text) : "";
  return file.ends_with(".pith") ? "That line is in the file that this case was made from.\n" : "";
}

int locateFailure(const LocateOptions& options) {
  const Stopwatch watch;
  const Case subject = options.subject.load();
  Store store(options.database.chosen());
  catchInterrupts();
  minifier::TestPool pool(options.test.forJudge(options.subject), 1, subject);
  const minifier::FirstFailure failure = minifier::findFailure(
      subject, pool, {.seed = static_cast<uint64_t>(options.subject.seed.value_or(0))});
  const int64_t run = store.beginRun("locate", options.subject.file);
  const int64_t result =
      store.addResult(run, options.subject.file, failure.content, failure.verdict);
  if (!failure.isFound) {
    store.finishRun(run, watch.seconds());
    printVerdict(failure.verdict, subject.context(), options.subject.json);
    return failure.verdict.passed() ? kFailure : kUntested;
  }
  notes(failure.verdict.notes);

  const minifier::Located found = minifier::locate(failure, pool);
  const Node& node = failure.content.graph().node(found.node);
  const std::string text = fmt::format(
      "{}{}: {}\n{}{}{}", describe(node), plantedMark(subject.context().fault), found.what,
      sourceLine(options.subject.file, node), explanation(found),
      found.hidesFromProbes
          ? "\nReturning the values before it hides the failure, so those were not compared."
          : "");
  store.addDiagnosis(result, {.cause = text, .node = node.name, .errors = found.errors});
  store.finishRun(run, watch.seconds());
  if (!options.subject.json) {
    say(text);
    return kDone;
  }
  constexpr std::string_view kBlames[] = {"itself", "together", "amplifies"};
  JsonOutput json = {{"node", node.name},
                     {"op", node.target},
                     {"line", node.line},
                     {"error", found.what},
                     {"blame", kBlames[static_cast<int>(found.blame)]},
                     {"others", found.others},
                     {"hides_from_probes", found.hidesFromProbes}};
  json.update(minifier::verdictJson(failure.verdict, subject.context()));
  printJson(json);
  return kDone;
}

}  // namespace

CommandDef locateCommand() {
  return {"locate", "Which value goes wrong first?", [](Arguments& arguments) {
            const auto options = std::make_shared<LocateOptions>();
            options->subject.declare(arguments);
            options->test.declareJudging(arguments);
            options->database.declare(arguments);
            arguments.example("pith locate repro.py --python venv/bin/python");
            return [options] { return locateFailure(*options); };
          }};
}

}  // namespace pith::cli
