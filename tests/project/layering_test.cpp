// The rules of docs/architecture.md on who may include and know what.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>

#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

namespace fs = std::filesystem;

// Each may include itself and those before it. A file belongs to the first room that fits.
const std::vector<std::string> kRooms = {"include/",
                                         "core/support/",
                                         "core/tensor/",
                                         "core/ir/",
                                         "core/ops/",
                                         "core/stand_ins/",
                                         "core/reference/",
                                         "core/compare/",
                                         "core/formats/",
                                         "core/samples/",
                                         "core/process/",
                                         "core/store/",
                                         "gui/data/",
                                         "gui/models/",
                                         "gui/widgets/",
                                         "gui/screens/",
                                         "gui/",
                                         "compiler/runtime/",
                                         "compiler/device/",
                                         "compiler/package/",
                                         "compiler/target",
                                         "compiler/faults",
                                         "compiler/gate",
                                         "compiler/settings",
                                         "compiler/graph/",
                                         "compiler/loop/",
                                         "compiler/emit/",
                                         "compiler/cpu/",
                                         "compiler/cuda/",
                                         "compiler/staged",
                                         "compiler/pipeline",
                                         "minifier/search/",
                                         "minifier/toolchains/",
                                         "minifier/judge/",
                                         "minifier/graphs/",
                                         "minifier/programs/",
                                         "minifier/source/",
                                         "minifier/result/",
                                         "minifier/diagnose/",
                                         "minifier/fuzz/",
                                         "minifier/sweep/",
                                         "minifier/workflows/",
                                         "cli/"};

int roomOf(std::string_view path) {
  const auto found =
      std::ranges::find_if(kRooms, [&](const std::string& room) { return path.starts_with(room); });
  return found == kRooms.end() ? -1 : static_cast<int>(found - kRooms.begin());
}

constexpr const char* kTopRooms[] = {"core", "compiler", "minifier", "cli", "gui"};

// "file: line" for each line of C++ that `breaksRule` holds for.
std::vector<std::string> linesWhere(
    const std::function<bool(const std::string& file, std::string_view line)>& breaksRule) {
  std::vector<std::string> found;
  int files = 0;
  for (const char* top : kTopRooms) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(PITH_SOURCE_DIR) / top)) {
      if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
      const std::string file = entry.path().lexically_relative(PITH_SOURCE_DIR);
      const std::string text = readFile(entry.path());
      ++files;
      for (const std::string_view line : split(text, '\n'))
        if (breaksRule(file, line)) found.push_back(file + ": " + std::string(line));
    }
  }
  EXPECT_GT(files, 500) << "the sources were not found";
  return found;
}

using Rule = std::function<bool(const std::string& file, std::string_view header, bool isOurs)>;

// The includes that `breaksRule` holds for.
std::vector<std::string> violations(const Rule& breaksRule) {
  return linesWhere([&](const std::string& file, std::string_view line) {
    return line.starts_with("#include ") &&
           breaksRule(file, line.substr(10, line.find_first_of("\">", 10) - 10), line[9] == '"');
  });
}

bool hasAny(std::string_view line, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(line, part); });
}

TEST(Layering, EachRoomIncludesOnlyEarlierOnes) {
  EXPECT_THAT(violations([](const std::string& file, std::string_view header, bool isOurs) {
                return isOurs && (roomOf(header) < 0 || roomOf(header) > roomOf(file) ||
                                  (header.starts_with("gui/") && !file.starts_with("gui/")));
              }),
              testing::IsEmpty());
}

TEST(Layering, TheCompilerCannotReachAnOpsMeaning) {
  // Headers of core/ops that the compiler may see must not lead on to the kernels either.
  const std::vector<std::string_view> schemaView = {
      "core/ops/schema/conjugate_views.h", "core/ops/schema/schema.h",
      "core/ops/schema/operands.h",        "core/ops/infer/infer.h",
      "core/ops/schema/constraints.h",     "core/ops/infer/promotion.h",
      "core/ops/infer/layouts.h",          "core/ops/schema/attention_call.h",
      "core/ops/schema/each_item.h"};
  EXPECT_THAT(violations([&](const std::string& file, std::string_view header, bool) {
                const bool isMeaning = header.starts_with("core/reference/") ||
                                       header.starts_with("core/samples/") ||
                                       (header.starts_with("core/ops/") &&
                                        std::ranges::count(schemaView, header) == 0);
                return isMeaning &&
                       (file.starts_with("compiler/") || std::ranges::count(schemaView, file) != 0);
              }),
              testing::IsEmpty());
}

