#include "core/reference/executor.h"

#include <gmock/gmock.h>

#include "core/formats/pith_text.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Value> run(std::string_view text) {
  const Case subject = parseCase(text);
  return runReference(subject.graph(), makeInputs(subject));
}

TEST(Reference, AWriteThroughAViewReachesTheInput) {
  const Case subject = parseCase(R"(
    x = input i64[2,2] = [1, 2, 3, 4]
    column = aten.select.int(x, 1, 0)
    written = aten.mul_.Tensor(column, 10)
    return ()
  )");
  const std::vector<Value> inputs = makeInputs(subject);

  runReference(subject.graph(), inputs);

  EXPECT_THAT(inputs[0].tensor().values<int64_t>(), ElementsAre(10, 2, 30, 4));
}

TEST(Reference, ANumberIsComparedInTheDtypeOfTheTensor) {
  const auto outputs = run("x = input f32[1] = [0.1]\ny = aten.gt.Scalar(x, 0.1)\nreturn y");

  EXPECT_THAT(outputs[0].tensor().values<int64_t>(), ElementsAre(0));
}

TEST(Reference, AWidenedRunRoundsNowhere) {
  const Case subject = parseCase(R"(
    x = input f32[1] = [3]
    third = aten.reciprocal.default(x)
    short = prims.convert_element_type.default(third, torch.bfloat16)
    return short
  )");

  const auto outputs = runReference(subject.graph(), widenValues(makeInputs(subject)),
                                    {.precision = Precision::Widened});

  EXPECT_THAT(outputs[0].tensor().values<double>(), ElementsAre(1.0 / 3));
}

TEST(Reference, AnIndexOutOfRangeNamesTheNode) {
  const auto act = [] {
    run("x = input f32[3]\ni = input i64[1] = [3]\npicked = aten.index.Tensor(x, [i])\nreturn "
        "picked");
  };

  EXPECT_THAT(act, ThrowsMessage<InvalidCase>(AllOf(HasSubstr("'picked'"), HasSubstr("index 3"))));
}

TEST(Reference, NamesEveryUnknownOp) {
  const auto act = [] {
    run("x = input f32[3]\na = lib.one.default(x)\nb = lib.two.default(a)\nreturn b");
  };

  EXPECT_THAT(act, ThrowsMessage<Unsupported>(HasSubstr("lib.one.default, lib.two.default")));
}

}  // namespace
}  // namespace pith
