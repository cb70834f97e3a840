#pragma once

// Which files are read for a path.

#include <string>
#include <vector>

namespace pith::inline core {

// The file that marks a folder as the result of a shrink.
inline constexpr const char* kResultMark = ".pith-result";
// The same for a subfolder that holds what an earlier command wrote.
inline constexpr const char* kEarlierMark = ".pith-earlier";

// Of the files of a result, only case.pith has the back end, and its scripts and passing.pith
// repeat its graph. The user's own files may lie beside them.
bool repeatsAResult(const std::string& file);
// Runnable scripts come last, since the last complete graph is the one that commands take.
std::vector<std::string> graphFilesIn(const std::string& folder);

// A file that the user names as an output is replaced, unless the command reads it too.
void refuseToReplaceInput(const std::string& output, const std::string& input);
void refuseOneFileForBoth(const std::string& output, const std::string& otherOutput);

}  // namespace pith::inline core
