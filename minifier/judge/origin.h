#pragma once

// `capture` notes beside its graphs which interpreter made them, so that later commands need no
// --python. A file that comes from someone else must never choose what is run. So the note also
// holds the time at which the kernel made a mark beside it, which no copy or archive can set.

#include <map>
#include <optional>
#include <string>

namespace pith::minifier {

struct Origin {
  std::string python;
  std::map<std::string, std::string> environment;  // What finds its libraries and compilers.
};

void saveOrigin(const std::string& graphFolder, const Origin& origin);
// For a graph of a capture or a file of its result, if this user made it on this machine.
std::optional<Origin> originOf(const std::string& file);

}  // namespace pith::minifier
