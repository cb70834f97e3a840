#include "cli/cases/shrink_options.h"

#include "core/support/text.h"

namespace pith::cli {

void ShrinkOptions::declareEffort(Arguments& arguments) {
  arguments.option("--time-limit", settings.timeLimit, "S",
                   "Stop searching after this long, and confirm the best case");
  arguments.option("-j,--jobs", settings.jobs,
                   "Tests to run at once, which never changes the result");
}

void ShrinkOptions::declare(Arguments& arguments) {
  subject.declare(arguments);
  test.declareJudging(arguments);
  test.declareGpus(arguments);
  database.declare(arguments);
  arguments.option("-o,--output", settings.folder, "DIR",
                   "The result folder; by default a new pith-result");
  declareEffort(arguments);
  arguments.option("--repeat", settings.repeats,
                   "Run the case up to this often before saying that it passes");
  arguments.option(
      "--test", settings.command, "CMD",
      "A shell command that is given a candidate's path, and exits 0 while it still fails");
  arguments.choice("--test-form", settings.commandForm, {"script", "pith"},
                   "What that command is given; by default the kind of file that came in");
  arguments.option("--match", settings.pattern, "REGEX",
                   "Keep any failure whose message matches, instead of the signature");
  arguments.option("--check-str", settings.text, "TEXT", "The same, for plain text");
  arguments.option("--passes", settings.passes, "A,B",
                   "Run only these: " + join(minifier::passNames(), ", "));
  arguments.option("--skip", settings.skipped, "A,B", "Run all passes but these");
  arguments.option("--save-dir", subject.reading.dataFolder, "DIR", "PyTorch's name for --data");
  arguments.flag("--no-save-dir", settings.ignoresSavedData,
                 "Use stand-ins for the inputs' saved data");
  arguments.choice("--tracing-mode", settings.tracingMode, {"real", "fake", "symbolic"},
                   "How PyTorch traces an after-AOT case");
  arguments.flag(
      "--accuracy,--strict-accuracy,--isolate,--no-isolate,--skip-sanity,--offload-to-disk,"
      "--skip-saving-eager-intermediates",
      isHabitGiven,
      "Accepted for PyTorch's sake: results are compared and tests are isolated anyway");
  arguments.option("--max-granularity", granularity, "Accepted for PyTorch's sake, and not used");
}

}  // namespace pith::cli
