#pragma once

#include <string>
#include <vector>

namespace pith::compiler {

// A shared library of the objects, by the system's linker. Throws Unsupported if there is none.
std::string linkObjects(const std::vector<std::string>& objects);

}  // namespace pith::compiler
