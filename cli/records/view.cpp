#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/case_options.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

struct ViewOptions {
  std::string target;
  std::string caseName;
  std::string screen;
  std::string theme;
  std::string screenshot;
  std::string python;
  DatabaseOption database;
};

// The viewer is a program of its own, so that this one needs no Qt.
int view(const ViewOptions& options) {
  const std::string viewer = findViewer();
  std::vector<std::string> words = {viewer, "--db=" + options.database.chosen()};
  for (const auto& [flag, value] : {std::pair{"--screen=", options.screen},
                                    {"--theme=", options.theme},
                                    {"--python=", options.python},
                                    {"--screenshot=", options.screenshot}})
    if (!value.empty()) words.push_back(flag + value);
  words.emplace_back("--");
  for (const std::string& word : {options.target, options.caseName})
    if (!word.empty()) words.push_back(word);

  std::vector<char*> pointers(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  execv(viewer.c_str(), pointers.data());
  throw Unsupported(viewer + " cannot be started: " + std::strerror(errno))
      .withHint("reinstall pith");
}

}  // namespace

std::string findViewer() {
  std::string viewer = parentFolder(resolvedPath("/proc/self/exe")) + "/pith-view";
  if (!isRegularFile(viewer)) {
    throw Unsupported("this pith was built without the viewer: there is no " + viewer)
        .withHint("install Qt 6 (on Debian, qt6-base-dev and qt6-svg-dev) and build pith again");
  }
  // As ldd does, have the loader list the libraries instead of running the program.
  const Exit listing = runChild({viewer, {}, {{"LD_TRACE_LOADED_OBJECTS", "1"}}});
  for (const std::string_view line : split(listing.output, '\n')) {
    if (!contains(line, "not found")) continue;
    throw Unsupported("the viewer needs " + std::string(trim(line.substr(0, line.find("=>")))))
        .withHint("install Qt 6 (on Debian, libqt6widgets6, libqt6svg6 and qt6-qpa-plugins)");
  }
  return viewer;
}

CommandDef viewCommand() {
  return {"view", "Browse failures, and see where a graph goes wrong", [](Arguments& arguments) {
            const auto options = std::make_shared<ViewOptions>();
            arguments.optionalPositional("ID", options->target,
                                         "A run, a result folder, or any file that pith reads");
            arguments.optionalPositional("CASE", options->caseName, "Open this case of the run");
            arguments.choice(
                "--screen", options->screen,
                {"overview", "failures", "compare", "graph", "tensors", "reduction", "compiler"},
                "The screen to start on");
            arguments.choice("--theme", options->theme, {"light", "dark"},
                             "By default the one that was last chosen");
            arguments.option("--screenshot", options->screenshot, "PNG",
                             "Draw the window into this file and exit; needs no display");
            arguments.option("--python", options->python, "PATH",
                             "The interpreter whose PyTorch its jobs test");
            options->database.declare(arguments);
            arguments.example("pith view bug");
            arguments.example("pith view nightly --screen failures --screenshot failures.png");
            return [options] { return view(*options); };
          }};
}

}  // namespace pith::cli
