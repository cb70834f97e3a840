#pragma once

// The embedded `graphpith` is written to the user's cache, so that Python compiles it only once.

#include <string>
#include <string_view>

namespace pith::minifier {

// Python that imports it under that name, and leaves the path as it was.
std::string importingText(std::string_view package);
// A script that runs `main` of one of its modules.
std::string scriptRunning(std::string_view package, std::string_view module);

}  // namespace pith::minifier
