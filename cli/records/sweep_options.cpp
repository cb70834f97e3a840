#include "cli/records/sweep_options.h"

#include <fmt/core.h>

#include <utility>

#include "compiler/faults.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/sweep/suite/graphs.h"

namespace pith::cli {
namespace {

template <typename T>
void overrideIfGiven(T& value, const T& flag, const T& absent = T()) {
  if (flag != absent) value = flag;
}

// Each is VALUE or LABEL=VALUE.
void overrideAxis(std::vector<minifier::Choice>& axis, const std::vector<std::string>& flags) {
  if (!flags.empty()) axis.clear();
  for (const std::string& flag : flags) {
    const size_t equals = flag.find('=');
    const bool hasLabel = equals != std::string::npos && !contains(flag.substr(0, equals), "/");
    axis.push_back(hasLabel ? minifier::Choice{flag.substr(0, equals), flag.substr(equals + 1)}
                            : minifier::Choice{flag, flag});
  }
}

}  // namespace

void SweepOptions::declare(Arguments& arguments) {
  arguments.positional("SUITE", suite, "A folder of cases, or a TOML file");
  arguments.option("--name", name, "N", "The run's name; by default the suite's");
  subject.declareReading(arguments);
  subject.declareDevice(arguments);
  subject.declareContext(arguments, &backends);
  test.rule.clear();  // So that even the default, if it is given, replaces the suite's.
  test.declareJudging(arguments, &pythons);
  database.declare(arguments);
  arguments.repeated("--dtype", dtypes, "DTYPE",
                     "Use this in the place of float32. Give several to cross them");
  arguments.repeated("--shapes", shapes, "static|dynamic", "Give both to cross them");
  arguments.repeated("-k,--filter", wanted, "PATTERN",
                     "Only the cases whose name holds this text or matches this glob");
  arguments.repeated("-x,--exclude", excluded, "PATTERN", "Leave these out");
  arguments.option("--expected", expectedFile, "CSV", "The failures that are no news");
  arguments.option("--retries", retries, "Run a case that fails this many more times");
  arguments.flag("--timed", isTimed, "Time each case that passes, with nothing beside it");
  arguments.option("-j,--jobs", jobs, "Cases to test at once");
  arguments.flag("--resume", resumes, "Finish the last run that had these flags");
  arguments.option("--commit", commit, "ID",
                   "What is under test; by default the commit of the suite's repository");
  arguments.flag("--shrink", shrinks, "Shrink the smallest case of each new bucket");
  arguments.option("-o,--output", folder, "DIR", "Where those results go; by default pith-repros");
  arguments.option("--time-limit", timeLimit, "S", "For each of those shrinks");
  arguments.option("--shard", shard, "I/N", "Run part I, from 1, of N that take equally long");
  arguments.option("--durations", durationsFile, "CSV",
                   "Cut the shards by these, from report --format durations");
  arguments.choice("--executor", executor, {"local", "slurm"}, "Where the cases run");
  arguments.option("--partition", partition, "NAME", "For Slurm");
  arguments.option("--gpus", gpus, "[TYPE:]N",
                   "For each Slurm task; or here, the GPUs to spread the cases over");
  arguments.repeated("--sbatch", sbatchFlags, "FLAG",
                     "Any other flag of sbatch, as in --sbatch=--time=30");
  arguments.option("--cases-per-task", casesInATask, "For Slurm; 1 by default");
  arguments.option("--work-dir", workFolder, "DIR",
                   "A folder that all nodes see; by default this one");
}

minifier::SuiteEntry SweepOptions::withFlags(minifier::SuiteEntry entry) const {
  overrideAxis(entry.axes.backends, backends);
  overrideAxis(entry.axes.pythons, pythons);
  overrideAxis(entry.axes.dtypes, dtypes);
  overrideAxis(entry.axes.shapes, shapes);
  minifier::Task& task = entry.task;
  task.retries = retries.value_or(task.retries);
  task.isTimed |= isTimed;
  minifier::CaseRequest& own = task.subject;
  own.reading = subject.reading;
  own.fault = subject.fault;
  own.sanitizes = subject.sanitizes;
  own.unsettings = subject.unsettings;
  overrideIfGiven(own.seed, subject.seed);
  overrideIfGiven(own.device, subject.device);
  own.settings.insert(own.settings.end(), subject.settings.begin(), subject.settings.end());
  own.variables.insert(own.variables.end(), subject.variables.begin(), subject.variables.end());
  const minifier::TestRequest fromSuite = std::exchange(task.test, test);
  if (!test.timeout) task.test.timeout = fromSuite.timeout;
  if (test.memory == 0) task.test.memory = fromSuite.memory;
  if (test.against.empty()) task.test.against = fromSuite.against;
  if (test.rule.empty()) task.test.rule = fromSuite.rule;
  task.test.skipsAccuracy |= fromSuite.skipsAccuracy;
  return entry;
}

std::vector<minifier::PlannedTask> SweepOptions::plan(const minifier::Suite& given) const {
  for (const std::string& kind : shapes)
    if (kind != "static" && kind != "dynamic") throw InputError("--shapes takes static or dynamic");
  if (test.slowerThan)
    throw InputError("a sweep takes no --slower-than").withHint("use --timed, and then pith diff");
  compiler::faultNamed(subject.fault);
  std::vector<minifier::SuiteEntry> entries;
  for (const minifier::SuiteEntry& entry : given.entries)
    std::ranges::move(minifier::entriesByGraph(withFlags(entry)), std::back_inserter(entries));
  std::vector<minifier::PlannedTask> planned = minifier::crossWithAxes(entries);
  // A bad flag is told now, and not as a failure of every case.
  for (const minifier::PlannedTask& entry : planned) {
    const minifier::Task& task = entry.task;
    if (task.isCommand() || task.subject.backend.empty()) continue;
    minifier::toolchainOf(task.subject.backend);
    task.subject.withFlags({});
  }
  std::erase_if(planned, [&](const minifier::PlannedTask& entry) {
    return !minifier::isSelected(entry.task.name, wanted, excluded);
  });
  if (planned.empty()) throw InputError({suite}, "the filters leave no case");
  return planned;
}

std::pair<int64_t, int64_t> SweepOptions::shardOfAll() const {
  if (shard.empty()) return {0, 0};
  const std::vector<std::string_view> parts = split(shard, '/');
  const int64_t index = parseInteger(parts[0]).value_or(0);
  const int64_t count = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
  if (index < 1 || index > count)
    throw InputError("--shard got " + pythonString(shard))
        .withHint("write I/N, with I from 1 to N");
  return {index, count};
}

std::string SweepOptions::settingsKey(const minifier::Suite& given) const {
  minifier::Task flags = withFlags({}).task;
  flags.subject.fault.clear();
  std::string key =
      minifier::encodeTasks({{.name = given.name, .subject = flags.subject, .test = flags.test}});
  for (const auto* list : {&backends, &pythons, &dtypes, &shapes})
    key += '\n' + replaced(join(*list, "\t"), given.folder + "/", "");
  if (pythons.empty()) key += environmentVariable("PITH_PYTHON");
  // The task above does not show that the default was asked for.
  if (test.rule == minifier::TestRequest().rule) key += test.rule;
  return contentHash(key);
}

minifier::SlurmOptions SweepOptions::forSlurm(const std::string& runKey) const {
  const std::string job = "pith-" + runKey.substr(0, 12);
  minifier::SlurmOptions options{job, workFolder + "/" + job, sbatchFlags,
                                 std::max<int64_t>(casesInATask.value_or(1), 1)};
  if (!partition.empty()) options.sbatchFlags.push_back("--partition=" + partition);
  if (!gpus.empty()) options.sbatchFlags.push_back("--gres=gpu:" + gpus);
  return options;
}

}  // namespace pith::cli
