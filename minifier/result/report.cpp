#include "minifier/result/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/formats/pith/text.h"
#include "core/ir/calls.h"
#include "core/support/text.h"
#include "minifier/judge/check_line.h"

namespace pith::minifier {
namespace {

constexpr size_t kDetailLines = 40;

// The fence is longer than any run of backticks inside, so no text can end it.
std::string lastLines(std::string_view text) {
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  return join(std::span(lines).last(std::min(lines.size(), kDetailLines)), "\n");
}

std::string whatFails(const Result& result) {
  const Context& context = result.reduced.best.context();
  const Verdict& verdict = result.reduced.verdict;
  std::string text = "## What fails\n\n";
  if (!context.fault.empty())
    text += fmt::format("**This fault was planted** with `--inject {}`. It is no real bug.\n\n",
                        context.fault);
  const std::string backend =
      !traitsOf(verdict).runsBackend ? "" : "\nback end:  " + context.backend;
  text += codeBlock(fmt::format("{}{}\nsignature: {}\nversions:  {}", verdict.summary, backend,
                                verdict.signature.text(), result.versions));
  if (const std::string rates = flakinessText(result.reduced); !rates.empty())
    text += "**It is flaky:** " + rates + ".\n\n";
  if (!trim(verdict.detail).empty())
    text += "<details><summary>The end of the output</summary>\n\n" +
            codeBlock(lastLines(verdict.detail)) + "</details>\n\n";
  return text;
}

std::string howToReproduce(const Result& result, const std::string& standalone) {
  const Case& best = result.reduced.best;
  std::string text = "## How to reproduce it\n\n";
  if (!traitsOf(result.reduced.verdict).runsBackend) {
    text += fmt::format("Give `{}` to the test command:\n\n", result.confirmations[0].file) +
            codeBlock(caseListing(best));
  } else if (result.confirmations.back().file == "standalone.py") {
    text += "Run `python standalone.py`:\n\n" + codeBlock(standalone, "python");
  } else {
    text += fmt::format("Run `{}`:\n\n", checkLine(result.checkArguments)) +
            codeBlock(caseListing(best));
  }
  for (const Confirmation& confirmation : result.confirmations) {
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
  const Explanation& found = reduced.explanation;
  if (found.needs.empty()) return "";
  std::string text =
      "## What it needs\n\nEach line comes from one change to the case above. It does not say that "
      "meeting the need is enough.";
  if (!found.lastStage.empty())
    text +=
        fmt::format(" To pass is to get through the stage that fails now ({}).", found.lastStage);
  text += "\n\n- " + join(found.needs, "\n- ") + "\n\n";
  if (!found.nearest) return text;
  return text +
         fmt::format("The nearest passing case, `passing.pith`, lacks only {}:\n\n",
                     found.nearest->need.what) +
         codeBlock(caseListing(found.nearest->content));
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

std::string whatWasRuledOut(const Result& result) {
  const Case& best = result.reduced.best;
  std::string text = fmt::format(
      "## What was ruled out\n\n{}"
      "- Once it had failed, {} took it from {} and {} of inputs to {} and {}.{}\n",
      !traitsOf(result.reduced.verdict).runsBackend
          ? ""
          : "- The reference runs this case, so the case itself is valid.\n",
      counted(result.reduced.tests, "test"), counted(result.start.graph().callCount(), "call"),
      byteText(result.start.inputBytes()), counted(best.graph().callCount(), "call"),
      byteText(best.inputBytes()),
      result.reduced.wasCutShort ? " The search was stopped early, so it may shrink further."
                                 : " No further edit that was tried keeps the failure.");
  std::map<std::string, bool> isNeeded;
  for (const Case* subject : {&result.start, &best})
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

std::string codeBlock(std::string_view text, std::string_view language) {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{}{}\n{}\n{}\n\n", fence, language, trim(text), fence);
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

std::string caseListing(const Case& subject) {
  std::string text = graphListing(subject.graph());
  for (size_t index = 1; index < subject.timesCalled(); ++index) {
    const Case call = onlyCall(subject, index);
    std::vector<std::string> inputs;
    for (const Node* source : call.graph().sources())
      if (subject.laterCalls()[index - 1].contains(source->name))
        inputs.push_back(printNode(call.graph(), *source));
    for (const auto& [symbol, hint] : call.symbols())
      inputs.push_back(fmt::format("symbol {} = {}", symbol, hint));
    text += fmt::format("call {{ {} }}\n", join(inputs, "; "));
  }
  return text;
}

std::string indentedListing(const Case& subject) {
  return "    " + replaced(trim(caseListing(subject)), "\n", "\n    ");
}

std::string reportText(const Result& result, const std::string& standalone) {
  return fmt::format("# {} from {}\n\n", traitsOf(result.reduced.verdict).title,
                     counted(result.reduced.best.graph().callCount(), "call")) +
         whatFails(result) + howToReproduce(result, standalone) +
         (result.isConfirmed() ? whatItNeeds(result.reduced) + whatWasRuledOut(result) : "") +
         sideFindings(result.reduced);
}

}  // namespace pith::minifier
