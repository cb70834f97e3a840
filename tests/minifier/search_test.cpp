// The search on content that is no graph.
#include "minifier/search/search.h"

#include <gmock/gmock.h>

namespace pith::minifier {
namespace {

// A text fails while it has a '(' somewhere before a ')'. One with a '!' and no '(' fails
// otherwise.
struct TextProblem {
  using Content = std::string;

  static size_t sizeOf(const std::string& text) { return text.size(); }
  static std::string hashOf(const std::string& text) { return text; }
  static Extent extentOf(const std::string& text) { return {std::ssize(text), std::ssize(text)}; }

  static Verdict test(const std::string& text, int /*worker*/, Effort /*effort*/) {
    const size_t opening = text.find('(');
    if (opening != std::string::npos && text.find(')', opening) != std::string::npos)
      return Verdict::fail({.type = "brackets"}, text);
    if (opening == std::string::npos && text.find('!') != std::string::npos)
      return Verdict::fail({.type = "mark"}, text);
    return {};
  }

  static bool showsFailure(const Verdict& it) { return it.signature.type == "brackets"; }
  static bool showsAnother(const Verdict& it) { return it.signature.type == "mark"; }
};

const Pass<std::string> kDropCharacters{
    "drop", [](const std::string& text) {
      return Edits<std::string>{text.size(), true, [text](size_t first, size_t length) {
                                  return std::string(text).erase(first, length);
                                }};
    }};

TEST(GenericSearch, ShrinksAnyContentInTheSameStepsOnAnyNumberOfWorkers) {
  const std::string start = std::string(300, 'a') + "(" + std::string(500, 'b') + ")!";
  std::set<int64_t> tests;
  for (const int count : {1, 3}) {
    Workers workers(count);
    Search<TextProblem> search({}, workers, start, TextProblem::test(start, 0, Effort::Full));
    while (search.runPasses({kDropCharacters})) {
    }
    EXPECT_EQ(search.best(), "()");
    EXPECT_EQ(search.bestVerdict().summary, "()");
    EXPECT_LE(search.tester().tests(), 60);
    EXPECT_EQ(search.tester().confirmedSideFindings().at(0).verdict.signature.type, "mark");
    tests.insert(search.tester().tests());
  }
  EXPECT_EQ(tests.size(), 1);
}

TEST(GenericSearch, AMoveToLargerContentLeavesTheBestAsItWas) {
  Workers workers(1);
  Search<TextProblem> search({}, workers, "(a)", TextProblem::test("(a)", 0, Effort::Full));
  std::optional<Candidate<std::string>> larger{{"((a))", "grow"}};
  EXPECT_EQ(search.moveToFirstFailing([&] { return std::exchange(larger, std::nullopt); }), 0);
  EXPECT_EQ(search.current(), "((a))");
  search.returnToBest();
  EXPECT_EQ(search.current(), "(a)");
}

}  // namespace
}  // namespace pith::minifier
