#pragma once

// The files of a result folder.

#include "minifier/result/result.h"

namespace pith::minifier {

// Writes case.pith alone, so that a search that is killed leaves its best case.
void saveBestSoFar(const std::string& folder, const Case& best);
// Writes case.pith and the toolchain's scripts in result.folder, and runs them in fresh processes.
std::vector<Confirmation> writeAndConfirm(const Result& result, const JudgeOptions& options);
// Writes result.json, report.md and the further cases that they name.
void writeFindings(const Result& result);

}  // namespace pith::minifier
