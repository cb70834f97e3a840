#include "core/ir/calls.h"

#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/formats/read.h"
#include "core/ir/input_values.h"
#include "core/ir/variants.h"
#include "core/support/error.h"

namespace pith {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

const std::string kGraph = R"(pith 2
symbol s0 = 4
x = input f32[s0]
y = input f32[s0]
n = input 3
z = aten.add.Tensor(x, y, alpha=n)
return z
)";

const std::string kCalls = kGraph + R"(
call { x = input f32[s0]; n = input 5 }
call {
  symbol s0 = 6
  storage both = 4*s0 bytes of f32
  x = input f32[s0] in both
  y = input f32[s0] in both
}
)";

std::vector<double> valuesOf(const Case& subject, size_t call, size_t input) {
  return makeInputs(onlyCall(subject, call)).at(input).tensor().values<double>();
}

TEST(Calls, AnInputThatACallLeavesOutIsAsInTheFirst) {
  const Case subject = parseCase(kCalls);
  ASSERT_EQ(subject.timesCalled(), 3);
  EXPECT_NE(valuesOf(subject, 1, 0), valuesOf(subject, 0, 0));
  EXPECT_EQ(valuesOf(subject, 1, 1), valuesOf(subject, 0, 1));
  EXPECT_EQ(makeInputs(onlyCall(subject, 1))[2].scalar().integer(), 5);
  EXPECT_EQ(makeInputs(onlyCall(subject, 2))[2].scalar().integer(), 3);
  const std::vector<Value> last = makeInputs(onlyCall(subject, 2));
  EXPECT_EQ(last[0].tensor().count(), 6);
  EXPECT_EQ(last[0].tensor().storage(), last[1].tensor().storage());
}

TEST(Calls, AreWrittenAsTheyWereRead) {
  const Case subject = parseCase(kCalls);
  const std::string text = printCase(subject);
  EXPECT_THAT(text, StartsWith("pith 2\n"));
  EXPECT_EQ(printCase(parseCase(text)), text);
  EXPECT_EQ(printCase(parseDocument("Look:\n```\n" + text + "```\n", "page").graphs.at(0).content),
            text);
  EXPECT_THAT(printCase(onlyCall(subject, 2)), StartsWith("pith 1\n"));
}

TEST(Calls, KeepTheirDataWhenAnotherIsDropped) {
  const Case subject = parseCase(kCalls);
  const std::vector<Case> calls = splitCalls(subject);
  const Case rest = parseCase(printCase(joinCalls(calls[2], {calls[2], calls[1]})));
  for (const size_t input : {0, 1}) {
    EXPECT_EQ(valuesOf(rest, 0, input), valuesOf(subject, 2, input));
    EXPECT_EQ(valuesOf(rest, 1, input), valuesOf(subject, 1, input));
  }
}

TEST(Calls, AllChangeWithTheCase) {
  const Case last = onlyCall(withStaticSizes(withFloatsAs(parseCase(kCalls), DType::F64)), 2);
  EXPECT_EQ(printNode(last.graph(), last.graph().nodes()[0]), "x = input f64[6]");
}

TEST(Calls, ABadOneIsRefusedWithItsCause) {
  const std::pair<std::string, std::string> refusals[] = {
      {"call { z = input f32[4] }", "is no input"},
      {"call { n = input 1; n = input 2 }", "given twice"},
      {"call { symbol s0 = 9; x = input f32[s0] }", "two values in one call"},
      {"call { set 'torch.x' = 1 }", "only inputs"},
      {"call { n = input 1", "'}'"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT([&] { parseCase(kGraph + refusal.first); },
                ThrowsMessage<InputError>(HasSubstr(refusal.second)));
  std::string many = kGraph;
  for (size_t call = 0; call < kMostCallsOfAGraph; ++call) many += "call {}\n";
  EXPECT_THAT([&] { parseCase(many); }, ThrowsMessage<InputError>(HasSubstr("more than 1000")));
}

}  // namespace
}  // namespace pith
