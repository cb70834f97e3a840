#pragma once

#include "cli/output.h"
#include "minifier/result/json.h"

namespace pith::cli {

// A pass or failure goes to standard output, and the reason for neither to standard error.
void printVerdict(const Verdict& verdict, const Context& context, bool asJson);
int exitStatusOf(const Verdict& verdict);

}  // namespace pith::cli
