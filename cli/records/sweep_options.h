#pragma once

#include "cli/case_options.h"
#include "minifier/sweep/slurm.h"
#include "minifier/sweep/suite/plan.h"

namespace pith::cli {

struct SweepOptions {
  std::string suite;
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::vector<std::string> backends;
  std::vector<std::string> pythons;
  std::vector<std::string> dtypes;
  std::vector<std::string> shapes;
  std::vector<std::string> wanted;
  std::vector<std::string> excluded;
  std::string name;
  std::string commit;
  std::string expectedFile;
  std::string shard;
  std::string durationsFile;
  std::optional<int64_t> retries;
  std::optional<int64_t> jobs;
  bool isTimed = false;
  bool resumes = false;
  bool shrinks = false;
  std::string folder;
  std::optional<double> timeLimit;
  std::string executor = "local";
  std::string partition;
  std::string gpus;
  std::vector<std::string> sbatchFlags;
  std::string workFolder = ".";
  std::optional<int64_t> casesInATask;

  void declare(Arguments& arguments);

  // The suite's tasks as the flags change them. These throw InputError.
  std::vector<minifier::PlannedTask> plan(const minifier::Suite& given) const;
  // This shard, from 1, and their number; zeros for a whole run.
  std::pair<int64_t, int64_t> shardOfAll() const;
  // Equal for two command lines that test a case of the suite alike, but for a planted fault.
  std::string settingsKey(const minifier::Suite& given) const;
  minifier::SlurmOptions forSlurm(const std::string& runKey) const;

 private:
  minifier::SuiteEntry withFlags(minifier::SuiteEntry entry) const;
};

}  // namespace pith::cli
