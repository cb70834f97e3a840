// The files in tests/survival/stored were written by pith 0.1.0, and must never be edited or made
// again: every later release has to open them. A new version of a format adds files of its own.
#include <gmock/gmock.h>

#include <filesystem>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/store/store.h"
#include "core/support/text.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class StoredData : public testing::Test {
 protected:
  // On copies, since opening a database may upgrade it.
  StoredData() {
    std::filesystem::copy(projectFile("tests/survival/stored"), here_.path(""),
                          std::filesystem::copy_options::recursive);
  }

  Workspace here_;
};

TEST_F(StoredData, ACaseOfVersionOneGivesTheSameValues) {
  const ProgramRun run = here_.pith({"run", "version-1.pith", "--backend", "ref"});
  EXPECT_EQ(run.output, here_.read("version-1.outputs.txt")) << run.errors;
}

TEST_F(StoredData, ACaseOfALaterVersionIsRefusedByName) {
  const ProgramRun run = here_.pith({"info", here_.write("new", "pith 99\nsomething new\n")});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.errors, HasSubstr("version 99"));
}

#ifdef __x86_64__
TEST_F(StoredData, APackageOfVersionTwoGivesTheSameValues) {
  const Exit run = here_.run(PITH_PROGRAM "-run", {"version-2.pithpkg"});
  EXPECT_EQ(run.output, here_.read("version-1.outputs.txt")) << run.errors;
}
#endif

TEST_F(StoredData, ADatabaseOfVersionFourKeepsItsViews) {
  Store store(here_.path("version-4.db"));
  const auto column = [&](std::string_view sql) {
    return join(store.database().query(sql), " ", [](const auto& row) { return row.text(0); });
  };
  EXPECT_EQ(column("SELECT command FROM v_runs ORDER BY run"), "sweep sweep shrink locate import");
  EXPECT_EQ(column("SELECT status FROM v_results WHERE run < 3 ORDER BY run, name"),
            "pass pass pass fail");
  EXPECT_EQ(column("SELECT state || ':' || note FROM v_buckets WHERE planted = 'fused-relu-sum'"),
            "known:kept");
  EXPECT_EQ(column("SELECT metric || '=' || value FROM v_metrics ORDER BY 1"),
            "batch_size=8 dev=cpu speedup=1.25");
  EXPECT_EQ(
      here_.pith({"diff", "before", "after", "--db", "version-4.db", "--json"}).json()["regressed"],
      nlohmann::json::array({"sum.pith"}));
}

TEST_F(StoredData, ADatabaseOfVersionFourKeepsItsCasesAndFindings) {
  Store store(here_.path("version-4.db"));
  const StoredResult shrunk = store.findRun(3).value().results.at(0);
  EXPECT_FALSE(store.testsOf(shrunk.id).empty());
  EXPECT_THAT(printCase(store.loadCase(shrunk.steps.back().content.id).value()),
              AllOf(HasSubstr("aten.relu"), HasSubstr("aten.sum")));
  const std::vector<Value> wrong = makeInputs(store.loadCase(shrunk.mismatch).value());
  EXPECT_NE(wrong.at(0).tensor().values<double>(), wrong.at(1).tensor().values<double>());
  EXPECT_EQ(store.diagnosisOf(store.findRun(4).value().results.at(0).id).value().node, "s");
}

}  // namespace
}  // namespace pith
