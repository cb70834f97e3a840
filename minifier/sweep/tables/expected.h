#pragma once

// Expected results, in the CSV form of PyTorch's CI with a further column for the cause.

#include "core/store/sweep_rows.h"

namespace pith::minifier {

struct Expectation {
  std::string status;
  std::string signature;  // Empty if none is given.

  bool isMetBy(const SweepRow& row) const;
  // Sets whether the row is expected. With no signature given, a failure has to be the known one:
  // that of the newest of the case's `earlier` rows that met this expectation and did not depart.
  void judge(SweepRow& row, const std::vector<SweepRow>& earlier) const;
};

// By the plainCell() of a name. Throws InputError.
std::map<std::string, Expectation> readExpected(const std::string& path);
// Changes only the cells of these results, and none for a case that did not finish. Returns how
// many rows changed. Throws InputError, with the file as it was.
int64_t updateExpected(const std::string& path, const std::vector<SweepRow>& rows);

}  // namespace pith::minifier
