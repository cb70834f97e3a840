#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace pith {

// Exit statuses.
constexpr int kDone = 0;
constexpr int kFailure =
    1;  // Or, for a command that looks for a failure's cause, that there is none.
constexpr int kBadInput = 2;
constexpr int kUntested = 125;  // `git bisect run` skips on this.
constexpr int kInterrupted = 130;

// Declares a command's arguments. Keeps CLI11's header in one source file.
class Arguments {
 public:
  // `programs` gets, by command, where the words after `--` go.
  Arguments(CLI::App& app, std::map<std::string, std::vector<std::string>*>& programs)
      : app_(&app), programs_(&programs) {}

  // All that follows `--`, untouched.
  void program(std::vector<std::string>& words);
  void positional(const std::string& name, std::string& value, const std::string& help);
  void optionalPositional(const std::string& name, std::string& value, const std::string& help);
  void flag(const std::string& names, bool& value, const std::string& help);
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

 private:
  CLI::App* app_;
  std::map<std::string, std::vector<std::string>*>* programs_;
};

struct CommandDef {
  std::string name;
  std::string summary;
  // Declares the arguments, and returns what runs once they are parsed.
  std::function<std::function<int()>(Arguments&)> declare;
};

// Parses the command line and runs the command that it names.
int dispatch(std::span<const CommandDef> commands, int argc, char** argv);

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

}  // namespace pith
