#pragma once

// The Python that enters PyTorch's compilers is written once, in graphpith/launch. The worker
// imports it, and a script gets a copy of its text.

#include <string>
#include <string_view>

#include "minifier/toolchains/torch/backends.h"

namespace pith::minifier {

// The functions of a module below graphpith/launch, such as "timing", without the worker's own.
std::string launchSource(std::string_view module);

// For a back end with its own launcher: Python that defines `export` or `ir` for its `launch`.
std::string launchArgumentSource(const Case& subject, const TorchBackend& backend);
// All that and `launch`, and then `compiled`. It needs `mod` and `example`.
std::string ownLaunchSource(const Case& subject, const TorchBackend& backend);

// The case as the back end is to be given it. Throws Unsupported if it asks for what the back end
// does not claim to do, since that would look like a bug.
Case forLauncher(const Case& subject, const TorchBackend& backend);

}  // namespace pith::minifier
