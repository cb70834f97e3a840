#include "gui/data/tensor_pair.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/support/files.h"
#include "gui/data/case_record.h"

namespace pith::gui {
namespace {

using testing::ElementsAre;
using testing::Pair;

// Through the store, as the viewer gets them.
TensorPair pairOf(const Tensor& actual, const Tensor& expected) {
  const ScratchFolder scratch;
  Store store(scratch.file("pith.db"));
  const Verdict verdict{.wrongTensor =
                            std::make_shared<WrongTensor>(WrongTensor{"y", actual, expected})};
  const int64_t result = store.addResult(store.beginRun("check", "x"), "x", {}, verdict);
  const CaseRecord record = readCaseRecord(&store.database(), {result});
  return tensorPairOf(*storedCase(store.database(), record.mismatch));
}

TEST(TensorPair, ASliceOfFewerCellsThanElementsStillShowsTheOneThatIsWrong) {
  const Tensor expected = Tensor::zeros(DType::F32, {3, 500, 1, 401});
  expected.fill(1.0);
  const Tensor actual = expected.copyAs(DType::F32);
  actual.set({2, 499, 0, 7}, 4.0);
  const TensorPair pair = pairOf(actual, expected);
  EXPECT_THAT(pair.worst, ElementsAre(2, 499, 0, 7));
  EXPECT_EQ(pair.differing, 1);

  SliceChoice choice = firstChoice(pair);
  EXPECT_EQ(std::pair(choice.rowAxis, choice.columnAxis), std::pair(1, 3));
  for (const int zoom : {0, 3, 40}) {
    choice.zoom = zoom;
    const Slice slice = sliceOf(pair, choice);
    const Slice::Cell worst = std::ranges::max(slice.cells, {}, &Slice::Cell::error);
    EXPECT_LT(slice.cells.size(), 500 * 401 / 4);
    EXPECT_EQ(std::tuple(worst.row, worst.column, worst.expected, worst.actual, worst.error),
              std::tuple(499, 7, 1.0, 4.0, 3.0));
  }
  choice.at[0] = 1;
  EXPECT_EQ(sliceOf(pair, choice).largestError, 0);
}

TEST(TensorPair, CountsErrorsByDecadeAndKeepsNansApart) {
  const Tensor expected = Tensor::zeros(DType::F64, {5});
  const Tensor actual = Tensor::zeros(DType::F64, {5});
  expected.assign<double>({1, NAN, 1, 1, 1});
  actual.assign<double>({1, NAN, 1.002, 1.5, NAN});
  const TensorPair pair = pairOf(actual, expected);
  std::vector<std::pair<std::string, int64_t>> bins;
  for (const ErrorBin& bin : pair.histogram) bins.emplace_back(bin.label, bin.count);
  EXPECT_THAT(bins, ElementsAre(Pair("0", 2), Pair("1e-3", 1), Pair("1e-2", 0), Pair("1e-1", 1),
                                Pair("NaN, inf", 1)));
  EXPECT_THAT(pair.worst, ElementsAre(4));
}

TEST(TensorPair, TellsLargeIntegersApartInATensorOfRankZero) {
  const int64_t large = int64_t{1} << 60;
  const TensorPair pair =
      pairOf(Tensor::scalar(DType::I64, large + 1), Tensor::scalar(DType::I64, large));
  EXPECT_EQ(errorAt(pair, {}), 1);
  EXPECT_EQ(elementText(pair.actual, {}), "1152921504606846977");
  EXPECT_EQ(sliceOf(pair, firstChoice(pair)).cells.at(0).error, 1);
}

}  // namespace
}  // namespace pith::gui
