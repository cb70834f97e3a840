#include <gmock/gmock.h>

#include <future>

#include "core/store/database.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Pair;
using Json = nlohmann::json;

Exit inShell(const Workspace& here, const std::string& script) {
  return here.run("bash", {"-c", "pith=$0\n" + script, PITH_PROGRAM});
}

TEST(Sweep, APlantedFaultRegressesJustItsCasesInOneBucketWithARepro) {
  const Workspace here;
  const std::string suite = writeSuite(here);
  EXPECT_EQ(here.pith({"sweep", suite, "--name", "good"}).code, 0);
  const ProgramRun bad = here.pith(
      {"sweep", suite, "--name", "bad", "--inject", "fused-relu-sum", "--shrink", "--json"});
  EXPECT_EQ(bad.code, 1);
  ASSERT_EQ(bad.json()["buckets"].size(), 1);
  const Json bucket = bad.json()["buckets"][0];
  EXPECT_EQ(bucket["planted"], "fused-relu-sum");
  EXPECT_EQ(bucket["repro"], columnOf(bad, "repro")["pooled.pith"]);
  const std::string shrunk = bucket["repro"].get<std::string>() + "/case.pith";
  EXPECT_EQ(here.pith({"info", shrunk, "--json"}).json()["graphs"][0]["nodes"], 2);

  const ProgramRun diff = here.pith({"diff", "good", "bad", "--json"});
  EXPECT_EQ(diff.code, 1);
  EXPECT_EQ(diff.json()["regressed"], Json({"deep/pooled.pith", "pooled.pith"}));
  const ProgramRun back = here.pith({"diff", "bad", "good", "--json"});
  EXPECT_EQ(back.code, 0);
  EXPECT_EQ(back.json()["fixed"], diff.json()["regressed"]);
}

TEST(Sweep, ABucketKeepsItsNoteAndIsFixedAndNewAgain) {
  const Workspace here;
  const std::vector<std::string> planted = {"sweep", writeSuite(here), "--inject", "fused-relu-sum",
                                            "--json"};
  const std::string id = columnOf(here.pith(planted), "bucket")["pooled.pith"];
  const auto bucket = [&] { return here.pith({"buckets", id.substr(0, 5), "--json"}).json(); };
  here.pith({"buckets", id, "--state", "known", "--note", "'; drop table runs", "--link",
             "https://example.org/1"});
  here.pith({"sweep", "suite", "-k", "deep/"});
  EXPECT_EQ(bucket()["state"], "known") << "one of its cases has not run";
  here.pith({"sweep", "suite", "--dtype", "f64"});
  EXPECT_EQ(bucket()["state"], "known") << "that is another test";
  here.pith({"sweep", "suite"});
  EXPECT_EQ(bucket()["state"], "fixed");
  here.pith(planted);
  EXPECT_EQ(bucket()["state"], "new");
  EXPECT_EQ(bucket()["note"], "'; drop table runs");
  EXPECT_EQ(bucket()["count"], 4);
}

TEST(Sweep, ACaseThatJoinsTheWrongResultsReopensTheirBucketAndIsShrunk) {
  const Workspace here;
  const std::string suite = writeSuite(here);
  const auto bucketAfter = [&](const std::string& filter) {
    return here
        .pith({"sweep", suite, "--inject", "fused-relu-sum", "--shrink", "-x", filter, "--json"})
        .json()["buckets"][0];
  };
  const Json first = bucketAfter("deep");
  here.pith({"buckets", first["bucket"], "--state", "known"});
  EXPECT_EQ(bucketAfter("deep")["state"], "known");
  writeFile(here.path("copy.db"), here.read("pith.db"));
  const Json joined = bucketAfter("none");
  EXPECT_EQ(joined["state"], "new");
  EXPECT_EQ(joined["repro"], first["repro"].get<std::string>() + "-2");
  EXPECT_EQ(bucketAfter("none")["repro"], joined["repro"]);
  here.pith({"import", "pith.db", "--db", "copy.db"});
  EXPECT_EQ(here.pith({"buckets", "--db", "copy.db", "--json"}).json()["buckets"][0]["state"],
            "new");
}

