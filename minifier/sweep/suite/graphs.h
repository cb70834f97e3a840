#pragma once

// Files that hold several graphs.

#include "minifier/sweep/suite/suite.h"

namespace pith::minifier {

// As a task's graph, it stands for those of its file that cannot be read.
constexpr int64_t kUnreadGraphs = -1;

// An entry for each distinct graph of the entry's file, named "FILE#2". The entry stays as it is if
// it chooses a graph, or if the file has just one.
std::vector<SuiteEntry> entriesByGraph(const SuiteEntry& entry);
// "a.log[cpu]" for "a.log#2[cpu]".
std::string withoutGraphNumber(const std::string& name);

}  // namespace pith::minifier
