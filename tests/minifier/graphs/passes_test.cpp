#include <gmock/gmock.h>

#include "core/ir/input_values.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Applies a pass at the nodes with these names.
Case applyAt(const Reductions& passes, const std::string& text,
             const std::vector<std::string>& names) {
  const Reduction& pass = *passes[0];
  Subject subject = subjectOf(text);
  std::vector<Site> sites = pass.sites(subject);
  std::erase_if(sites, [&](const Site& site) {
    return std::ranges::count(names, subject.graph().node(site.node).name) == 0;
  });
  return pass.apply(subject, sites).value();
}

constexpr const char* kChain = R"(
  x = input f32[2,2] = [1, 2, 3, 4]
  a = aten.neg.default(x)
  t = aten.permute.default(a, [1,0])
  r = aten.select.int(a, 0, 1)
  b = aten.add.Tensor(t, r)
  return b
)";

TEST(CutNodes, NewInputsKeepTheirValuesLayoutAndSharing) {
  const std::vector<Value> inputs = makeInputs(applyAt(cutNodes(), kChain, {"a", "t", "r"}));
  ASSERT_EQ(inputs.size(), 2);
  EXPECT_THAT(inputs[0].tensor().values<double>(), ElementsAre(-1, -3, -2, -4));
  EXPECT_THAT(inputs[0].tensor().strides(), ElementsAre(1, 2));
  EXPECT_EQ(inputs[1].tensor().offset(), 2);
  EXPECT_EQ(inputs[0].tensor().storage(), inputs[1].tensor().storage());
}

TEST(CutNodes, ValuesThatLoseTheirUsersBecomeOutputs) {
  EXPECT_THAT(graphListing(applyAt(cutNodes(), kChain, {"b"}).graph()), HasSubstr("return (t, r)"));
}

TEST(CutNodes, ATupleGoesTogetherWithItsItems) {
  const Case cut = applyAt(cutNodes(), R"(
    x = input f32[4,6]
    both = aten.var_mean.correction(x, [1])
    mean = both[1]
    y = aten.neg.default(mean)
    return y
  )",
                           {"both"});
  EXPECT_EQ(graphListing(cut.graph()),
            "mean = input f32[4]\ny = aten.neg.default(mean)\nreturn (y,)\n");
}

TEST(CutNodes, AValueIsRecordedBeforeALaterWriteToIt) {
  const Case cut = applyAt(cutNodes(), R"(
    x = input f32[2] = [1, 2]
    a = aten.neg.default(x)
    b = aten.copy_.default(a, x)
    return b
  )",
                           {"a"});
  EXPECT_THAT(makeInputs(cut)[1].tensor().values<double>(), ElementsAre(-1, -2));
}

TEST(CutProducers, DropsWhatOnlyTheCutNodesNeeded) {
  EXPECT_EQ(applyAt(cutProducers(), kChain, {"t", "r"}).graph().callCount(), 1);
}

TEST(BypassNodes, ConnectsTheOperandToTheUsers) {
  const std::string listing = graphListing(applyAt(bypassNodes(), kChain, {"a"}).graph());
  EXPECT_THAT(listing, HasSubstr("aten.permute.default(x, "));
  EXPECT_THAT(listing, Not(HasSubstr("neg")));
}

TEST(ExposeValues, AddsOutputs) {
  EXPECT_THAT(graphListing(applyAt(exposeValues(), kChain, {"a"}).graph()),
              HasSubstr("return (b, a)"));
}

}  // namespace
}  // namespace pith::minifier
