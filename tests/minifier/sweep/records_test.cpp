// What is done with runs once they are on record.
#include <gmock/gmock.h>

#include "core/store/migrations.h"
#include "core/store/run_diff.h"
#include "core/store/store.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string changeBetween(SweepRow before, SweepRow after) {
  const ScratchFolder folder;
  Store store(folder.file("db"));
  for (SweepRow* row : {&before, &after})
    saveRow(store.database(), openRun(store.database(), {"sweep"}), *row);
  const std::vector<RowChange> changes = diffRuns(store.database(), 1, 2);
  return changes.empty() ? "" : std::string(nameOf(changes[0].change));
}

TEST(Diff, NamesEachKindOfChange) {
  using enum RowStatus;
  EXPECT_EQ(changeBetween({"m", Pass}, {"m", Timeout}), "regressed");
  EXPECT_EQ(changeBetween({"m", Pass}, {"m", Unsupported}), "regressed");
  EXPECT_EQ(changeBetween({"m", Pass}, {"m", Incomplete}), "missing");
  EXPECT_EQ(changeBetween({"m", Fail}, {"m", Unsupported}), "missing");
  EXPECT_EQ(changeBetween({"m", Incomplete}, {"m", Pass}), "added");
  for (const RowStatus was : {Skip, Invalid, Unsupported, Incomplete, Flaky})
    EXPECT_EQ(changeBetween({"m", was}, {"m", Fail}), "regressed");
  const SweepRow wrong{"m", Fail, "mismatch", "wrong result"};
  EXPECT_EQ(changeBetween(wrong, {"m", Fail, "exception"}), "changed");
  EXPECT_EQ(changeBetween(wrong, {"m", Fail, "mismatch", "[run] values"}), "");
  EXPECT_EQ(changeBetween({"m", Pass}, {"m", Flaky}), "changed");
  EXPECT_EQ(changeBetween({"m", Fail, "exception", "a"}, {"m", Fail, "exception", "b"}), "changed");
  EXPECT_EQ(changeBetween({"m", Fail, "exception", "a"}, {"m", Fail}), "");
  EXPECT_EQ(changeBetween({"m", LoadFail}, {"m", Pass}), "fixed");
}

TEST(Diff, FlagsATimeOnlyBeyondItsNoise) {
  const auto timed = [](std::vector<double> samples) {
    return SweepRow{.name = "m", .status = RowStatus::Pass, .runSamples = std::move(samples)};
  };
  EXPECT_EQ(changeBetween(timed({1, 1.02, 1.9}), timed({1.3, 1.31, 1.33})), "slower");
  EXPECT_EQ(changeBetween(timed({1.3, 1.31, 1.33}), timed({1, 1.02, 1.9})), "faster");
  EXPECT_EQ(changeBetween(timed({1, 1.02, 1.03}), timed({1.05, 1.6, 1.9})), "");
  const SweepRow steady = timed({0.99, 1, 1, 1, 1.01, 1.01, 1.02});
  EXPECT_EQ(changeBetween(steady, timed({1.25, 1.29, 1.3, 1.3, 1.31, 1.32, 9})), "slower");
  EXPECT_EQ(changeBetween(steady, timed({1.12, 1.15, 1.2, 1.4, 1.7, 1.9, 2.5})), "");
}

TEST(Diff, ComparesSpeedUpsWhereThereIsNoTimeButOnlyAtOneBatchSize) {
  const auto row = [](const char* speedup, const char* batch) {
    return SweepRow{.name = "m",
                    .status = RowStatus::Pass,
                    .metrics = {{"speedup", speedup}, {"batch_size", batch}}};
  };
  EXPECT_EQ(changeBetween(row("2", "4"), row("1.5", "4")), "slower");
  EXPECT_EQ(changeBetween(row("1.5", "4"), row("2", "4")), "faster");
  EXPECT_EQ(changeBetween(row("2", "4"), row("1.95", "4")), "");
  EXPECT_EQ(changeBetween(row("2", "4"), row("1.5", "8")), "");
}

// A run `n` of one case, which fails or passes.
void addRun(const std::string& path, const std::string& day, RowStatus status) {
  Store store(path);
  SweepRow row{"m", status, "exception", isFailure(status) ? "KeyError" : ""};
  saveRow(store.database(),
          openRun(store.database(),
                  {.command = "sweep", .name = "n", .plan = "same way", .started = day}),
          row);
}

TEST(Merge, TheNewestRunIsTheLastToStartAndFixesWhatAnOlderOneHad) {
  const Workspace here;
  addRun(here.path("pith.db"), "2026-01-02T00:00:00Z", RowStatus::Pass);
  addRun(here.path("old.db"), "2026-01-01T00:00:00Z", RowStatus::Fail);
  here.pith({"import", "old.db"});
  EXPECT_EQ(here.pith({"diff", "n~1", "n", "--json"}).json()["fixed"], nlohmann::json({"m"}));
  EXPECT_EQ(here.pith({"buckets", "--json"}).json()["buckets"][0]["state"], "fixed");
  EXPECT_EQ(here.pith({"runs", "--limit", "1", "--json"}).json()["runs"][0]["id"], 1);
  EXPECT_THAT(here.pith({"report", "n", "--format", "html"}).output, HasSubstr("Pass rate"));
  EXPECT_EQ(here.pith({"prune", "--keep", "1", "--json"}).json()["runs"], nlohmann::json({2}));
}