TEST(Sweep, ANameHoldsOnlyTheAxesThatVary) {
  const Workspace here;
  writeSuite(here);
  here.write("s.toml",
             "cases = ['suite/pl*.pith']\nbackends = 'cpu'\ndtypes = ['float32', "
             "'bfloat16']\nshapes = ['static', 'dynamic']\n");
  EXPECT_THAT(columnOf(here.pith({"sweep", "s.toml", "--json"}), "status"),
              ElementsAre(Pair("suite/plain.pith[bfloat16,dynamic]", "skip"),
                          Pair("suite/plain.pith[bfloat16,static]", "pass"),
                          Pair("suite/plain.pith[float32,dynamic]", "skip"),
                          Pair("suite/plain.pith[float32,static]", "pass")));
  EXPECT_THAT(
      columnOf(here.pith({"sweep", "s.toml", "--dtype", "f16", "--shapes", "static", "--json"}),
               "status"),
      ElementsAre(Key("suite/plain.pith")));
  EXPECT_EQ(here.pith({"run", "suite/plain.pith", "--dtype", "f16"}).output.substr(0, 6), "0: f16");
}

TEST(Sweep, AMistakeInASuiteIsToldWithItsPlace) {
  const Workspace here;
  writeSuite(here);
  for (const auto& [text, message] :
       {std::pair{"cases = ['suite']\ntimout = 3\n", "s.toml:2:1: error: there is no key 'timout'"},
        {"cases = ['suite']\nretries = 'two'\n", "s.toml:2:11"},
        {"cases = ['nowhere/*']\n", "no case matches"},
        {"[[case]]\npath = 'suite'\neach = ['a']\n", "'each' goes with a command"},
        {"cases = [\n", "s.toml:"},
        {"cases = 'suite'\nbackends = 'gpu'\n", "no back end named 'gpu'"}}) {
    const ProgramRun run = here.pith({"sweep", here.write("s.toml", text)});
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.errors, HasSubstr(message));
  }
  EXPECT_FALSE(pathExists(here.path("pith.db")));
}

