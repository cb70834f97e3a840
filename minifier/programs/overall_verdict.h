#pragma once

#include "minifier/programs/examination.h"

namespace pith::minifier {

// "exited with status 1"
std::string howItEnded(const Recording& recording);
// Of the program as a whole. With `testedAll`, it passes only if every graph did.
Verdict overallVerdict(const Recording& recording, const Examination& found, bool testedAll);

}  // namespace pith::minifier
