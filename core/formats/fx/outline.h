#pragma once

// Finds what FX and the repro tools wrote among any other text. Nothing is interpreted yet.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/fx/function.h"

namespace pith::inline core::fx {

// A line of `load_args`.
struct ReaderCall {
  Statement statement;
  std::string_view comment;  // The argument's name, if it survived.
};

// A graph at the top level, with the script around it.
struct Script {
  std::optional<size_t> function;  // An AOTInductor script may have none.
  // Assignments to settings, environment variables and symbols.
  std::vector<Statement> preamble;
  std::string_view version;
  std::string_view backend;  // As pith notes it where the launch does not say.
  std::optional<std::vector<ReaderCall>> loadArgs;
  std::vector<std::string_view> undumped;  // Arguments that PyTorch says it left out.
  std::optional<Syntax> argumentList;      // How 1.13 and 2.0 describe inputs.
  // Tensors and a list of arguments as people write them, in place of `load_args`.
  std::map<std::string_view, Syntax> variables;
  std::optional<Syntax> handWrittenList;
  // `reader.args[i]` for counts of repeats, each followed by the same for their sum.
  std::vector<Syntax> repeatsAndSums;
  std::map<std::string_view, Syntax> loggedSizes;
  std::string_view tool;  // "after_aot", "after_dynamo" or "aoti".
  std::optional<Syntax> launch;
  std::optional<bool> gradEnabled;
  // As 1.13 and 2.0 say them, outside the launch.
  bool autocast = false;
  bool accuracy = false;
  bool symbolic = false;
  std::optional<Syntax> archiveLoad;
  std::optional<Syntax> configPatches;
  std::vector<std::string_view> omissions;  // What is there but cannot be carried over.
};

constexpr std::string_view kBackendComment = "# pith back end: ";

struct Outline {
  std::map<std::string_view, std::vector<size_t>> functionsOfClass;  // In order.
  std::vector<Function> functions;
  std::vector<Script> scripts;
  // The first place where something that began like a graph could not be parsed.
  std::optional<InputError> firstError;
};

Outline findOutline(const Source& source);

}  // namespace pith::inline core::fx
