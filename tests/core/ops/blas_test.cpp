#include <gtest/gtest.h>

#include "core/ops/kernels/convolve.h"
#include "core/support/hash.h"

namespace pith {
namespace {

// Small whole numbers, whose sums of products are exact in any order.
std::vector<double> wholeNumbers(int64_t count, uint64_t seed) {
  std::vector<double> values(count);
  for (int64_t i = 0; i < count; ++i) values[i] = static_cast<double>(randomWord(seed, i) % 9) - 4;
  return values;
}

TEST(Blas, MultipliesLikeThePlainLoopsInEveryOrientation) {
  for (const Shape& sizes : {Shape{7, 5, 9}, {1, 6, 4}, {4, 1, 3}, {5, 8, 1}, {1, 1, 1}}) {
    const int64_t rows = sizes[0];
    const int64_t depth = sizes[1];
    const int64_t columns = sizes[2];
    const std::vector<double> left = wholeNumbers(rows * depth, 1);
    const std::vector<double> right = wholeNumbers(depth * columns, 2);
    using Operand = Matrix<const double>;
    for (const Operand& a :
         {Operand{left.data(), rows, depth}, Operand{left.data(), depth, rows}.transposed()}) {
      for (const Operand& b : {Operand{right.data(), depth, columns},
                               Operand{right.data(), columns, depth}.transposed()}) {
        std::vector<double> byLoops = wholeNumbers(rows * columns, 3);
        std::vector<double> byBlas = byLoops;

        addProduct<double>({byLoops.data(), rows, columns}, a, b, Method::Loops);
        addProduct<double>({byBlas.data(), rows, columns}, a, b, Method::Blas);

        EXPECT_EQ(byBlas, byLoops) << rows << " x " << depth << " x " << columns;
      }
    }
  }
}

void expectSameByBothMethods(Convolution<double> start) {
  const int64_t images = start.batch * start.groups;
  start.image = wholeNumbers(images * start.channels * elementCount(start.window.input), 1);
  start.features = wholeNumbers(images * start.filters * elementCount(start.window.output), 2);
  start.weights = wholeNumbers(
      start.groups * start.filters * start.channels * elementCount(start.window.kernel), 3);
  for (const Unknown unknown : {Unknown::Image, Unknown::Weights, Unknown::Features}) {
    Convolution<double> byLoops = start;
    Convolution<double> byBlas = start;

    convolve(byLoops, unknown, Method::Loops);
    convolve(byBlas, unknown, Method::Blas);

    EXPECT_TRUE(byBlas.image == byLoops.image && byBlas.weights == byLoops.weights &&
                byBlas.features == byLoops.features)
        << "solving for " << static_cast<int>(unknown);
  }
}

TEST(Blas, ConvolvesLikeThePlainLoops) {
  expectSameByBothMethods({{{7, 6}, {4, 4}, {3, 2}, {2, 1}, {1, 0}, {1, 2}}, 2, 2, 3, 4});
  expectSameByBothMethods({{{5}, {5}, {1}, {1}, {0}, {1}}, 1, 3, 1, 1});
}

TEST(Blas, ConvolvesAnImageThatIsUnfoldedInParts) {
  expectSameByBothMethods({{{100, 100}, {100, 100}, {3, 3}, {1, 1}, {1, 1}, {1, 1}}, 1, 1, 50, 2});
}

}  // namespace
}  // namespace pith
