#pragma once

// From a suite to the tasks of one run.

#include "minifier/sweep/suite/suite.h"

namespace pith::minifier {

struct PlannedTask {
  Task task;
  std::string expectedStatus;
  bool isAlsoStatic = false;  // The suite has this case with static shapes, too.
};

// Crosses each entry with its axes. A name gains those that vary within the suite. Throws
// InputError.
std::vector<PlannedTask> crossWithAxes(const std::vector<SuiteEntry>& entries);

// A pattern with a wildcard has to match the whole name, and any other a part of it. What
// matches a file matches each of its graphs.
bool isSelected(const std::string& name, const std::vector<std::string>& wanted,
                const std::vector<std::string>& excluded);

// For each of the durations, its shard from 1, such that the shards take about equally long.
std::vector<int64_t> splitIntoShards(const std::vector<double>& seconds, int64_t shards);

// The recorded duration of each name, or else that of a usual case.
std::vector<double> expectedSeconds(const std::map<std::string, double>& recorded,
                                    const std::vector<std::string>& names);
// From a table with the columns name and seconds. Throws InputError.
std::map<std::string, double> readDurations(const std::string& path);

// Equal for the same tasks, wherever the folder of their suite lies.
std::string keyOfTasks(std::vector<Task> tasks, const std::string& folder);

}  // namespace pith::minifier