TEST(Sweep, CommandsAreJudgedByTheirExitAndTheirLog) {
  const Workspace here;
  here.write("broken.pith", "pith 1\nx = input f32[");
  here.write("s.toml", R"(
    cases = ["broken.pith"]
    retries = 2
    [[case]]
    command = ["sh", "-c", 'echo "cpu eval $0"; case $0 in good) echo pass;; *) echo fail_accuracy;; esac', "{each}"]
    each = ["good", "wrong"]
    [[case]]
    name = "hang"
    command = ["sleep", "60"]
    timeout = 0.2
    [[case]]
    name = "crash"
    command = ["sh", "-c", "kill -SEGV $$"]
    [[case]]
    name = "once"
    command = ["sh", "-c", "test -e seen || { touch seen; exit 3; }"]
    [[case]]
    name = "later"
    command = ["false"]
    skip = "too large"
  )");
  const ProgramRun run = here.pith({"sweep", "s.toml", "--json"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(columnOf(run, "status"),
              ElementsAre(Pair("broken.pith", "load_fail"), Pair("crash", "fail"),
                          Pair("good", "pass"), Pair("hang", "timeout"), Pair("later", "skip"),
                          Pair("once", "flaky"), Pair("wrong", "fail")));
  EXPECT_THAT(here.pith({"show", "s", "once"}).output, HasSubstr("flaky (1 of 3)"));
}

TEST(Sweep, ARunnerThatExitsZeroPassesOnlyIfAllItsModelsDo) {
  const Workspace here;
  here.write("s.toml",
             "[[case]]\ncommand = ['cat', '{each}']\neach = ['died', 'good', 'infra', 'invalid', "
             "'raised', 'silent', 'skipped']\n");
  const std::string good = "cpu eval a\npass\n";
  here.write("died", good + "Run failed with return code:  -11\n");
  here.write("good", good + "cpu eval b\npass\n");
  here.write("skipped", good + "cpu eval b\npass_due_to_skip\n");
  here.write("infra", good + "cpu eval b\ninfra_error\n");
  here.write("invalid", good + "cpu eval b\neager_variation\ncpu eval c\neager_two_runs_differ\n");
  here.write(
      "raised",
      good +
          "cpu eval b\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nStop\n");
  here.write("silent", good + "cpu eval b\n");
  EXPECT_THAT(columnOf(here.pith({"sweep", "s.toml", "--json"}), "status"),
              ElementsAre(Pair("died", "fail"), Pair("good", "pass"), Pair("infra", "incomplete"),
                          Pair("invalid", "invalid"), Pair("raised", "fail"),
                          Pair("silent", "incomplete"), Pair("skipped", "unsupported")));
}

TEST(Sweep, WhatAlwaysFailsIsNeitherFlakyNorIncomplete) {
  const Workspace here;
  here.write("s.toml", R"(
    timed = true
    [[case]]
    name = "killed"
    command = ["sh", "-c", "kill -9 $$"]
    [[case]]
    name = "when timed"
    command = ["mkdir", "once"]
    [[case]]
    name = "second"
    command = ["sh", "-c", "echo >> times; test $(wc -l < times) != 2"]
  )");
  EXPECT_THAT(
      columnOf(here.pith({"sweep", "s.toml", "--json"}), "status"),
      ElementsAre(Pair("killed", "fail"), Pair("second", "flaky"), Pair("when timed", "fail")));
  EXPECT_THAT(here.pith({"show", "s", "second"}).output, HasSubstr("flaky (1 of 8)"));
}

TEST(Sweep, TheCommandOnRecordRunsItsCaseFromAnywhere) {
  const Workspace here;
  here.write("a b/data", "text\n");
  here.write("a b/s.toml", R"(
    [[case]]
    name = "c"
    command = ["sh", "-c", 'echo "$WORD"; cat data']
    env = { WORD = "it's $5" }
  )");
  here.pith({"sweep", "a b/s.toml"});
  const Json row = here.pith({"show", "s", "c", "--json"}).json();
  EXPECT_EQ(inShell(here, row["command"]).output, "it's $5\ntext\n");
}

TEST(Sweep, AMissingInterpreterIsNoPassAndNoFailure) {
  const Workspace here;
  const ProgramRun run = here.pith({"sweep", writeSuite(here), "--backend", "cpu", "--backend",
                                    "torch:inductor", "--python", "/no/python", "--json"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("there is no interpreter"));
  EXPECT_EQ(run.json()["counts"], Json({{"pass", 3}, {"incomplete", 3}}));
}

TEST(Sweep, ExpectedResultsAreUpdatedAndAPartialRunKeepsTheOthers) {
  const Workspace here;
  here.write("s.toml",
             "expected = 'e.csv'\n[[case]]\ncommand = ['sh', '{each}']\neach = ['a', 'b']\n");
  here.write("a", "echo no room; exit 1");
  here.write("b", "echo no time; exit 1");
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 1);
  EXPECT_EQ(here.pith({"expect", "s", "e.csv"}).code, 0);
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 0);
  here.write("a", "echo no light; exit 1");
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 1) << "it fails for a new reason";
  EXPECT_EQ(here.pith({"diff", "s~1", "s", "--json"}).json()["changed"], Json({"a"}));
  here.write("a", "true");
  here.pith({"sweep", "s.toml", "-k", "a"});
  const ProgramRun diff = here.pith({"diff", "s~1", "s", "--json"});
  EXPECT_EQ(diff.json()["missing"], Json({"b"}));
  EXPECT_EQ(diff.code, 1);
  here.pith({"expect", "s", "e.csv"});
  EXPECT_EQ(here.read("e.csv"),
            "name,accuracy,signature\na,pass,\nb,fail_to_run,exit status 1: no time\n");
}

