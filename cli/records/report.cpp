// `report` and `expect`: a run as a file.
#include "minifier/sweep/report/report.h"

#include <fmt/core.h>

#include "cli/records/rows.h"
#include "core/formats/input_files.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/tables/expected.h"

namespace pith::cli {
namespace {

struct ReportOptions : RecordOptions {
  std::string run;
  std::string format;
  std::string output;
};

struct Format {
  std::string_view name;
  std::string_view suffix;
  std::string (*write)(const minifier::RunReport&);
  bool hasLogs = false;
};

constexpr Format kFormats[] = {{"table", ".txt", minifier::terminalReport},
                               {"markdown", ".md", minifier::markdownReport},
                               {"junit", ".xml", minifier::junitReport, true},
                               {"csv", ".csv", minifier::csvReport},
                               {"durations", ".durations", minifier::durationsReport},
                               {"html", ".html", minifier::htmlReport, true}};

std::string formatNames(std::string_view separator) {
  return join(kFormats, separator, [](const Format& format) { return std::string(format.name); });
}

const Format& formatOf(const ReportOptions& options) {
  for (const Format& format : kFormats)
    if (options.format.empty()
            ? options.output.ends_with(format.suffix)
            : options.format == format.name || "." + options.format == format.suffix)
      return format;
  if (options.format.empty() && options.output.empty()) return kFormats[0];
  throw InputError(options.format.empty() ? "the name of the output does not tell its format"
                                          : "there is no format " + pythonString(options.format))
      .withHint("--format takes " + formatNames(", "));
}

int report(const ReportOptions& options) {
  const Format& format = formatOf(options);
  if (options.json && !options.format.empty() && options.output.empty())
    throw InputError("--json and --format cannot both go to standard output")
        .withHint("give -o a file name");
  Store store = options.open();
  refuseToReplaceInput(options.output, store.database().path());
  const minifier::RunReport found =
      minifier::reportOn(store.database(), runNamed(store.database(), options.run), format.hasLogs);
  if (!options.output.empty()) writeFile(options.output, format.write(found));
  if (options.json) {
    printJson(rowsJson(store.database(), found.run.id, found.rows));
  } else if (options.output.empty()) {
    say(trim(format.write(found)));
  }
  return kDone;
}

int expect(const ReportOptions& options) {
  Store store = options.open();
  const RunInfo run = runNamed(store.database(), options.run);
  const std::vector<SweepRow> rows = rowsOf(store.database(), run.id);
  if (std::ranges::any_of(rows, [](const SweepRow& row) { return !row.fault.empty(); }))
    throw InputError(
        fmt::format("run {} has a planted fault, so its results are not to be expected", run.id));
  const int64_t changed = minifier::updateExpected(options.output, rows);
  acceptFailures(store.database(), run.id);
  options.json ? printJson({{"run", run.id}, {"changed", changed}})
               : say(fmt::format("{} of {} changed", counted(changed, "row"), options.output));
  return kDone;
}

}  // namespace

CommandDef reportCommand() {
  return {"report", "How did a run go?", [](Arguments& arguments) {
            const auto options = std::make_shared<ReportOptions>();
            arguments.positional("RUN", options->run, "An id or a name");
            arguments.option("--format,--to", options->format, formatNames("|"),
                             "By default as the output's name has it");
            arguments.option("-o,--output", options->output, "FILE", "Where to write it");
            options->declare(arguments);
            arguments.example("pith report nightly -o nightly.html");
            return [options] { return report(*options); };
          }};
}

CommandDef expectCommand() {
  return {"expect", "Make a run's results the expected ones", [](Arguments& arguments) {
            const auto options = std::make_shared<ReportOptions>();
            arguments.positional("RUN", options->run, "An id or a name");
            arguments.positional("CSV", options->output,
                                 "The file to update; all else in it stays");
            options->declare(arguments);
            arguments.example("pith expect nightly expected.csv");
            return [options] { return expect(*options); };
          }};
}

}  // namespace pith::cli
