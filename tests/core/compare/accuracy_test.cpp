#include "core/compare/accuracy.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/compare/nudging.h"
#include "core/tensor/recipe.h"

namespace pith {
namespace {

using testing::HasSubstr;

constexpr AccuracyRule kTorchRule{AccuracyRule::Kind::Torch};

Results tensorOf(const std::vector<double>& values, DType dtype = DType::F32) {
  const Tensor tensor = Tensor::zeros(dtype, {std::ssize(values)});
  tensor.assign(values);
  return {{"output 0", tensor}};
}

std::vector<double> noise(int64_t count, double scale) {
  const auto storage = makeStorage({Recipe::Kind::Normal, 0, scale}, DType::F64, 8 * count);
  return Tensor(storage, DType::F64, {count}, {1}).values<double>();
}

Verdict judge(const std::vector<double>& actual, const std::vector<double>& exact,
              const AccuracyRule& rule = {}) {
  return compareResults(tensorOf(actual), tensorOf(exact), rule,
                        {.inFloat64 = [&] { return tensorOf(exact, DType::F64); }});
}

TEST(Accuracy, AllowsRounding) {
  const std::vector<double> exact = noise(1000, 1);
  std::vector<double> actual = exact;
  for (double& value : actual) value = value * (1 + 4e-7) + 2e-7;
  EXPECT_TRUE(judge(actual, exact).passed());
}

TEST(Accuracy, WhereTermsCancelTheirRoundingSetsTheScale) {
  const Evidence evidence{.inFloat64 = [] { return tensorOf(noise(50, 1e-16), DType::F64); }};
  const Results expected = tensorOf(noise(50, 1e-7));
  EXPECT_TRUE(compareResults(tensorOf(noise(50, -1e-6)), expected, {}, evidence).passed());
  EXPECT_TRUE(compareResults(tensorOf(noise(50, 1e-4)), expected, {}, evidence).failed());
}

TEST(Accuracy, AResultThatCancelsThroughoutTakesItsScaleFromTheInputs) {
  const auto judged = [](double actual, double expected) {
    return compareResults(
        tensorOf({actual, actual}), tensorOf({expected, expected}), {},
        {.perturbed = [&](int) { return tensorOf({expected, expected}); },
         .inputs = [] { return std::vector<Value>{tensorOf({0.5, 1, 2, -3e38})[0].value}; }});
  };
  EXPECT_TRUE(judged(1e-7, 0).passed());
  EXPECT_TRUE(judged(1e-4, 0).failed());
  EXPECT_TRUE(judged(0, 1e-18).failed()) << "a small value that is stable is no noise";
}

TEST(Accuracy, AFloat64ResultOfFloat32StepsHasTheirRounding) {
  const auto judged = [](double exact) {
    return compareResults(tensorOf({1 + 1e-7}, DType::F64), tensorOf({1}, DType::F64), {},
                          {.inFloat64 = [&] { return tensorOf({exact}, DType::F64); }});
  };
  EXPECT_TRUE(judged(1 - 1e-9).passed());
  EXPECT_TRUE(judged(1).failed());
}

TEST(Accuracy, CatchesErrorsBesideAnInfinityWhichTorchMisses) {
  std::vector<double> exact = noise(100, 1);
  exact[0] = -HUGE_VAL;
  std::vector<double> actual = exact;
  for (double& value : actual) value += 100;
  EXPECT_TRUE(judge(actual, exact).failed());
  EXPECT_TRUE(judge(actual, exact, kTorchRule).passed());
}

TEST(Accuracy, CatchesErrorsAmongHugeMaskValues) {
  std::vector<double> exact = noise(100, 1);
  std::fill_n(exact.begin(), 95, -3e38);
  std::vector<double> actual = exact;
  actual[99] += 0.5;
  EXPECT_TRUE(judge(actual, exact).failed());
}

TEST(Accuracy, CatchesSmallValuesTurnedToZeroWhichTorchMisses) {
  const std::vector<double> zeros(100);
  EXPECT_TRUE(judge(zeros, noise(100, 1e-4)).failed());
  EXPECT_TRUE(judge(zeros, noise(100, 1e-4), kTorchRule).passed());
}

TEST(Accuracy, CatchesAndNamesOneWrongElementInAMillion) {
  const std::vector<double> exact = noise(1000000, 1);
  std::vector<double> actual = exact;
  actual[765432] += 0.09;
  EXPECT_THAT(judge(actual, exact).summary, HasSubstr("1 of 1000000 elements wrong; at [765432]"));
  EXPECT_TRUE(judge(actual, exact, kTorchRule).passed());
}

TEST(Accuracy, IntegersAreExact) {
  EXPECT_TRUE(
      compareResults(tensorOf({100050}, DType::I64), tensorOf({100000}, DType::I64)).failed());
}

TEST(Accuracy, ShapesAndDtypesMustMatch) {
  EXPECT_EQ(compareResults(tensorOf({1, 1}), tensorOf({1})).signature.type, "wrong shape");
  EXPECT_EQ(compareResults(tensorOf({1}, DType::F64), tensorOf({1})).signature.type, "wrong dtype");
}

TEST(Accuracy, NanMustStandInTheSamePlaces) {
  EXPECT_TRUE(judge({NAN, 1, 2}, {NAN, 1, 2}).passed());
  EXPECT_TRUE(judge({1, 1, 2}, {NAN, 1, 2}).failed());
  EXPECT_TRUE(judge({NAN, 1, 2}, {0, 1, 2}).failed());
  EXPECT_TRUE(judge({HUGE_VAL}, {-HUGE_VAL}).failed());
}

TEST(Accuracy, SaysWhenTheReferenceIsMostlyNan) {
  EXPECT_THAT(judge({NAN, NAN, 2}, {NAN, NAN, 2}).notes, testing::ElementsAre(HasSubstr("NaN")));
}

TEST(Accuracy, AllowsWhatTheReferenceItselfLosesAgainstFloat64) {
  const Evidence evidence{.inFloat64 = [] { return tensorOf({1.0}, DType::F64); }};
  EXPECT_TRUE(compareResults(tensorOf({0.98}), tensorOf({1.01}), {}, evidence).passed());
  EXPECT_TRUE(compareResults(tensorOf({0.5}), tensorOf({1.01}), {}, evidence).failed());
}

TEST(Accuracy, AFlipThatRoundingExplainsIsAllowedOnlyThere) {
  const Evidence evidence{
      .perturbed = [](int round) { return tensorOf({round == 1 ? 1.0 : 0.0, 0}, DType::I64); }};
  const Results expected = tensorOf({0, 0}, DType::I64);
  EXPECT_TRUE(compareResults(tensorOf({1, 0}, DType::I64), expected, {}, evidence).passed());
  EXPECT_TRUE(compareResults(tensorOf({0, 1}, DType::I64), expected, {}, evidence).failed());
}

// Of bfloat16 values of size 1, whose reference is off by about `ownError`.
Verdict judgeNarrow(const std::function<void(std::vector<double>&)>& plant, double ownError = 0) {
  const std::vector<double> exact = noise(3072, 1);
  std::vector<double> expected = exact;
  for (size_t i = 0; i < exact.size(); ++i) expected[i] += ownError * exact[exact.size() - 1 - i];
  std::vector<double> actual = exact;
  plant(actual);
  return compareResults(
      tensorOf(actual, DType::BF16), tensorOf(expected, DType::BF16), {},
      {.inFloat64 = [&] { return tensorOf(exact, DType::F64); }, .isCoarse = true});
}

TEST(Accuracy, CatchesAnErrorThatNoSingleElementShows) {
  const auto scaled = [](double even, double odd) {
    return judgeNarrow([=](std::vector<double>& values) {
      for (size_t i = 0; i < values.size(); ++i) values[i] *= i % 2 == 0 ? even : odd;
    });
  };
  EXPECT_THAT(scaled(1.02, 1.02).summary, HasSubstr("is biased by 2% throughout"));
  EXPECT_EQ(scaled(1.02, 1.02).grade, Grade::Bug);
  EXPECT_EQ(scaled(1.02, 0.98).deviation.measure, Deviation::Measure::Scatter);
  EXPECT_EQ(scaled(1.01, 1.01).grade, Grade::Doubtful);
  EXPECT_EQ(scaled(1.004, 1.004).grade, Grade::Rounding);
}

TEST(Accuracy, AFewElementsMayBeAsFarOffAsTheReferenceIsElsewhere) {
  const auto moved = [](int64_t count, double by) {
    return judgeNarrow(
        [=](std::vector<double>& values) {
          int64_t left = count;
          // Where the value and the reference's own error are both small.
          for (size_t i = 0; i < values.size() && left > 0; ++i) {
            if (std::abs(values[i]) > 0.5 || std::abs(values[values.size() - 1 - i]) > 0.5)
              continue;
            values[i] += by;
            --left;
          }
        },
        0.03);
  };
  EXPECT_TRUE(moved(2, 0.17).passed());
  EXPECT_TRUE(moved(400, 0.17).failed());
  EXPECT_TRUE(moved(2, 1).failed());
}

TEST(Accuracy, ALargeElementsRoundingDoesNotExcuseASmallOne) {
  std::vector<double> exact = noise(1000, 5);
  for (double& value : exact) value = std::exp(value);
  std::vector<double> actual = exact;
  *std::ranges::find_if(actual, [](double x) { return x > 1 && x < 2; }) = 0;
  for (const DType dtype : {DType::BF16, DType::F32}) {
    const Evidence evidence{.inFloat64 = [&] { return tensorOf(exact, DType::F64); },
                            .isCoarse = dtype == DType::BF16};
    EXPECT_TRUE(
        compareResults(tensorOf(actual, dtype), tensorOf(exact, dtype), {}, evidence).failed());
  }
}

TEST(Accuracy, AMarginIsRoundingDoubtfulOrABug) {
  EXPECT_THAT(judge({1 + 1e-6}, {1}).summary, HasSubstr("that is rounding"));
  EXPECT_THAT(judge({1 + 1e-4}, {1}).summary, HasSubstr("that is doubtful"));
  EXPECT_THAT(judge({1 + 1e-2}, {1}).summary, HasSubstr("that is a bug"));
}

TEST(Accuracy, AnIdentityTellsWhichResultsAreWrongAndHowWidely) {
  const auto identityOf = [](int wrong) {
    std::vector<double> actual(64, 1);
    std::fill_n(actual.begin(), wrong, 1.05);
    return judge(actual, std::vector<double>(64, 1)).identity();
  };
  EXPECT_EQ(identityOf(1), "[run] wrong values");
  EXPECT_EQ(identityOf(28), "[run] wrong values: output 0 (many elements)");
  EXPECT_EQ(identityOf(60), "[run] wrong values: output 0 (most elements)");
}

TEST(Accuracy, PerturbingKeepsTiesAndWholeNumbers) {
  const std::vector<double> moved =
      perturbValues({tensorOf({0.3, 0.3, 5})[0].value}, 0)[0].tensor().values<double>();
  EXPECT_NE(moved[0], 0.3F);
  EXPECT_NEAR(moved[0], 0.3, 1e-5);
  EXPECT_EQ(moved[0], moved[1]);
  EXPECT_EQ(moved[2], 5);
}

}  // namespace
}  // namespace pith
