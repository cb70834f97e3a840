// `pith expect` changes a run's own cells, and no other byte.
#include "minifier/sweep/tables/expected.h"

#include <gmock/gmock.h>

#include "core/support/error.h"
#include "core/support/text.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

const SweepRow kWrong{"a", RowStatus::Fail, "mismatch", "x, y"};
const SweepRow kNew{"n", RowStatus::Pass};

// "refused" if the update throws and leaves the file as it was.
std::string updated(const std::string& before, const std::vector<SweepRow>& rows) {
  const Workspace here;
  const std::string path = here.path(here.write("e.csv", before));
  try {
    updateExpected(path, rows);
  } catch (const InputError&) {
    if (readFile(path) == before) return "refused";
  }
  return readFile(path);
}

std::string inUtf16(std::string_view ascii) {
  std::string text = "\xff\xfe";
  for (const char c : ascii) text += {c, '\0'};
  return text;
}

TEST(Expect, KeepsEveryOtherByte) {
  const std::string before =
      "\ufeffNightly &amp; more\n# name,accuracy, \"open\n\"name\", Accuracy\n\n"
      "old,fail_accuracy,see issue 123 - do not remove\n"
      "\"a\", \"pass\" ,R&amp;D \u201cq\u201d,,\"two\nlines\"\n# a,pass\n,\n\n";
  for (const char* end : {"\n", "\r\n", "\r"})
    EXPECT_EQ(updated(replaced(before, "\n", end), {kWrong, kNew}),
              replaced(replaced(before, "\"pass\"", "\"fail_accuracy\"") + "n,pass\n", "\n", end));
}

TEST(Expect, FillsAShortRowAndFollowsEachHeader) {
  EXPECT_EQ(updated("name,accuracy,note,signature\na,pass", {kWrong, kNew}),
            "name,accuracy,note,signature\na,fail_accuracy,,\"x, y\"\nn,pass,,\n");
  EXPECT_EQ(
      updated("name,accuracy,signature\nb,pass\naccuracy,name\npass,a,mine\n", {kWrong, kNew}),
      "name,accuracy,signature\nb,pass\naccuracy,name\nfail_accuracy,a,mine\npass,n\n");
}

TEST(Expect, KeepsASpellingAndAColumnOfTheUsers) {
  const std::string before = "name;accuracy;batch_size;owner\nn;PASS;1.024;me\n";
  SweepRow row = kNew;
  row.metrics = {{"batch_size", "1024"}, {"owner", "you"}};
  EXPECT_EQ(updated(before, {row}), before);
}

TEST(Expect, KeepsTheEncoding) {
  EXPECT_EQ(updated(inUtf16("name\taccuracy\r\na\tpass\r\n"), {kWrong, kNew}),
            inUtf16("name\taccuracy\r\na\tfail_accuracy\r\nn\tpass\r\n"));
  EXPECT_EQ(updated("name,accuracy\na,pass,caf\xe9\n", {kWrong}),
            "name,accuracy\na,fail_accuracy,caf\xe9\n");
}

TEST(Expect, RefusesWhatItCannotKeepWhole) {
  EXPECT_EQ(updated("name,accuracy\na,pass,caf\xe9\n", {kWrong, {"\u00e9", RowStatus::Pass}}),
            "refused");
  for (const char* text : {"name,accuracy\na,pass\na,timeout\n", "name,accuracy\nb,\"pass\n",
                           "name,accuracy\nname,speedup\na,2\n", "just some notes\n"})
    EXPECT_EQ(updated(text, {kWrong}), "refused") << text;
}

TEST(Expect, ReadsBackANameThatLooksLikeSomethingElse) {
  const Workspace here;
  const std::vector<SweepRow> rows = {
      {"#a", RowStatus::Pass}, {"=b", RowStatus::Pass}, {"c&amp;d", RowStatus::Fail, "", "\u2018"}};
  EXPECT_EQ(updateExpected(here.path("e.csv"), rows), 3);
  EXPECT_EQ(updateExpected(here.path("e.csv"), rows), 0);
  EXPECT_TRUE(readExpected(here.path("e.csv")).at("c&d").isMetBy(rows[2]));
}

TEST(Expect, ManyAtOnceLoseNoUpdate) {
  const Workspace here;
  std::string others = "name,accuracy\n";
  for (int i = 0; i < 5000; ++i) others += "other" + std::to_string(i) + ",pass\n";
  here.write("e.csv", others);
  here.run("bash", {"-c", R"(
    for i in {1..8}; do echo "cpu eval m$i pass" | $0 import -; done
    for i in {1..8}; do $0 expect $i e.csv & done; wait)",
                    PITH_PROGRAM});
  EXPECT_EQ(readExpected(here.path("e.csv")).size(), 5008);
}

}  // namespace
}  // namespace pith::minifier
