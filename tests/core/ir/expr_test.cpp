#include "core/ir/expr.h"

#include <gtest/gtest.h>

#include <map>

#include "core/support/error.h"
#include "core/support/hash.h"

namespace pith {
namespace {

const Expr kRows = Expr::symbol("s0", 5);
const Expr kColumns = Expr::symbol("s1", 7);

TEST(Expr, EqualPolynomialsHaveOneForm) {
  EXPECT_EQ((kRows + 1) * (kRows - 1), kRows * kRows - 1);
  EXPECT_EQ((kColumns * kRows * 2 - kRows + 3).text(), "-s0 + 2*s0*s1 + 3");
  EXPECT_EQ((kRows * kColumns - 1).hint(), 34);
}

TEST(Expr, DividesLikePython) {
  EXPECT_EQ(floorDiv(-7, 2), -4);
  EXPECT_EQ(mod(-7, 2), 1);
  EXPECT_EQ(mod(7, -2), -1);
}

TEST(Expr, UndoesAFlatteningOfSymbolicSizes) {
  const Expr row = Expr::variable("i", kRows);
  const Expr column = Expr::variable("j", kColumns + 2);
  const Expr flat = row * (kColumns + 2) + column;
  EXPECT_EQ(floorDiv(flat, kColumns + 2), row);
  EXPECT_EQ(mod(flat, kColumns + 2), column);
}

TEST(Expr, JoinsTheDigitsOfAnIndex) {
  const Expr i = Expr::variable("i", 120);
  EXPECT_EQ(recombine(floorDiv(i, 20) * 20 + mod(floorDiv(i, 5), 4) * 5 + mod(i, 5)), i);
}

TEST(Expr, OverflowMakesTheCaseInvalid) { EXPECT_THROW(Expr(INT64_MAX) + 1, InvalidCase); }

// Builds random expressions beside their plain values, and checks every simplification.
TEST(Expr, SimplifyingNeverChangesAValue) {
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    uint64_t counter = 0;
    const auto below = [&](int64_t n) {
      return static_cast<int64_t>(randomWord(seed, counter++) % n);
    };
    std::map<std::string, int64_t> values{{"s", 1 + below(6)}};
    values["i"] = below(12);
    values["j"] = below(values["s"]);
    values["k"] = below(4);
    const Expr size = Expr::symbol("s", 4);
    std::vector<std::pair<Expr, int64_t>> pool = {{Expr::variable("i", 12), values["i"]},
                                                  {Expr::variable("j", size), values["j"]},
                                                  {Expr::variable("k", 4), values["k"]}};
    const std::vector<std::pair<Expr, int64_t>> scales = {{2, 2},
                                                          {3, 3},
                                                          {4, 4},
                                                          {12, 12},
                                                          {-2, -2},
                                                          {size, values["s"]},
                                                          {size * 2, values["s"] * 2},
                                                          {size + 1, values["s"] + 1}};
    for (int step = 0; step < 10; ++step) {
      const auto [a, x] = pool[below(std::ssize(pool))];
      const auto [b, y] = pool[below(std::ssize(pool))];
      const auto& [c, z] = scales[below(std::ssize(scales))];
      const int64_t remainder = ((x % z) + z) % z;
      const std::pair<Expr, int64_t> choices[] = {
          {recombine(a * c + b), x * z + y},     {a - c, x - z},
          {floorDiv(a, c), (x - remainder) / z}, {mod(a, c), remainder},
          {minimum(a, b), std::min(x, y)},       {maximum(a, c), std::max(x, z)}};
      const auto& [expr, expected] = pool.emplace_back(choices[below(6)]);
      ASSERT_EQ(expr.evaluate([&](const Atom& leaf) { return values[leaf.text]; }), expected)
          << "seed " << seed << ": " << expr.text();
      ASSERT_TRUE(expected >= 0 || !provablyNonNegative(expr)) << expr.text();
    }
  }
}

}  // namespace
}  // namespace pith
