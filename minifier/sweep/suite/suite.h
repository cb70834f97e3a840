#pragma once

#include <set>

#include "minifier/sweep/task.h"

namespace pith::minifier {

// One of the values that cases are crossed with.
struct Choice {
  std::string label;  // For names.
  std::string value;
};

// An empty list leaves the matter to each case.
struct Axes {
  std::vector<Choice> backends;
  std::vector<Choice> pythons;
  std::vector<Choice> dtypes;
  std::vector<Choice> shapes;
};

struct SuiteEntry {
  Task task;
  Axes axes;
  std::string expectedStatus;
};

struct Suite {
  std::string name;
  std::vector<SuiteEntry> entries;
  std::string expectedFile;
  std::string folder;            // That its relative paths start from.
  std::set<std::string> hidden;  // What was left out for its leading dot.
};

// A folder of cases, or a TOML file. Throws InputError.
Suite readSuite(const std::string& path);
Suite readSuiteFile(const std::string& path);

}  // namespace pith::minifier
