#pragma once

// A wrong tensor beside what it should be, and slices of the two.

#include <string>
#include <vector>

#include "core/ir/case.h"
#include "core/tensor/tensor.h"

namespace pith::gui {

struct ErrorBin {
  std::string label;
  int64_t count = 0;
};

struct TensorPair {
  Tensor expected;
  Tensor actual;
  Index worst;  // The largest error for its allowance.
  int64_t differing = 0;
  double largestError = 0;          // Of those that are finite.
  std::vector<ErrorBin> histogram;  // None, then by powers of ten, then what is not finite.
};

// From the case in which the store keeps the two. Throws InputError if they have no element in
// common. The worst element is the one that the verdict's `summary` names, as that had more
// evidence.
TensorPair tensorPairOf(const Case& stored, std::string_view summary = {});
// Equal NaNs do not differ. It is infinite where only one of the two is finite.
double errorAt(const TensorPair& pair, const Index& at);
std::string elementText(const Tensor& tensor, const Index& at);

struct SliceChoice {
  int rowAxis = -1;  // -1 where the rank is too low.
  int columnAxis = -1;
  Index at;      // The element under the cursor, which fixes the other axes.
  int zoom = 0;  // Each step halves what is shown around the cursor.
};
// The last two axes that are longer than 1, through the worst element.
SliceChoice firstChoice(const TensorPair& pair);

// A cell that stands for several elements shows the one that differs most, so no error is hidden.
struct Slice {
  struct Axis {
    int64_t first = 0;
    int64_t count = 1;
    int64_t step = 1;  // Elements for each cell.

    int cells() const { return static_cast<int>((count + step - 1) / step); }
  };
  struct Cell {
    double expected = 0;  // A complex number is shown by its magnitude.
    double actual = 0;
    double error = -1;
    int64_t row = 0;
    int64_t column = 0;
  };

  Axis rows;
  Axis columns;
  std::vector<Cell> cells;  // Row by row.
  double largestValue = 0;  // Of the finite magnitudes.
  double largestError = 0;
};
Slice sliceOf(const TensorPair& pair, const SliceChoice& choice);

}  // namespace pith::gui
