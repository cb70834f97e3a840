#pragma once

// How `pith` is started on a case.

#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"

namespace pith::gui {

using Words = std::vector<std::string>;

// Splits the flags that the user typed as a shell does at spaces and quotes, and expands nothing.
Words shellWords(std::string_view line);

// The flags among a row's arguments that its stored case does not hold.
struct RecordedFlags {
  Words judging;
  // These name code to run. A database may be a stranger's, so the user has to agree to them.
  Words risky;
};
// Those that `own` has too are left out.
RecordedFlags recordedFlags(const Words& arguments, const Words& own);

// "FOLDER/bert-3fa2c1d0", to which `.pith` is added for the case.
std::string stemFor(const std::string& folder, std::string_view name, std::string_view hash);
// Returns the path of the file.
std::string saveCase(const Case& subject, const std::string& stem);

}  // namespace pith::gui
