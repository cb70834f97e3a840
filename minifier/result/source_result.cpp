#include "minifier/result/source_result.h"

#include <fmt/core.h>

#include "core/support/text.h"
#include "minifier/judge/property.h"
#include "minifier/result/json.h"
#include "minifier/result/report.h"

namespace pith::minifier {
namespace {

constexpr const char* kReminder =
    "The script holds pieces of your code and may hold some of your data. Read it before you share "
    "it.\n";

std::string reportText(const SourceResult& result) {
  const Script& script = result.script;
  const ReducedSource& reduced = result.reduced;
  std::string text = fmt::format(
      "# {} in {}, from {}\n\n## What fails\n\nWith {}:\n\n{}## How to reproduce it\n\n{}",
      traitsOf(result.failure).title, result.stage, counted(script.source.lines(), "line"),
      result.versions, codeBlock(result.place + "\n" + result.failure.summary),
      codeBlock(script.source.text, "python"));
  text += script.isConfirmed ? "It passes in eager. In a fresh process it ends with:\n\n" +
                                   codeBlock(script.message)
                             : "**It could not be confirmed:**\n\n" + codeBlock(script.remark);
  if (const std::vector<std::string> needs = result.needs(); !needs.empty())
    text += "## What it needs\n\n" + codeBlock(join(needs, "\n"));
  text += fmt::format(
      "## What was ruled out\n\n{} took the program from {} to {}. {}\n\n",
      counted(reduced.tests, "test"), counted(reduced.start.lines(), "line"), script.source.lines(),
      reduced.wasCutShort ? "The search was stopped early, so it may shrink further."
                          : "The rest is not needed for the failure.");
  return text + kReminder;
}

}  // namespace

std::vector<std::string> SourceResult::needs() const {
  std::vector<std::string> lines;
  const char* why = reduced.wasCutShort ? "the search was stopped early"
                                        : "each attempt to copy or replace it lost the failure";
  lines.reserve(script.libraries.size() + 3);
  for (const std::string& library : script.libraries)
    lines.push_back(fmt::format("It imports {}, since {}.", library, why));
  if (!script.files.empty())
    lines.push_back(fmt::format("It reads {}, since {}. Run it in {}.", join(script.files, ", "),
                                why, programFolder));
  if (!preloaded.empty()) lines.push_back("It was run with LD_PRELOAD=" + preloaded + ".");
  if (reduced.rate.isFlaky())
    lines.push_back(fmt::format("It is flaky: it showed in {} of {} runs.", reduced.rate.failures,
                                reduced.rate.runs));
  return lines;
}

nlohmann::ordered_json resultJson(const SourceResult& result) {
  using Output = nlohmann::ordered_json;
  const Script& script = result.script;
  Output json = {{"before", {{"lines", result.reduced.start.lines()}}},
                 {"after", {{"lines", script.source.lines()}}}};
  json.update(verdictJson(result.failure, {.backend = script.source.backend}));
  Output steps = Output::array();
  for (const SourceResult::Step& step : result.steps)
    steps.push_back({{"lines", step.lines}, {"pass", step.pass}, {"seconds", step.seconds}});
  const Output file = {{"file", "standalone.py"},
                       {"fails", script.isConfirmed},
                       {"remark", script.remark.empty() ? Output() : Output(script.remark)}};
  json.update({{"tests", result.reduced.tests},
               {"seconds", result.seconds},
               {"folder", result.folder},
               {"confirmed", script.isConfirmed},
               {"finished", !result.reduced.wasCutShort},
               {"versions", result.versions},
               {"files", Output::array({file})},
               {"steps", steps},
               {"needs", result.needs()}});
  return json;
}

void replaceScript(const SourceResult& result) {
  const std::string script = result.folder + "/standalone.py";
  const std::string earlier = codeBlock(readFile(script), "python");
  const std::string block = codeBlock(result.script.source.text, "python");
  std::string report = readFile(result.folder + "/report.md");
  if (const size_t at = report.find(earlier); at != std::string::npos)
    report.replace(at, earlier.size(), block);
  else
    report += "\n## The script\n\n" + block;
  writeFile(script, result.script.source.text);
  writeFile(result.folder + "/report.md", fmt::format("{}\n{}", report, kReminder));
}

void writeResult(const SourceResult& result) {
  writeFile(result.folder + "/standalone.py", result.script.source.text);
  writeFile(result.folder + "/report.md", reportText(result));
  writeFile(result.folder + "/result.json",
            resultJson(result).dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace pith::minifier
