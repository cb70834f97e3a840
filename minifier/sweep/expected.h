#pragma once

// Expected results, in the CSV form of PyTorch's CI with a further column for the cause.

#include "core/store/sweep_rows.h"

namespace pith {

struct Expectation {
  std::string status;
  std::string signature;  // Empty for any.

  bool isMetBy(const SweepRow& row) const;
};

// By name. Throws InputError.
std::map<std::string, Expectation> readExpected(const std::string& path);
// Keeps the other rows and columns of the file, and the rows of cases that did not finish. Returns
// how many rows changed.
int64_t updateExpected(const std::string& path, const std::vector<SweepRow>& rows);

}  // namespace pith
