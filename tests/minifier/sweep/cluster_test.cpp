// Sweeps beyond one machine.
#include <gmock/gmock.h>

#include "minifier/sweep/suite/plan.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Shards, TakeAboutEquallyLong) {
  EXPECT_THAT(splitIntoShards({1, 9, 2, 3, 4}, 2), ElementsAre(1, 1, 2, 2, 2));
  EXPECT_THAT(splitIntoShards({1}, 1'000'000'000), ElementsAre(1));
}

TEST(Shards, FromSeveralDatabasesMergeIntoTheRowsOfAWholeRun) {
  const Workspace here;
  const ProgramRun whole = here.pith(
      {"sweep", writeSuite(here), "--inject", "fused-relu-sum", "--db", "whole.db", "--json"});
  for (const std::string shard : {"1", "2"})
    here.pith({"sweep", "suite", "--inject", "fused-relu-sum", "--shard", shard + "/2", "--db",
               shard + ".db"});
  for (const char* file : {"1.db", "2.db", "1.db"}) EXPECT_EQ(here.pith({"import", file}).code, 0);
  const ProgramRun merged = here.pith({"import", "2.db", "--json"});
  for (const char* field : {"status", "bucket", "signature"})
    EXPECT_EQ(columnOf(merged, field), columnOf(whole, field));
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM v_runs"), 1);
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM results JOIN cases ON cases.id = mismatch_id"),
            2);
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM v_results"), 3);
}

TEST(Shards, JoinFromAnyFolderButOnlyWithTheSameFlags) {
  const Workspace here;
  const Workspace there;
  here.pith({"sweep", writeSuite(here), "--shard", "1/2"});
  const auto runAfter = [&](const std::string& seed) {
    const std::string file = there.path(seed + ".db");
    std::vector<std::string> words = {"sweep", writeSuite(there), "--shard", "2/2", "--db", file};
    if (seed != "none") words.insert(words.end(), {"--seed", seed});
    there.pith(words);
    return here.pith({"import", file, "--json"}).json()["run"];
  };
  EXPECT_EQ(runAfter("5"), 2);
  EXPECT_EQ(runAfter("none"), 1);
}

TEST(Shards, ThatAreCutDifferentlySaySoAndPinnedDurationsCutThemAlike) {
  const Workspace here;
  here.pith({"sweep", writeSuite(here), "--name", "whole", "--db", "2.db"});
  here.pith({"report", "whole", "--db", "2.db", "-o", "whole.durations"});
  here.write("odd.csv", "name,seconds\ndeep/pooled.pith,1\nplain.pith,9\npooled.pith,1\n");
  here.pith({"sweep", "suite", "--shard", "1/2"});
  here.pith({"sweep", "suite", "--shard", "2/2", "--db", "odd.db", "--durations", "odd.csv"});
  EXPECT_THAT(here.pith({"import", "odd.db"}).errors, HasSubstr("cut by different durations"));
  EXPECT_THAT(here.pith({"show", "1"}).output, HasSubstr("has 1 of 2 shards"));
  EXPECT_THAT(here.pith({"diff", "1", "1"}).errors, HasSubstr("has 1 of 2 shards"));

  for (const std::string shard : {"1", "2"})
    here.pith({"sweep", "suite", "--shard", shard + "/2", "--db", shard + ".db", "--durations",
               "whole.durations"});
  EXPECT_EQ(here.pith({"import", "1.db", "--db", "2.db", "--json"}).json()["counts"],
            nlohmann::json({{"pass", 3}}));
}

TEST(Slurm, GivesTheRowsOfALocalRunThoughATaskIsLostAndCancelsOnAnInterrupt) {
  const Workspace here;
  writeSuite(here);
  here.write("s.toml", R"(
    cases = ["suite"]
    [[case]]
    name = "lost once"
    command = ["sh", "-c", 'if [ "$SLURM_JOB_PARTITION" = p ] && mkdir once; then kill -9 $PPID; fi']
  )");
  here.write("hang.toml",
             "[[case]]\nname = 'hang'\ncommand = ['sh', '-c', 'touch started; sleep 600']\n");
  const Exit exit = here.run(projectFile("scripts/with-slurm"), {"bash", "-c", R"(
    $0 sweep s.toml --inject fused-relu-sum --executor slurm --partition p --json
    $0 sweep s.toml --executor slurm --gpus 1 2> refused; echo $? >> codes
    $0 sweep hang.toml --executor slurm & until [ -e started ]; do sleep 0.1; done
    kill $!; wait $!; echo $? >> codes
    squeue --noheader --states=running,pending > left)",
                                                                 PITH_PROGRAM});
  if (exit.code == 77) GTEST_SKIP() << exit.errors;
  ASSERT_THAT(exit.output, HasSubstr("results")) << exit.errors;
  const ProgramRun local = here.pith({"sweep", "s.toml", "--inject", "fused-relu-sum", "--json"});
  for (const char* field : {"status", "bucket", "signature"})
    EXPECT_EQ(columnOf({exit}, field), columnOf(local, field));
  EXPECT_TRUE(pathExists(here.path("once")));
  EXPECT_THAT(here.read("refused"), HasSubstr("generic resource"));
  EXPECT_EQ(here.read("codes"), "125\n130\n");
  EXPECT_EQ(here.read("left"), "");
}

}  // namespace
}  // namespace pith::minifier
