#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace pith::cli {

constexpr const char* kPurpose =
    "Shrinks a graph that a tensor compiler gets wrong to a few lines that fail the same way";

// Exit statuses.
constexpr int kDone = 0;
// Or, for a command that looks for a failure's cause, that there is none.
constexpr int kFailure = 1;
constexpr int kBadInput = 2;
constexpr int kUntested = 125;  // `git bisect run` skips on this.
constexpr int kInterrupted = 130;

// What --help says of a command, for the manual page and for completion.
struct CommandHelp {
  struct Option {
    std::vector<std::string> names;  // "-o", "--output". A positional argument has no dash.
    std::string placeholder;         // Empty for a flag.
    std::vector<std::string> choices;
    std::string text;
  };

  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;
};

// Declares a command's arguments. Keeps CLI11's header in one source file.
class Arguments {
 public:
  explicit Arguments(CLI::App& app) : app_(&app) {}

  // A whole command line, for the end of --help.
  void example(const std::string& line) { examples_.push_back(line); }
  // All that follows `--`, untouched.
  void program(std::vector<std::string>& words) { program_ = &words; }
  void positional(const std::string& name, std::string& value, const std::string& help);
  void optionalPositional(const std::string& name, std::string& value, const std::string& help);
  void flag(const std::string& names, bool& value, const std::string& help);
  void jsonFlag(bool& value) { flag("--json", value, "Print one JSON object"); }
  void option(const std::string& names, std::string& value, const std::string& placeholder,
              const std::string& help);
  void option(const std::string& names, std::optional<std::string>& value,
              const std::string& placeholder, const std::string& help);
  void required(const std::string& names, std::string& value, const std::string& placeholder,
                const std::string& help);
  void repeated(const std::string& names, std::vector<std::string>& values,
                const std::string& placeholder, const std::string& help);
  void choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);
  // Numbers may not be negative.
  void option(const std::string& names, std::optional<int64_t>& value, const std::string& help);
  void option(const std::string& names, std::optional<double>& value,
              const std::string& placeholder, const std::string& help);
  // "512M", "4GiB"
  void bytes(const std::string& names, int64_t& value, const std::string& help);

  const std::vector<std::string>& examples() const { return examples_; }
  // Null if the command takes none.
  std::vector<std::string>* programWords() const { return program_; }

 private:
  CLI::App* app_;
  std::vector<std::string> examples_;
  std::vector<std::string>* program_ = nullptr;
};

struct CommandDef {
  std::string name;
  std::string summary;
  // Declares the arguments, and returns what runs once they are parsed.
  std::function<std::function<int()>(Arguments&)> declare;
};

// Parses the command line and runs the command that it names.
int dispatch(std::span<const CommandDef> commands, int argc, char** argv);
std::vector<CommandHelp> helpOf(std::span<const CommandDef> commands);

// The page pith(1), in roff.
std::string manualPage(const std::vector<CommandHelp>& commands);
// What may stand for the last of the words after `pith`. Nothing leaves it to file names.
std::vector<std::string> completions(const std::vector<CommandHelp>& commands,
                                     const std::vector<std::string>& words);
// The path of pith-view. Throws Unsupported if it is missing, or if Qt is.
std::string findViewer();

CommandDef infoCommand();
CommandDef convertCommand();
CommandDef runCommand();
CommandDef checkCommand();
CommandDef shrinkCommand();
CommandDef minifyCommand();
CommandDef compileCommand();
CommandDef benchCommand();
CommandDef captureCommand();
CommandDef locateCommand();
CommandDef bisectCommand();
CommandDef fuzzCommand();
CommandDef sweepCommand();
CommandDef importCommand();
CommandDef diffCommand();
CommandDef reportCommand();
CommandDef expectCommand();
CommandDef bucketsCommand();
CommandDef pruneCommand();
CommandDef opsCommand();
CommandDef runsCommand();
CommandDef showCommand();
CommandDef viewCommand();
CommandDef doctorCommand();
CommandDef completionCommand();

}  // namespace pith::cli
