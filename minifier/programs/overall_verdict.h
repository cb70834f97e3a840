#pragma once

#include "minifier/programs/examination.h"

namespace pith::minifier {

// "exited with status 1"
std::string howItEnded(const Recording& recording);
// Of the program as a whole. Where results are compared, it passes only if all that was chosen
// could be.
Verdict overallVerdict(const Recording& recording, const Examination& found,
                       ExaminationOptions::Tested tested);

}  // namespace pith::minifier
