#pragma once

// The variables under which PyTorch is tested, by the worker or by a written script.

#include <map>
#include <string>
#include <string_view>

#include "minifier/toolchains/job.h"

namespace pith::minifier {

using Environment = std::map<std::string, std::string>;

// The folder for Inductor's compiled kernels, unless the user has named one.
std::string kernelCacheFor(const Environment& own);

// What a test's process gets on top of the case's own variables: no cache of whole graphs, which
// could answer for the compiler, but a lasting one of compiled kernels.
Environment testEnvironment(Environment own);

// Those of the case, over those that its Python needs.
Environment variablesOf(const Case& subject, const RunnerOptions& options);

// Has glibc check each block as it is freed, so that an overflow aborts on every run instead of
// now and then. A MALLOC_CHECK_ of the user's own is left alone.
Environment withHeapChecks(Environment own);
constexpr std::string_view kHeapCheckLibrary = "libc_malloc_debug.so.0";

}  // namespace pith::minifier