TEST(Layering, TheSearchKnowsNoGraphAndNoToolchain) {
  EXPECT_THAT(violations([](const std::string& file, std::string_view header, bool) {
                return file.starts_with("minifier/search/") &&
                       hasAny(header, {"core/ir/", "core/ops/", "core/formats/", "compiler/"});
              }),
              testing::IsEmpty());
}

TEST(Layering, OnlyToolchainsTestTheNameOfABackEnd) {
  EXPECT_THAT(linesWhere([](const std::string& file, std::string_view line) {
                return !file.starts_with("minifier/toolchains/") &&
                       hasAny(line, {"ackend == \"", "ackend != \"", "ackend == k", "ackend != k",
                                     "ackend.starts_with(", "ackend.ends_with(", "ackend.substr(",
                                     "== \"torch:", "!= \"torch:", "_with(\"torch:", "kTorchPrefix",
                                     "== \"ref\"", "== \"cuda-sim\"", "== \"plugin\""});
              }),
              testing::IsEmpty());
}

TEST(Layering, CoreKnowsNoPathOfInductors) {
  EXPECT_THAT(linesWhere([](const std::string& file, std::string_view line) {
                return file.starts_with("core/") &&
                       hasAny(line, {"_inductor/", "torchinductor_", "_inductor.compile_fx"});
              }),
              testing::IsEmpty());
}

TEST(Layering, OnlyPropertiesTestTheKindOfAFailure) {
  EXPECT_THAT(linesWhere([](const std::string& file, std::string_view line) {
                return !file.starts_with("minifier/judge/properties/") &&
                       file != "core/store/row_kinds.h" &&
                       hasAny(line, {"signature.kind ==", "signature.kind !=", "row.kind ==",
                                     "row.kind !=", "failsOn == \"", "kind == kE", "kind == kM",
                                     "kind == kN", "kind == kS", "kind == kT"});
              }),
              testing::IsEmpty());
}

TEST(Layering, EachTopRoomHasItsOwnNamespace) {
  EXPECT_THAT(linesWhere([](const std::string& file, std::string_view line) {
                const std::string room = file.substr(0, file.find('/'));
                // The JSON library looks for a type's converters in the namespace of that type.
                const bool isForJson = line == "namespace pith::inline core {" &&
                                       hasAny(file, {"plan_json", "sweep/task.cpp"});
                return line.starts_with("namespace pith") && !isForJson &&
                       !line.starts_with(room == "core" ? "namespace pith::inline core"
                                                        : "namespace pith::" + room);
              }),
              testing::IsEmpty());
}

TEST(Layering, NoFolderIsCrowded) {
  constexpr int kMostFiles = 24;
  std::map<std::string, int> counts;
  for (const char* top : kTopRooms)
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(PITH_SOURCE_DIR) / top))
      if (entry.is_regular_file()) ++counts[entry.path().parent_path()];
  EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::Le(kMostFiles))));
}

TEST(Layering, OnlyTheViewerUsesQtAndItsDataDoesNot) {
  EXPECT_THAT(violations([](const std::string& file, std::string_view header, bool) {
                return header.starts_with('Q') &&
                       (!file.starts_with("gui/") || file.starts_with("gui/data/"));
              }),
              testing::IsEmpty());
}

TEST(Layering, HeavyLibrariesStayInTheRoomsThatWrapThem) {
  const std::pair<std::string_view, std::string_view> homes[] = {
      {"boost/context", "compiler/device/simulation.cpp"},
      {"boost/process", "core/process/"},
      {"boost/asio", "core/process/"},
      {"boost/regex", "minifier/judge/failure_filter.cpp"},
      {"sqlite3", "core/store/"},
      {"oneapi/", "compiler/runtime/"},
      {"CLI/", "cli/command.cpp"}};
  EXPECT_THAT(violations([&](const std::string& file, std::string_view header, bool) {
                if (header.starts_with("llvm/"))
                  return roomOf(file) < roomOf("compiler/emit/") ||
                         roomOf(file) > roomOf("compiler/cuda/");
                return std::ranges::any_of(homes, [&](const auto& home) {
                  return header.starts_with(home.first) && !file.starts_with(home.second);
                });
              }),
              testing::IsEmpty());
}

}  // namespace
}  // namespace pith
