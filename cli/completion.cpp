#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "compiler/faults.h"
#include "core/support/error.h"
#include "minifier/toolchains/toolchain.h"

namespace pith::cli {
namespace {

// Each asks the program itself, so a script that was saved never gets out of date.
constexpr std::pair<std::string_view, std::string_view> kScripts[] = {
    {"bash", R"sh(_pith() {
  # Bash would split torch:inductor at the colon, so take the words from the line.
  local line=${COMP_LINE:0:COMP_POINT} words
  read -ra words <<<"$line"
  [[ $line == *[[:space:]] ]] && words+=("")
  mapfile -t COMPREPLY < <("$1" __complete "${words[@]:1}" 2>/dev/null)
  [[ ${words[-1]} == *:* && $COMP_WORDBREAKS == *:* ]] && COMPREPLY=("${COMPREPLY[@]#*:}")
  return 0
}
complete -o default -F _pith pith)sh"},
    {"zsh", R"sh(#compdef pith
_pith() {
  local -a found
  found=(${(f)"$(${words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _pith ]]; then _pith "$@"; else compdef _pith pith; fi)sh"},
    {"fish", R"sh(function __pith_words
    set -l current (commandline -ct)
    pith __complete (commandline -opc)[2..] "$current" 2>/dev/null | string match -r '.+'
end
complete -c pith -f -n '__pith_words >/dev/null' -a '(__pith_words)')sh"},
};

std::vector<std::string> valuesOf(const CommandHelp::Option& option) {
  if (option.placeholder == "B") return minifier::knownBackends();
  std::vector<std::string> values = option.choices;
  if (option.placeholder == "FAULT")
    for (const compiler::FaultInfo& fault : compiler::allFaults()) values.emplace_back(fault.name);
  return values;
}

std::vector<std::string> candidates(const std::vector<CommandHelp>& commands,
                                    const std::vector<std::string>& words) {
  std::vector<std::string> found;
  if (words.size() == 1) {
    if (words[0].starts_with('-')) return {"--help", "--version"};
    for (const CommandHelp& command : commands) found.push_back(command.name);
    return found;
  }
  const auto command = std::ranges::find(commands, words[0], &CommandHelp::name);
  if (command == commands.end() || std::count(words.begin(), words.end() - 1, "--") > 0) return {};
  for (const CommandHelp::Option& option : command->options) {
    if (!option.placeholder.empty() && std::ranges::count(option.names, words.end()[-2]) > 0)
      return valuesOf(option);
    const bool isFlag = option.names[0].starts_with('-');
    if (isFlag != words.back().starts_with('-')) continue;
    const std::vector<std::string>& more = isFlag ? option.names : option.choices;
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

int printScript(const std::string& shell) {
  for (const auto& [name, script] : kScripts) {
    if (name != shell) continue;
    say(script);
    return kDone;
  }
  throw InputError("name the shell: bash, zsh or fish").withHint("see pith completion --help");
}

}  // namespace

std::vector<std::string> completions(const std::vector<CommandHelp>& commands,
                                     const std::vector<std::string>& words) {
  std::vector<std::string> found = candidates(commands, words);
  std::erase_if(found, [&](const std::string& word) { return !word.starts_with(words.back()); });
  return found;
}

CommandDef completionCommand() {
  return {"completion", "Print the script that completes commands in a shell",
          [](Arguments& arguments) {
            const auto shell = std::make_shared<std::string>();
            arguments.choice("SHELL", *shell, {"bash", "zsh", "fish"}, "The shell");
            arguments.example("source <(pith completion bash)");
            return [shell] { return printScript(*shell); };
          }};
}

}  // namespace pith::cli
