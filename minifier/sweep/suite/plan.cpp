#include "minifier/sweep/suite/plan.h"

#include <fnmatch.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "compiler/faults.h"
#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/judge/judge.h"
#include "minifier/sweep/suite/graphs.h"
#include "minifier/sweep/tables/table_numbers.h"

namespace pith::minifier {
namespace {

constexpr size_t kAxes = 4;
using Point = std::array<Choice, kAxes>;  // In the order of Axes.

std::vector<Point> pointsOf(const SuiteEntry& entry) {
  std::vector<Point> points(1);
  size_t axis = 0;
  for (const auto* choices :
       {&entry.axes.backends, &entry.axes.pythons, &entry.axes.dtypes, &entry.axes.shapes}) {
    std::vector<Point> crossed;
    for (Point point : points) {
      // A built-in back end has no use for an interpreter.
      const bool isMoot = choices == &entry.axes.pythons && !entry.task.isCommand() &&
                          !point[0].value.empty() && !runsInPython(point[0].value) &&
                          !runsInPython(entry.task.test.against);
      if (isMoot || choices->empty()) crossed.push_back(point);
      for (size_t i = 0; i < choices->size() && !isMoot; ++i) {
        point[axis] = (*choices)[i];
        crossed.push_back(point);
      }
    }
    points = std::move(crossed);
    ++axis;
  }
  return points;
}

Task taskAt(Task task, const Point& point) {
  task.subject.backend = point[0].value;
  task.test.python = point[1].value;
  task.subject.dtype = point[2].value;
  task.subject.shapes = point[3].value;
  if (!task.isCommand() && !task.subject.dtype.empty()) floatDtypeNamed(task.subject.dtype);
  if (!task.subject.backend.empty() && !canPlant(task.subject.fault, task.subject.backend))
    task.subject.fault.clear();
  const std::string python = task.test.forJudge(task.subject).running.python;
  const auto fill = [&](std::string& text) {
    if (contains(text, "{prefix}"))
      text = replaced(text, "{prefix}",
                      parentFolder(parentFolder(findProgram(python).value_or(python))));
    text = replaced(replaced(text, "{python}", python), "{backend}", point[0].value);
    text = replaced(replaced(text, "{dtype}", point[2].value), "{shapes}", point[3].value);
  };
  fill(task.command.program);
  std::ranges::for_each(task.command.args, fill);
  std::ranges::for_each(task.subject.variables, fill);
  return task;
}

}  // namespace

std::vector<PlannedTask> crossWithAxes(const std::vector<SuiteEntry>& entries) {
  std::array<std::set<std::string>, kAxes> labels;
  for (const SuiteEntry& entry : entries)
    for (const Point& point : pointsOf(entry))
      for (size_t axis = 0; axis < kAxes; ++axis)
        if (!point[axis].label.empty()) labels[axis].insert(point[axis].label);

  std::vector<PlannedTask> planned;
  std::set<std::string> names;
  for (const SuiteEntry& entry : entries) {
    for (const Point& point : pointsOf(entry)) {
      Task task = taskAt(entry.task, point);
      std::vector<std::string> varying;
      for (size_t axis = 0; axis < kAxes; ++axis)
        if (labels[axis].size() > 1 && !point[axis].label.empty())
          varying.push_back(point[axis].label);
      task.name = withAxes(task.name, varying);
      if (!names.insert(task.name).second)
        throw InputError("two cases are named " + pythonString(task.name))
            .withHint("give each back end, interpreter and dtype once");
      planned.push_back({std::move(task), entry.expectedStatus,
                         std::ranges::count(entry.axes.shapes, "static", &Choice::value) != 0});
    }
  }
  return planned;
}

bool isSelected(const std::string& name, const std::vector<std::string>& wanted,
                const std::vector<std::string>& excluded) {
  const auto matches = [&](const std::string& pattern) {
    return std::ranges::any_of(std::array{name, withoutGraphNumber(name)}, [&](const auto& form) {
      return contains(form, pattern) || fnmatch(pattern.c_str(), form.c_str(), 0) == 0;
    });
  };
  return (wanted.empty() || std::ranges::any_of(wanted, matches)) &&
         std::ranges::none_of(excluded, matches);
}

// The longest first, each to the shard that has the least so far.
std::vector<int64_t> splitIntoShards(const std::vector<double>& seconds, int64_t shards) {
  std::vector<size_t> order(seconds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return seconds[i]; });
  std::set<std::pair<double, int64_t>> loads;
  for (int64_t shard = 1; shard <= std::min(shards, std::ssize(seconds)); ++shard)
    loads.emplace(0, shard);
  std::vector<int64_t> chosen(seconds.size());
  for (const size_t i : order) {
    const auto [load, shard] = loads.extract(loads.begin()).value();
    chosen[i] = shard;
    loads.emplace(load + seconds[i], shard);
  }
  return chosen;
}

std::vector<double> expectedSeconds(const std::map<std::string, double>& recorded,
                                    const std::vector<std::string>& names) {
  std::vector<double> seconds;
  for (const auto& [name, duration] : recorded) seconds.push_back(duration);
  const double usual = seconds.empty() ? 1 : median(seconds);
  seconds.clear();
  for (const std::string& name : names)
    seconds.push_back(recorded.contains(name) ? recorded.at(name) : usual);
  return seconds;
}

std::map<std::string, double> readDurations(const std::string& path) {
  std::vector<std::string> notes;
  const Table table = parseTable(repairCharacters(readFile(path), notes), path).value_or(Table());
  const std::optional<size_t> name = table.find("name");
  const std::optional<size_t> column = table.find("seconds");
  if (!name || !column)
    throw InputError({path}, "this table needs the columns name and seconds")
        .withHint("pith report RUN --format durations writes one");
  std::map<std::string, double> durations;
  const TableNumbers numbers(table, path);
  for (const Table::Row& row : table.rows) {
    const double seconds = numbers.at(row, *column).value_or(-1);
    if (seconds < 0)
      throw InputError({path, row.line}, pythonString(row.cells[*column]) + " is no duration");
    durations[row.cells[*name]] = seconds;
  }
  return durations;
}

std::string keyOfTasks(std::vector<Task> tasks, const std::string& folder) {
  const auto shorten = [&](std::string& text) { text = replaced(text, folder + "/", ""); };
  for (Task& task : tasks) {
    for (std::string* path : {&task.subject.file, &task.test.python, &task.command.program})
      shorten(*path);
    std::ranges::for_each(task.command.args, shorten);
    std::ranges::for_each(task.subject.variables, shorten);
    task.command.folder.clear();
  }
  return contentHash(encodeTasks(tasks));
}

}  // namespace pith::minifier
