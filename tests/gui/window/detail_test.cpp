// The pane beside the failures.
#include "tests/gui/window/viewer.h"

namespace pith::gui {
namespace {

TEST_F(Viewer, CountsNoAttemptsForATimedCaseThatAlwaysPassed) {
  here_.write("suite/plain.pith", "pith 1\nx = input f32[5]\ny = aten.neg.default(x)\nreturn y\n");
  ASSERT_EQ(here_.pith({"sweep", "suite", "--timed"}).code, 0);
  start();
  window_->session().goTo(ScreenId::Failures);
  waitUntilIdle();
  EXPECT_EQ(text("Case status"), "pass on cpu");
}

}  // namespace
}  // namespace pith::gui
