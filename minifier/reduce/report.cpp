#include "minifier/reduce/report.h"

#include <fmt/core.h>

#include <map>

#include "core/formats/pith_text.h"
#include "core/support/text.h"

namespace pith {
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
  text += codeBlock(fmt::format("{}\nback end:  {}\nsignature: {}\nversions:  {}", verdict.summary,
                                context.backend, verdict.signature.text(), facts.versions));
  if (!trim(verdict.detail).empty())
    text += "<details><summary>The end of the output</summary>\n\n" +
            codeBlock(lastLines(verdict.detail)) + "</details>\n\n";
  return text;
}

std::string howToReproduce(const ReportFacts& facts) {
  const Case& best = facts.reduced.best;
  std::string text = "## How to reproduce it\n\n";
  if (isPyTorchBackend(best.context().backend)) {
    text += "Run `python standalone.py`:\n\n" + codeBlock(facts.standalone, "python");
  } else {
    text += "Run `pith check case.pith`:\n\n" + codeBlock(graphListing(best.graph()));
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

std::string whatWasRuledOut(const ReportFacts& facts) {
  const Case& best = facts.reduced.best;
  std::string text = fmt::format(
      "## What was ruled out\n\n- The reference runs this case, so the case itself is valid.\n"
      "- {} took it from {} and {} of inputs to {} and {}.{}\n",
      counted(facts.reduced.tests, "test"), counted(facts.start.graph().callCount(), "call"),
      byteText(facts.start.inputBytes()), counted(best.graph().callCount(), "call"),
      byteText(best.inputBytes()),
      facts.reduced.wasCutShort ? " The search was stopped early, so it may shrink further."
                                : " Cutting or bypassing any one more call loses the failure.");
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

std::string graphListing(const Graph& graph) {
  std::string text;
  for (const Node& node : graph.nodes()) text += printNode(graph, node) + "\n";
  return text + "return " + printArg(graph, graph.result()) + "\n";
}

std::string reportText(const ReportFacts& facts) {
  constexpr std::string_view kTitles[] = {"An exception", "A crash", "A hang", "A wrong result"};
  return fmt::format("# {} from {}\n\n",
                     kTitles[static_cast<int>(facts.reduced.verdict.signature.kind)],
                     counted(facts.reduced.best.graph().callCount(), "call")) +
         whatFails(facts) + howToReproduce(facts) + whatWasRuledOut(facts);
}

}  // namespace pith
