#include "cli/command.h"

#include <CLI/CLI.hpp>

#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/version.h"

namespace pith::cli {
namespace {

std::string rejectNegative(const std::string& text) {
  return std::strtod(text.c_str(), nullptr) >= 0 ? "" : "it must be a number that is not negative";
}

// An empty name, as from a variable that is not set, would pass for no request at all.
void requireOutputsName(CLI::Option* option) {
  for (const char* name : {"output", "save-inputs", "save-outputs", "screenshot"})
    if (option->check_lname(name))
      option->check(
          [](const std::string& text) { return text.empty() ? "the name is empty" : ""; });
}

CommandHelp::Option helpOf(const CLI::Option& option) {
  CommandHelp::Option help{.text = option.get_description()};
  for (const std::string& name : option.get_snames()) help.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
  if (help.names.empty()) help.names = {option.get_name()};
  // Capitals stand for a value, as in "N|LIST"; small letters spell it, as in "static|dynamic".
  help.placeholder = option.get_type_name();
  if (!help.placeholder.empty() && help.placeholder == lowerCase(help.placeholder))
    for (const std::string_view choice : split(help.placeholder, '|'))
      help.choices.emplace_back(choice);
  return help;
}

}  // namespace

void Arguments::positional(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->required()->type_name("");
}

void Arguments::optionalPositional(const std::string& name, std::string& value,
                                   const std::string& help) {
  app_->add_option(name, value, help)->type_name("");
}

void Arguments::option(const std::string& names, std::optional<std::string>& value,
                       const std::string& placeholder, const std::string& help) {
  app_->add_option_function<std::string>(
          names, [&value](const std::string& text) { value = text; }, help)
      ->type_name(placeholder);
}

void Arguments::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value, help);
}

void Arguments::option(const std::string& names, std::string& value, const std::string& placeholder,
                       const std::string& help) {
  requireOutputsName(app_->add_option(names, value, help)->type_name(placeholder));
}

void Arguments::required(const std::string& names, std::string& value,
                         const std::string& placeholder, const std::string& help) {
  requireOutputsName(app_->add_option(names, value, help)->type_name(placeholder)->required());
}

void Arguments::repeated(const std::string& names, std::vector<std::string>& values,
                         const std::string& placeholder, const std::string& help) {
  app_->add_option(names, values, help)->type_name(placeholder)->allow_extra_args(false);
}

void Arguments::choice(const std::string& names, std::string& value,
                       const std::vector<std::string>& choices, const std::string& help) {
  app_->add_option(names, value, help)
      ->check(CLI::IsMember(choices).description(""))
      ->type_name(join(choices, "|"));
}

void Arguments::option(const std::string& names, std::optional<int64_t>& value,
                       const std::string& help) {
  app_->add_option(names, value, help)->check(rejectNegative)->type_name("N");
}

void Arguments::option(const std::string& names, std::optional<double>& value,
                       const std::string& placeholder, const std::string& help) {
  app_->add_option(names, value, help)->check(rejectNegative)->type_name(placeholder);
}

void Arguments::bytes(const std::string& names, int64_t& value, const std::string& help) {
  app_->add_option(names, value, help)
      ->transform(CLI::AsSizeValue(false).description(""))
      ->type_name("SIZE");
}

std::vector<CommandHelp> helpOf(std::span<const CommandDef> commands) {
  std::vector<CommandHelp> all;
  for (const CommandDef& command : commands) {
    CLI::App parser;
    Arguments arguments(parser);
    command.declare(arguments);
    CommandHelp& help =
        all.emplace_back(CommandHelp{command.name, command.summary, {}, arguments.examples()});
    for (const CLI::Option* option : parser.get_options()) help.options.push_back(helpOf(*option));
  }
  return all;
}

int dispatch(std::span<const CommandDef> commands, int argc, char** argv) {
  CLI::App app(std::string(kPurpose) + ".", "pith");
  app.set_version_flag("--version", nameAndVersion());
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n  pith shrink repro.py -o bug\n  pith shrink --help\n\n"
      "Exit status: 0 done, 1 a failure (shrink: none), 2 bad usage or input, 125 could not be "
      "tested.");
  std::map<const CLI::App*, std::function<int()>> actions;
  for (const CommandDef& command : commands) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary);
    Arguments arguments(*parser);
    actions[parser] = command.declare(arguments);
    parser->footer((arguments.examples().size() == 1 ? "Example:\n  " : "Examples:\n  ") +
                   join(arguments.examples(), "\n  "));
    // CLI11 would read a word such as "[1,2]" as a list.
    char** const mark = std::find(argv, argv + argc, std::string_view("--"));
    if (arguments.programWords() && mark != argv + argc && command.name == argv[1]) {
      arguments.programWords()->assign(mark + 1, argv + argc);
      argc = static_cast<int>(mark - argv);
    }
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw InputError(error.what())
        .withHint("see pith " + (chosen.empty() ? "" : chosen[0]->get_name() + " ") + "--help");
  }
  if (!app.get_subcommands().empty()) return actions.at(app.get_subcommands()[0])();
  std::cerr << app.help();
  return kBadInput;
}

}  // namespace pith::cli
