#pragma once

#include <string>
#include <vector>

#include "minifier/reduce/search.h"

namespace pith::minifier {

// What a fresh process made of one written file.
struct Confirmation {
  std::string file;
  bool failsTheSameWay = false;
  std::string remark;  // If it does not: what happened instead.
};

struct ResultFolder {
  std::vector<Confirmation> confirmations;
  // The files that have to show the failure do.
  bool isConfirmed = false;
};

// Writes case.pith alone, so that a search that is killed leaves its best case.
void saveBestSoFar(const std::string& folder, const Case& best);

// Writes case.pith, repro.py, standalone.py and report.md, and runs what it wrote.
ResultFolder writeResultFolder(const std::string& folder, const Case& start, const Reduced& reduced,
                               const OracleOptions& options, const std::string& versions);

}  // namespace pith::minifier
