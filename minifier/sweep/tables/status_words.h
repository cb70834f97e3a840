#pragma once

// The words for a result in PyTorch's benchmark runners, from 2022 on, and pith's own.

#include "core/store/sweep_rows.h"

namespace pith::minifier {

struct StatusWord {
  RowStatus status;
  std::string_view kind;  // Where the word tells it.
};

// In any letter case.
std::optional<StatusWord> readStatusWord(std::string_view word);
// Sets all that the word says of a row.
void applyStatusWord(std::string_view word, SweepRow& row);
// PyTorch's where it has one, and else pith's.
std::string statusWordOf(const SweepRow& row);

}  // namespace pith::minifier
