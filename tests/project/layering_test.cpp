// The rules of docs/architecture.md on who may include what.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <functional>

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
                                         "minifier/oracle/",
                                         "minifier/reduce/",
                                         "minifier/diagnose/",
                                         "minifier/programs/",
                                         "minifier/fuzz/",
                                         "minifier/sweep/",
                                         "cli/"};

int roomOf(std::string_view path) {
  const auto found =
      std::ranges::find_if(kRooms, [&](const std::string& room) { return path.starts_with(room); });
  return found == kRooms.end() ? -1 : static_cast<int>(found - kRooms.begin());
}

using Rule = std::function<bool(const std::string& file, std::string_view header, bool isOurs)>;

// "file includes header" for each include that `breaksRule` holds for.
std::vector<std::string> violations(const Rule& breaksRule) {
  std::vector<std::string> found;
  int includes = 0;
  for (const char* top : {"core", "compiler", "minifier", "cli", "gui"}) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(PITH_SOURCE_DIR) / top)) {
      if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
      const std::string file = entry.path().lexically_relative(PITH_SOURCE_DIR);
      const std::string text = readFile(entry.path());
      for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("#include ")) continue;
        const std::string_view header = line.substr(10, line.find_first_of("\">", 10) - 10);
        ++includes;
        if (breaksRule(file, header, line[9] == '"'))
          found.push_back(file + " includes " + std::string(header));
      }
    }
  }
  EXPECT_GT(includes, 500) << "the sources were not found";
  return found;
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
      {"boost/regex", "minifier/reduce/failure_lock.cpp"},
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
