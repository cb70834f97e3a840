#include <gmock/gmock.h>

#include "core/store/store.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr const char* kGraph = R"(pith 1
x = input f32[6,37]
a = aten.tanh.default(x)
t = aten.permute.default(a, [1,0])
part = aten.slice.Tensor(t, 0, 2, 36)
r = aten.relu.default(x)
rows = aten.sum.dim_IntList(r, [1])
scaled = aten.mul.Tensor(part, rows)
y = aten.exp.default(scaled)
return y
)";

nlohmann::json located(const Workspace& here, const std::string& fault,
                       const std::string& graph = kGraph) {
  const ProgramRun run =
      here.pith({"locate", here.write("g.pith", graph), "--inject", fault, "--db", "db", "--json"});
  EXPECT_EQ(run.code, 0) << run.errors;
  return run.json();
}

TEST(Locate, NamesAnOpThatIsWrongByItself) {
  const Workspace here;
  const nlohmann::json found = located(here, "sum-drops-tail");
  EXPECT_EQ(found["node"], "rows");
  EXPECT_EQ(found["op"], "aten.sum.dim_IntList");
  EXPECT_EQ(found["blame"], "itself");
  EXPECT_THAT(found["error"].get<std::string>(), HasSubstr("but should be"));

  Store store(here.path("db"));
  std::map<std::string, int64_t> wrong;
  const std::optional<StoredDiagnosis> stored =
      store.diagnosisOf(store.findRun(1)->results.at(0).id);
  for (const ValueError& error : stored.value().errors) wrong[error.node] = error.wrong;
  EXPECT_EQ(wrong.size(), 7);
  EXPECT_EQ(wrong.at("r"), 0);
  EXPECT_GT(wrong["y"], 0);
  EXPECT_THAT(here.pith({"show", "1", "--db", "db"}).output, HasSubstr("fails by itself"));
}

TEST(Locate, FindsAFusionThatLookingWouldUndo) {
  const nlohmann::json found = located(Workspace(), "fused-relu-sum");
  EXPECT_EQ(found["node"], "rows");
  EXPECT_EQ(found["blame"], "together");
  EXPECT_EQ(found["hides_from_probes"], true);
  EXPECT_THAT(found["others"], Contains("r"));
}

TEST(Locate, SaysWhenALineIsThatOfAnotherFile) {
  const Workspace here;
  const auto locate = [&](const std::string& origin) {
    here.write("a.pith",
               "pith 1\nx = input f32[37]\ny = aten.sum.default(x)" + origin + "\nreturn y\n");
    return here.pith({"locate", "a.pith", "--inject", "sum-drops-tail"}).output;
  };
  EXPECT_THAT(locate(" line 3"), HasSubstr("\n    y = aten.sum.default(x) line 3\n"));
  EXPECT_THAT(locate(" line 242"), HasSubstr("in the file that this case was made from"));
}

TEST(Locate, ForACrashNamesTheCallThatCompletesIt) {
  EXPECT_EQ(located(Workspace(), "merge-views-crash")["node"], "scaled");
}

// The lost tail is within the rounding of the sum, until the large part is taken off again.
TEST(Locate, TellsAnAmplifierFromTheErrorThatItAmplifies) {
  const nlohmann::json found = located(Workspace(), "sum-drops-tail", R"(pith 1
x = input f64[17] = [1e15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]
total = aten.sum.default(x)
rest = aten.sub.Tensor(total, 1e15)
return rest
)");
  EXPECT_EQ(found["node"], "rest");
  EXPECT_EQ(found["blame"], "amplifies");
  EXPECT_THAT(found["others"], Contains("total"));
}

TEST(Locate, SaysWhenNothingFails) {
  const Workspace here;
  EXPECT_EQ(here.pith({"locate", here.write("g.pith", kGraph)}).code, 1);
}

}  // namespace
}  // namespace pith
