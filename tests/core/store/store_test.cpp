#include "core/store/store.h"

#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/store/migrations.h"
#include "core/store/sweep_rows.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Case negation(const std::string& values) {
  return parseCase("x = input f32[2] = " + values + "\ny = aten.neg.default(x)\nreturn y");
}

TEST(Store, GivesBackARunWithItsCasesAndTextIntact) {
  const ScratchFolder scratch;
  const std::string name = "it's\"; DROP TABLE runs; --";
  int64_t id = 0;
  {
    Store store(scratch.file("new/pith.db"));
    id = store.beginRun("shrink", name);
    const int64_t result = store.addResult(
        id, name, negation("[1, 2]"), Verdict::fail(signalSignature("SIGSEGV", "run"), "it died"));
    store.addStep(result, "cut-nodes", negation("[3, 4]"), {}, 7, 0.5);
    store.finishRun(id, 1.5);
  }
  Store store(scratch.file("new/pith.db"));
  const StoredRun run = *store.findRun(id);
  EXPECT_EQ(run.name, name);
  EXPECT_EQ(run.seconds, 1.5);
  ASSERT_EQ(run.results.size(), 1);
  EXPECT_EQ(run.results[0].kind, "signal");
  ASSERT_EQ(run.results[0].steps.size(), 1);
  EXPECT_EQ(printCase(*store.loadCase(run.results[0].steps[0].content.id)),
            printCase(negation("[3, 4]")));
  EXPECT_FALSE(store.findRun(id + 1));
}

TEST(Store, KeepsTheTensorsOfAWrongResult) {
  const ScratchFolder scratch;
  Store store(scratch.file("db"));
  Verdict verdict = Verdict::fail({kMismatchKind}, "wrong");
  verdict.wrongTensor = std::make_shared<WrongTensor>(
      WrongTensor{"output 0", Tensor::scalar(DType::F32, 1), Tensor::scalar(DType::F32, 2)});
  const int64_t run = store.beginRun("check", "");
  store.addResult(run, "", negation("[1, 2]"), verdict);
  const Case pair = *store.loadCase(store.findRun(run)->results[0].mismatch);
  EXPECT_THAT(makeInputs(pair)[1].tensor().values<double>(), testing::ElementsAre(2));
}

TEST(Store, OnlyAnUnfinishedSearchGivesItsTestsBack) {
  const ScratchFolder scratch;
  Store store(scratch.file("db"));
  const auto begin = [&] {
    return store.addResult(store.beginRun("shrink", ""), "", negation("[1, 2]"), {});
  };
  const int64_t first = begin();
  EXPECT_TRUE(store.openSearch(first, "key").empty());
  const Signature signature = signalSignature("SIGSEGV", "run");
  store.addTest(first, {"hash", "cut-nodes", 1, 8, 0.5, Verdict::fail(signature, "it died")});

  EXPECT_TRUE(store.openSearch(begin(), "other").empty());
  EXPECT_EQ(store.openSearch(begin(), "key").at(0).verdict.signature, signature);
  store.closeSearches("key");
  EXPECT_TRUE(store.openSearch(begin(), "key").empty());
  EXPECT_EQ(store.testsOf(first).size(), 1);
}

TEST(Store, CasesThatDifferOnlyInDataHaveDifferentHashes) {
  EXPECT_EQ(caseHash(negation("[1, 2]")), caseHash(negation("[1, 2]")));
  EXPECT_NE(caseHash(negation("[1, 2]")), caseHash(negation("[1, 3]")));
}

constexpr std::string_view kScripts[] = {"CREATE TABLE t (a); INSERT INTO t VALUES (5)",
                                         "ALTER TABLE t ADD COLUMN b DEFAULT 6", "NOT SQL"};

TEST(Migrations, AnOlderDatabaseKeepsItsRows) {
  const ScratchFolder scratch;
  Database database(scratch.file("db"));
  migrate(database, std::span(kScripts).first(1));
  migrate(database, std::span(kScripts).first(2));
  EXPECT_EQ(database.query("SELECT a + b FROM t")[0].integer(0), 11);
}

TEST(Migrations, AFailedUpgradeChangesNothing) {
  const ScratchFolder scratch;
  Database database(scratch.file("db"));
  migrate(database, std::span(kScripts).first(1));
  EXPECT_THROW(migrate(database, kScripts), InputError);
  EXPECT_EQ(database.query("PRAGMA user_version")[0].integer(0), kFirstVersion);
  EXPECT_THROW(database.query("SELECT b FROM t"), InputError);
}

TEST(Migrations, AReleasedRowGetsTheWordsOfItsCommand) {
  const ScratchFolder scratch;
  Database database(scratch.file("db"));
  migrate(database, migrations().first(1));
  const std::vector<std::string> words = {"my case.py", "--python", "/it's \"a\" \\é/python", ""};
  database.runScript("INSERT INTO runs (command, name, started) VALUES ('sweep', 's', '')");
  database.query(
      "INSERT INTO results (run_id, name, backend, fault, status, kind, signature, summary, detail,"
      " command) VALUES (1, 'a', '', '', 'fail', '', '', '', '', ?)",
      {"pith check " + join(words, " ", shellWord)});
  migrate(database);
  EXPECT_EQ(rowsOf(database, 1).at(0).arguments, words);
}

TEST(Migrations, ANewerOrForeignDatabaseIsRefused) {
  const ScratchFolder scratch;
  const Store current(scratch.file("newer"));
  Database(scratch.file("newer")).runScript("PRAGMA user_version = 999");
  EXPECT_THAT([&] { Store(scratch.file("newer")); },
              ThrowsMessage<InputError>(HasSubstr("version 999")));

  Database(scratch.file("foreign")).runScript("CREATE TABLE photos (name)");
  EXPECT_THAT([&] { Store(scratch.file("foreign")); },
              ThrowsMessage<InputError>(HasSubstr("another program")));
}

}  // namespace
}  // namespace pith
