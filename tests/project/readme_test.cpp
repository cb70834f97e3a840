#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "core/support/text.h"
#include "tests/support/program.h"

namespace pith {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// The lines of the README's fenced blocks in this language.
std::vector<std::string> linesOfBlocks(const std::string& language) {
  const std::string readme = readFile(projectFile("README.md"));
  std::vector<std::string> lines;
  bool isInside = false;
  for (const std::string_view line : split(readme, '\n')) {
    if (line.starts_with("```")) {
      isInside = line.substr(3) == language;
    } else if (isInside) {
      lines.emplace_back(line);
    }
  }
  return lines;
}

TEST(Readme, ItsCommandsDoWhatItSays) {
  const Workspace here;
  fs::create_symlink(projectFile("corpus"), here.path("corpus"));
  const std::string path = fmt::format("PATH={}:{}:{}", parentFolder(PITH_PROGRAM),
                                       parentFolder(currentPython()), environmentVariable("PATH"));
  std::string printed;
  for (const std::string& line : linesOfBlocks("sh")) {
    if (!line.starts_with("pith ")) continue;
    if (line.starts_with("pith view") && !pathExists(PITH_PROGRAM "-view")) continue;
    // As on a first run: a graph that PyTorch has cached is saved only as Dynamo's.
    const Exit exit = here.run("env", {path, "TORCHINDUCTOR_AUTOGRAD_CACHE=0",
                                       "TORCHINDUCTOR_FX_GRAPH_CACHE=0", "sh", "-c", line});
    ASSERT_EQ(exit.code, contains(line, "# exits 1") ? 1 : 0) << line << "\n" << exit.errors;
    printed += exit.output;
  }
  for (const std::string& line : linesOfBlocks("text")) EXPECT_THAT(printed, HasSubstr(line));
  EXPECT_EQ(join(linesOfBlocks("python"), "\n") + "\n", here.read("shuffle/standalone.py"));
  EXPECT_THAT(printed, HasSubstr("FAIL in Inductor"));
  EXPECT_THAT(printed, HasSubstr("confirmed and written to bug"));
  EXPECT_LT(split(here.read("bug/standalone.py"), '\n').size(), 30);
  EXPECT_THAT(here.read("tuesday.html"), HasSubstr("dlrm"));
}

TEST(Readme, TheDemoShrinksItsPlantedFault) {
  const Exit demo = runChild({projectFile("scripts/demo"), {}, {{"PITH_PROGRAM", PITH_PROGRAM}}});
  EXPECT_TRUE(demo.succeeded()) << demo.errors;
  EXPECT_THAT(demo.output, testing::AllOf(HasSubstr("PLANTS"), HasSubstr("aten.relu"),
                                          HasSubstr("confirmed and written")));
}

// As GitHub makes them.
bool hasAnchor(const std::string& page, std::string_view anchor) {
  for (const std::string_view line : split(page, '\n')) {
    if (!line.starts_with('#')) continue;
    std::string name = lowerCase(replaced(trim(line.substr(line.find(' ') + 1)), " ", "-"));
    std::erase_if(name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; });
    if (name == anchor) return true;
  }
  return false;
}

// A lambda in a block of code looks like a link.
std::string proseOf(const std::string& page) {
  std::string prose;
  bool isCode = false;
  for (const std::string_view line : split(page, '\n')) {
    if (trim(line).starts_with("```")) isCode = !isCode;
    if (!isCode) prose += fmt::format("{}\n", line);
  }
  return prose;
}

TEST(Manual, EveryLinkLeadsSomewhere) {
  std::vector<std::string> pages = {"README.md", "NOTICE.md", "corpus/README.md"};
  for (const std::string& file : filesBelow(projectFile("docs")))
    if (file.ends_with(".md")) pages.push_back("docs/" + file);
  int links = 0;
  for (const std::string& name : pages) {
    const std::string page = proseOf(readFile(projectFile(name)));
    for (size_t at = 0; (at = page.find("](", at)) != std::string::npos; ++links) {
      at += 2;
      const std::string link = page.substr(at, page.find(')', at) - at);
      const std::vector<std::string_view> parts = split(link, '#');
      const std::string target =
          parts[0].empty() ? projectFile(name)
                           : fmt::format("{}/{}", parentFolder(projectFile(name)), parts[0]);
      EXPECT_TRUE(pathExists(target) &&
                  (parts.size() == 1 || hasAnchor(readFile(target), parts[1])))
          << name << ": " << link;
    }
  }
  EXPECT_GT(links, 50);
}

}  // namespace
}  // namespace pith
