#include "minifier/reduce/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/formats/pith/text.h"
#include "core/formats/safety.h"
#include "core/support/text.h"
#include "minifier/oracle/plugin.h"

namespace pith::minifier {
namespace {

constexpr size_t kDetailLines = 40;

// The fence is longer than any run of backticks inside, so no text can end it.
std::string codeBlock(std::string_view text, std::string_view language = "") {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{}{}\n{}\n{}\n\n", fence, language, trim(text), fence);
}

std::string lastLines(std::string_view text) {
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  return join(std::span(lines).last(std::min(lines.size(), kDetailLines)), "\n");
}

std::string whatFails(const ReportFacts& facts) {
  const Context& context = facts.reduced.best.context();
  const Verdict& verdict = facts.reduced.verdict;
  std::string text = "## What fails\n\n";
  if (!context.fault.empty())
    text += fmt::format("**This fault was planted** with `--inject {}`. It is no real bug.\n\n",
                        context.fault);
  const std::string backend =
      verdict.signature.kind == "command" ? "" : "\nback end:  " + context.backend;
  text += codeBlock(fmt::format("{}{}\nsignature: {}\nversions:  {}", verdict.summary, backend,
                                verdict.signature.text(), facts.versions));
  if (const std::string rates = flakinessText(facts.reduced); !rates.empty())
    text += "**It is flaky:** " + rates + ".\n\n";
  if (!trim(verdict.detail).empty())
    text += "<details><summary>The end of the output</summary>\n\n" +
            codeBlock(lastLines(verdict.detail)) + "</details>\n\n";
  return text;
}

std::string howToReproduce(const ReportFacts& facts) {
  const Case& best = facts.reduced.best;
  std::string text = "## How to reproduce it\n\n";
  if (facts.reduced.verdict.signature.kind == "command") {
    text += fmt::format("Give `{}` to the test command:\n\n", facts.folder.confirmations[0].file) +
            codeBlock(graphListing(best.graph()));
  } else if (facts.folder.confirmations.back().file == "standalone.py") {
    text += "Run `python standalone.py`:\n\n" + codeBlock(facts.standalone, "python");
  } else {
    text +=
        fmt::format("Run `{}`:\n\n", facts.checkCommand) + codeBlock(graphListing(best.graph()));
  }
  for (const Confirmation& confirmation : facts.folder.confirmations) {
    if (confirmation.failsTheSameWay) {
      text += fmt::format("- `{}` fails the same way in a fresh process.\n", confirmation.file);
    } else {
      text += fmt::format("- `{}` does **not** show the failure in a fresh process:\n\n{}",
                          confirmation.file, codeBlock(confirmation.remark));
    }
  }
  return text + "\n";
}

std::string whatItNeeds(const Reduced& reduced) {
  const Findings& findings = reduced.findings;
  if (findings.needs.empty()) return "";
  std::string text =
      "## What it needs\n\nEach line comes from one change to the case above. It does not say that "
      "meeting the need is enough.";
  if (!findings.lastStage.empty())
    text += fmt::format(" To pass is to get through the stage that fails now ({}).",
                        findings.lastStage);
  text += "\n\n- " + join(findings.needs, "\n- ") + "\n\n";
  if (!findings.nearest) return text;
  return text +
         fmt::format("The nearest passing case, `passing.pith`, lacks only {}:\n\n",
                     findings.nearest->lesson.need) +
         codeBlock(graphListing(findings.nearest->content.graph()));
}

std::string sideFindings(const Reduced& reduced) {
  if (reduced.sideFindings.empty()) return "";
  std::string text =
      "\n## Other failures met on the way\n\nEach showed twice. Give its file to `pith "
      "shrink`.\n\n";
  for (size_t i = 0; i < reduced.sideFindings.size(); ++i)
    text += fmt::format("`{}`:\n\n{}", sideFindingPath(i),
                        codeBlock(reduced.sideFindings[i].verdict.summary));
  return text;
}

std::string whatWasRuledOut(const ReportFacts& facts) {
  const Case& best = facts.reduced.best;
  std::string text = fmt::format(
      "## What was ruled out\n\n{}"
      "- Once it had failed, {} took it from {} and {} of inputs to {} and {}.{}\n",
      facts.reduced.verdict.signature.kind == "command"
          ? ""
          : "- The reference runs this case, so the case itself is valid.\n",
      counted(facts.reduced.tests, "test"), counted(facts.start.graph().callCount(), "call"),
      byteText(facts.start.inputBytes()), counted(best.graph().callCount(), "call"),
      byteText(best.inputBytes()),
      facts.reduced.wasCutShort ? " The search was stopped early, so it may shrink further."
                                : " No further edit that was tried keeps the failure.");
  std::map<std::string, bool> isNeeded;
  for (const Case* subject : {&facts.start, &best})
    subject->graph().visitNested([&](const Node& node) {
      if (node.isCall()) isNeeded[node.target] = subject == &best;
    });
  std::vector<std::string> idle;
  for (const auto& [target, needed] : isNeeded)
    if (!needed) idle.push_back("`" + target + "`");
  if (!idle.empty())
    text += "- It needs none of these ops of the original: " + join(idle, ", ") + ".\n";
  return text;
}

}  // namespace

std::string sideFindingPath(size_t index) {
  return fmt::format("side-findings/{}.pith", index + 1);
}

std::string checkCommandFor(const Case& subject, const Verdict& failure,
                            const OracleOptions& options) {
  std::string command = "pith check case.pith";
  const std::string kind = failure.signature.kind;
  if (kind == kNonFiniteKind) command += " --fails-on nan";
  if (kind == "slow") command += fmt::format(" --slower-than {}", options.slowerThan);
  if (kind == kTimeoutKind)
    command += fmt::format(" --timeout {}", options.backends.limits.seconds);
  if (kind == kMismatchKind && options.rule.kind == AccuracyRule::Kind::Torch)
    command += " --rule torch";
  if (kind == kMismatchKind && options.rule.kind == AccuracyRule::Kind::Plain)
    command += fmt::format(" --rtol {} --atol {}", options.rule.rtol, options.rule.atol);
  if (!options.against.empty()) command += " --against " + shellWord(options.against);
  for (const std::string& imported : options.backends.imports)
    if (isPluginPath(imported)) command += " --import " + shellWord(imported);
  const bool needsTrust = std::ranges::any_of(
      subject.context().environment,
      [](const auto& variable) { return !isSafeVariable(variable.first, variable.second); });
  return command + (needsTrust ? " --trust" : "");
}

std::string flakinessText(const Reduced& reduced) {
  if (!reduced.firstRate.isFlaky()) return "";
  const auto share = [](const FailureRate& rate) {
    return fmt::format("{} of {} runs", rate.failures, rate.runs);
  };
  const std::string first = "when first measured, it showed in " + share(reduced.firstRate);
  return reduced.rate.runs == 0 ? first
                                : first + ", and this case shows it in " + share(reduced.rate);
}

std::string graphListing(const Graph& graph) {
  std::string text;
  for (const Node& node : graph.nodes()) text += printNode(graph, node) + "\n";
  return text + "return " + printArg(graph, graph.result()) + "\n";
}

std::string indentedListing(const Graph& graph) {
  return "    " + replaced(trim(graphListing(graph)), "\n", "\n    ");
}

std::string reportText(const ReportFacts& facts) {
  constexpr std::string_view kKinds[] = {"exception", "signal", "timeout", "mismatch",
                                         "nonfinite", "slow",   "command"};
  constexpr std::string_view kTitles[] = {
      "An exception", "A crash",  "A hang", "A wrong result", "A value that is not finite",
      "A slow run",   "A failure"};
  return fmt::format(
             "# {} from {}\n\n",
             kTitles[std::ranges::find(kKinds, facts.reduced.verdict.signature.kind) - kKinds],
             counted(facts.reduced.best.graph().callCount(), "call")) +
         whatFails(facts) + howToReproduce(facts) +
         (facts.folder.isConfirmed ? whatItNeeds(facts.reduced) + whatWasRuledOut(facts) : "") +
         sideFindings(facts.reduced);
}

}  // namespace pith::minifier