TEST(Sweep, ATimedCaseHasSamplesAndRunsAlone) {
  const Workspace here;
  writeSuite(here);
  // The folder is there while a test runs. After its one test, a case is being timed.
  here.write("s.toml", R"(
    cases = ["suite/plain.pith"]
    timed = true
    [[case]]
    command = ["sh", "-c", 'mkdir in/$0; sleep 0.05; n=$(ls in | wc -l); rmdir in/$0; if [ -e ran-$0 ]; then [ $n = 1 ]; else touch ran-$0; fi', "{each}"]
    each = ["a", "b", "c", "d"]
  )");
  makeFolders(here.path("in"));
  auto other = std::async([&] { return here.pith({"sweep", "s.toml", "-k", "[cd]", "--json"}); });
  const ProgramRun run = here.pith({"sweep", "s.toml", "-x", "[cd]", "--json"});
  EXPECT_EQ(other.get().json()["counts"], Json({{"pass", 2}}));
  EXPECT_EQ(run.json()["counts"], Json({{"pass", 3}}));
  const Json row = run.json()["results"][2];
  EXPECT_EQ(row["run_samples"].size(), 7);
  EXPECT_GT(row["compile_seconds"], 0);
  EXPECT_TRUE(row["peak_bytes"].is_number());
}

TEST(Sweep, ResumesAfterAKillWithNoRowLostOrDoubled) {
  const Workspace here;
  here.write("s.toml", R"(
    [[case]]
    command = ["sh", "-c", 'echo $0 >> ran; if [ $0 = c ] && mkdir once; then sleep 0.5; kill -9 $PPID; fi', "{each}"]
    each = ["a", "b", "c", "d"]
  )");
  EXPECT_EQ(here.pith({"sweep", "s.toml", "-j", "1"}).signal, 9);
  EXPECT_EQ(here.pith({"show", "s", "--json"}).json()["counts"],
            Json({{"pass", 2}, {"incomplete", 2}}));
  EXPECT_EQ(here.pith({"sweep", "s.toml", "--resume", "--seed", "4"}).code, 2);
  const std::string suite = here.read("s.toml");
  here.write("s.toml", "timeout = 9\n" + suite);
  EXPECT_EQ(here.pith({"sweep", "s.toml", "--resume"}).code, 2);
  here.write("s.toml", suite);
  EXPECT_EQ(here.pith({"sweep", "s.toml", "-j", "1", "--resume", "--json"}).json()["counts"],
            Json({{"pass", 4}}));
  EXPECT_THAT(here.pith({"sweep", "s.toml", "--resume"}).errors, HasSubstr("finished already"));
  EXPECT_EQ(here.read("ran"), "a\nb\nc\nc\nd\n");
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM v_results"), 4);
}

TEST(Sweep, EightWriteToOneDatabaseAtOnce) {
  const Workspace here;
  writeSuite(here);
  inShell(here, "for i in {1..8}; do $pith sweep suite --inject fused-relu-sum & done; wait");
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM v_runs WHERE results = 3 AND passed = 1"), 8);
  EXPECT_EQ(numberFrom(here, "SELECT results FROM v_buckets"), 16);
}

// A limit on the size of files makes writes fail as a full disk does.
TEST(Sweep, AWriteThatFailsLeavesTheDatabaseIntact) {
  const Workspace here;
  here.write("s.toml", "[[case]]\nname = 'loud'\ncommand = ['sh', '-c', 'seq 100000; exit 1']\n");
  here.pith({"sweep", writeSuite(here)});
  const Exit full = inShell(here, "trap '' XFSZ; ulimit -f 300; $pith sweep s.toml");
  EXPECT_EQ(full.code, 2);
  EXPECT_THAT(full.errors, HasSubstr("free some space"));
  EXPECT_EQ(Database(here.path("pith.db")).query("PRAGMA integrity_check")[0].text(0), "ok");
  EXPECT_EQ(here.pith({"sweep", "s.toml", "--resume"}).code, 1);
  EXPECT_EQ(numberFrom(here, "SELECT count(*) FROM v_results WHERE status != 'incomplete'"), 4);
}

}  // namespace
}  // namespace pith::minifier
