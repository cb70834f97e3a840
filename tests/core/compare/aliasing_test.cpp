#include "core/compare/aliasing.h"

#include <gmock/gmock.h>

namespace pith {
namespace {

// Of a row-major f32[4, 6] at `base`.
Place columns(uint64_t base, int64_t first, int64_t count) {
  return {base + 4 * first, 4, {4, count}, {6, 1}};
}

Places outputs(const Place& a, const Place& b) {
  return {{"output 0", "a", true, a}, {"output 1", "b", true, b}};
}

TEST(Aliasing, OnlySharedElementsCount) {
  EXPECT_FALSE(overlap(columns(64, 0, 3), columns(64, 3, 3)));
  EXPECT_TRUE(overlap(columns(64, 0, 4), columns(64, 3, 3)));
  EXPECT_FALSE(overlap(columns(64, 0, 6), columns(64, 0, 0)));
  EXPECT_TRUE(overlap(columns(64, 1, 1), {64 + 4 + 2, 1, {1000}, {0}}));
}

TEST(Aliasing, ACopyForAViewIsAllowedOnlyWhereViewsAreNotPromised) {
  const Places shared = outputs(columns(64, 0, 6), columns(64, 0, 6));
  const Places apart = outputs(columns(64, 0, 6), columns(640, 0, 6));
  EXPECT_EQ(compareAliasing(apart, shared, Views::MustStay).signature.type, kLostAliasing);
  EXPECT_TRUE(compareAliasing(apart, shared, Views::MayBeCopied).passed());
  const Verdict merged = compareAliasing(shared, apart, Views::MayBeCopied);
  EXPECT_EQ(merged.signature.type, kWrongAliasing);
  EXPECT_THAT(merged.wrongNodes, testing::ElementsAre("b"));
}

}  // namespace
}  // namespace pith