TEST(Buckets, AreNotFixedByTheLogOfAnotherSeries) {
  const Workspace here;
  const auto stateAfter = [&](const std::string& file, const std::string& text) {
    here.pith({"import", here.write(file, text)});
    return here.pith({"buckets", "--json"}).json()["buckets"][0]["state"];
  };
  EXPECT_EQ(stateAfter("train.log", "cpu train a fail_accuracy\n"), "new");
  EXPECT_EQ(stateAfter("eval.log", "cpu eval a pass\n"), "new");
  EXPECT_EQ(stateAfter("train.log", "cpu train a pass\n"), "fixed");
}

TEST(Expect, KeepsTheFormOfTheFileAndFillsOnlyTheGraphBreaksThatWereCounted) {
  const Workspace here;
  here.pith({"import", here.write("log",
                                  "cpu eval a\npass\nDynamo produced 4 graphs covering 9 ops with "
                                  "3 graph breaks (2 unique)\ncpu eval c\nfail_accuracy\n")});
  const std::string head = "\ufeffNightly;;\r\nName;Accuracy;graph_breaks\r\n";
  here.pith({"expect", "log", here.write("e.csv", head + "a;fail_to_run;0\r\nb;pass;7\r\n")});
  EXPECT_EQ(here.read("e.csv"), head + "a;pass;3\r\nb;pass;7\r\nc;fail_accuracy;\r\n");
}

TEST(Report, KeepsAUsersTextAsTextInEveryFormat) {
  const Workspace here;
  here.pith(
      {"import",
       here.write("log",
                  "cpu eval =cmd|<script>\nTraceback (most recent call last):\n  File \"a.py\", "
                  "line 1, in f\nValueError: <b>&\x01\xff]]>\nFAIL\ncpu eval b 1.5x\n")});
  for (const char* file : {"r.html", "r.xml", "r.md", "r.csv"})
    ASSERT_EQ(here.pith({"report", "log", "-o", file}).code, 0);
  EXPECT_THAT(here.read("r.html"), testing::AllOf(HasSubstr("<svg"), Not(HasSubstr("<script")),
                                                  Not(HasSubstr("<b>&\x01"))));
  EXPECT_THAT(here.read("r.md"), HasSubstr("=cmd\\|\\<script\\>"));
  EXPECT_THAT(here.read("r.csv"), testing::StartsWith("dev,name,batch_size,accuracy,speedup"));
  EXPECT_THAT(here.read("r.csv"), HasSubstr(",'=cmd|<script>,,fail_to_run"));
  const Exit parsed =
      here.run(currentPython(),
               {"-c",
                "import xml.etree.ElementTree as t; r = t.parse('r.xml'); "
                "print(r.find('*/testcase[failure]').get('name'), r.getroot().get('tests'))"});
  EXPECT_EQ(parsed.output, "=cmd|<script> 2\n") << parsed.errors;
  here.pith({"import", "r.csv"});
  EXPECT_THAT(here.pith({"diff", "log", "r"}).output, HasSubstr("nothing changed"));
}

TEST(Prune, FreesOldRunsAndTheirTensorsButKeepsBuckets) {
  const Workspace here;
  here.pith({"sweep", writeSuite(here), "--inject", "fused-relu-sum"});
  here.pith({"sweep", "suite", "--inject", "fused-relu-sum", "-k", "deep"});
  here.write("pith.db.tensors/notes.txt", "mine");
  const size_t files = filesBelow(here.path("pith.db.tensors")).size();
  EXPECT_EQ(here.pith({"prune", "--older-than", "1", "--json"}).json()["runs"].size(), 0);
  EXPECT_EQ(here.pith({"prune", "--keep", "1", "--json"}).json()["runs"], nlohmann::json({1}));
  EXPECT_LT(filesBelow(here.path("pith.db.tensors")).size(), files);
  EXPECT_EQ(here.read("pith.db.tensors/notes.txt"), "mine");
  Store store(here.path("pith.db"));
  EXPECT_TRUE(store.loadCase(store.findRun(2).value().results.at(0).mismatch));
  EXPECT_TRUE(store.database().query("PRAGMA foreign_key_check").empty());
  EXPECT_EQ(here.pith({"buckets", "--json"}).json()["buckets"][0]["count"], 1);
}

TEST(Import, MergesAnOlderDatabaseWithoutChangingIt) {
  const Workspace here;
  {
    Database old(here.path("old.db"));
    migrate(old, migrations().first(1));
    old.runScript(
        "INSERT INTO runs (id, command, name, started, seconds)"
        " VALUES (1, 'locate', 'a.py', '2026-01-02T03:04:05Z', 2);"
        "INSERT INTO run_parts VALUES ('old', 1, 0);"
        "INSERT INTO results (id, run_id, name, backend, fault, status, kind, signature, summary,"
        " detail) VALUES (1, 1, 'a.py', 'cpu', '', 'fail', 'mismatch', 's', 'm', '');"
        "INSERT INTO diagnoses VALUES (1, 'it is the sum', 'total')");
  }
  const std::string before = here.read("old.db");
  here.pith({"sweep", writeSuite(here)});
  for (int time = 0; time < 2; ++time) EXPECT_EQ(here.pith({"import", "old.db"}).code, 0);
  EXPECT_EQ(here.read("old.db"), before);
  EXPECT_EQ(here.pith({"runs", "--json"}).json()["runs"].size(), 2);
  EXPECT_THAT(here.pith({"show", "2"}).output, HasSubstr("it is the sum"));
}

}  // namespace
}  // namespace pith::minifier
