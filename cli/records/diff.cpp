#include <fmt/core.h>

#include "cli/records/rows.h"
#include "core/store/run_diff.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

struct DiffOptions : RecordOptions {
  std::string earlier;
  std::string later;
  std::optional<double> threshold;
  bool failsOnSlower = false;
};

std::string lineOf(const RowChange& row) {
  if (row.change == Change::Slower || row.change == Change::Faster)
    return fmt::format("  {}: takes {:.2f} times as long", row.name, row.timeRatio);
  const auto statusText = [](std::optional<RowStatus> status) {
    return status ? nameOf(*status) : "absent";
  };
  return fmt::format("  {}: {} -> {}{}{}{}", row.name, statusText(row.before),
                     statusText(row.after), row.signature.empty() ? "" : ", ", row.signature,
                     plantedMark(row.fault));
}

int diff(const DiffOptions& options) {
  Store store = options.open();
  const RunInfo earlier = runNamed(store.database(), options.earlier);
  const RunInfo later = runNamed(store.database(), options.later);
  const std::vector<RowChange> changes = diffRuns(
      store.database(), earlier.id, later.id, options.threshold.value_or(kDefaultTimeThreshold));
  JsonOutput json = {{"earlier", earlier.id}, {"later", later.id}};
  std::string text = fmt::format("From run {} ({}) to run {} ({}){}", earlier.id, earlier.name,
                                 later.id, later.name, changes.empty() ? ", nothing changed" : "");
  for (const RunInfo* run : {&earlier, &later})
    if (const std::string gap = run->gapText(); !gap.empty())
      note(fmt::format("run {} {}, so the cases of the others are not compared", run->id, gap));
  bool fails = std::ranges::any_of(changes, &RowChange::isBad);
  for (const Change change : kChanges) {
    const auto rows = std::ranges::equal_range(changes, change, {}, &RowChange::change);
    JsonOutput& names = json[std::string(nameOf(change))] = JsonOutput::array();
    if (rows.empty()) continue;
    fails |= change == Change::Slower && options.failsOnSlower;
    text += fmt::format("\n{} {}:", rows.size(), nameOf(change));
    for (const RowChange& row : rows)
      options.json ? names.push_back(row.name) : void(text += "\n" + lineOf(row));
    if ((change == Change::Slower || change == Change::Faster) && earlier.machine != later.machine)
      note("the two runs were timed on different machines");
  }
  const std::vector<std::string> untested = untestedIn(store.database(), later.id);
  json["untested"] = untested;
  if (!untested.empty())
    text += fmt::format("\n{} untested in run {}:\n  {}", untested.size(), later.id,
                        join(untested, "\n  "));
  options.json ? printJson(json) : say(text);
  if (fails) return kFailure;
  // An import has no expected results, so it has no way to allow an untested row.
  return later.command == "sweep" && !untested.empty() ? kUntested : kDone;
}

}  // namespace

CommandDef diffCommand() {
  return {"diff", "What changed between two runs?", [](Arguments& arguments) {
            const auto options = std::make_shared<DiffOptions>();
            arguments.positional("EARLIER", options->earlier,
                                 "An id, or a name; NAME~1 is the run before the newest");
            arguments.positional("LATER", options->later, "The same");
            arguments.option("--threshold", options->threshold, "X",
                             fmt::format("The least change of time that counts; {} by default",
                                         kDefaultTimeThreshold));
            arguments.flag("--fail-on-slower", options->failsOnSlower,
                           "Exit 1 if a case got slower, too");
            options->declare(arguments);
            arguments.example("pith diff monday tuesday");
            return [options] { return diff(*options); };
          }};
}

}  // namespace pith::cli
