#pragma once

// What PyTorch's tracebacks say of where its compiler failed.

#include "core/compare/traceback.h"
#include "core/compare/verdict.h"

namespace pith::minifier {

// For telling the bugs of many programs apart: it has a frame even outside a compiler, and no dump.
Signature causeOf(const PythonError& error);
Signature signatureOf(const PythonError& error);
// For the traceback that a Python printed.
Verdict verdictOfTraceback(const std::string& text);

}  // namespace pith::minifier
