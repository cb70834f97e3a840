// One compilation at other sizes than it was made for.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

Case at(int64_t size, std::string_view graph) {
  return parseCase(fmt::format("symbol s0 = {}\n{}", size, graph));
}

void expectRightAt(std::initializer_list<int64_t> sizes, std::string_view graph) {
  Executable compiled = compile(at(*sizes.begin(), graph));
  for (const int64_t size : sizes) {
    const Verdict verdict = compareWithReference(at(size, graph), compiled);
    EXPECT_TRUE(verdict.passed()) << size << ": " << verdict.summary;
  }
}

TEST(OtherSizes, APartThatWasEmptyIsGuarded) {
  constexpr const char* kGraph = R"(
    n = input s0
    x = input f32[s0]
    m = operator.sub(n, 4)
    y = aten.neg.default(x)
    parts = aten.split_with_sizes.default(y, [4, m])
    rest = parts[1]
    return rest
  )";
  Executable compiled = compile(at(4, kGraph));
  EXPECT_THROW(compareWithReference(at(100'000, kGraph), compiled), UserError);
}

TEST(OtherSizes, KeysThatWereContiguousByChanceAreCopied) {
  expectRightAt({40, 50}, R"(
    x = input i64[4, s0] = integers(0, 100000)
    y = aten.narrow.default(x, 1, 0, 40)
    both = aten.topk.default(y, 3, 1, False)
    least = both[0]
    return least
  )");
}

TEST(OtherSizes, ABranchOnASizeTakesEitherSide) {
  expectRightAt({6, 3, 4, 5}, R"(
    graph long { a = input; b = aten.sin.default(a); return b }
    graph short { a = input; b = aten.cos.default(a); return b }
    unused = input f32[2]
    n = input s0
    x = input f32[s0]
    is_long = operator.gt(n, 4)
    all = higher_order.cond(is_long, long, short, [x])
    return all
  )");
}

TEST(OtherSizes, AttentionStillRunsInBlocks) {
  constexpr const char* kGraph = R"(
    q = input f32[6,s0,16]
    k = input f32[6,16,s0]
    scores = aten.bmm.default(q, k)
    p = aten._softmax.default(scores, -1, False)
    y = aten.bmm.default(p, q)
    return y
  )";
  EXPECT_GT(timesAsked(at(300, kGraph), "fuse-attention"), 0);
  expectRightAt({300, 2, 37, 700}, kGraph);
}

}  // namespace
}  // namespace pith::compiler
