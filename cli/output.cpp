#include "cli/output.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "cli/command.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith {
namespace {

std::string harmless(std::string_view text) {
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool isControl = (byte < 0x20 && c != '\n' && c != '\t') || byte == 0x7f;
    shown += isControl ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return shown;
}

void printLine(std::FILE* stream, std::string_view text) {
  fmt::print(stream, "{}\n", harmless(text));
  std::fflush(stream);
}

std::string coloured(std::FILE* stream, std::string_view mark, Colour colour) {
  if (isatty(fileno(stream)) == 0 || environmentVariable("TERM") == "dumb" ||
      !environmentVariable("NO_COLOR").empty())
    return std::string(mark);
  return fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(colour), mark);
}

}  // namespace

void say(std::string_view line) { printLine(stdout, line); }

void sayMarked(std::string_view mark, Colour colour, std::string_view rest) {
  fmt::print("{}", coloured(stdout, mark, colour));
  say(rest);
}

void note(std::string_view text) { printLine(stderr, fmt::format("note: {}", text)); }

void notes(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) note(text);
}

void printError(std::string_view place, std::string_view message, std::string_view hint) {
  fmt::print(stderr, "{}: {} {}\n", harmless(place.empty() ? "pith" : place),
             coloured(stderr, "error:", Colour::Red), harmless(message));
  if (!hint.empty()) printLine(stderr, fmt::format("  hint: {}", hint));
}

void printJson(const JsonOutput& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, JsonOutput::error_handler_t::replace));
}

JsonOutput verdictJson(const Verdict& verdict, const Context& context) {
  const auto ifFailed = [&](std::string_view text) {
    return verdict.failed() ? JsonOutput(text) : JsonOutput();
  };
  return {{"status", nameOf(verdict.status)},
          {"kind", ifFailed(nameOf(verdict.signature.kind))},
          {"signature", ifFailed(verdict.signature.text())},
          {"message", verdict.summary},
          {"only_run", verdict.wasOnlyRun},
          {"backend", context.backend},
          {"planted", textOrNull(context.fault)}};
}

void printVerdict(const Verdict& verdict, const Context& context, bool asJson) {
  notes(verdict.notes);
  if (!verdict.passed() && !verdict.failed()) {
    printError("",
               (verdict.status == Status::Invalid ? "the case is invalid: " : "") + verdict.summary,
               verdict.hint);
  } else if (!asJson) {
    sayMarked(verdict.passed() ? "pass" : "FAIL", verdict.passed() ? Colour::Green : Colour::Red,
              fmt::format(" on {}{}{}{}", context.backend, plantedMark(context.fault),
                          verdict.summary.empty() ? "" : ": ", verdict.summary));
    if (verdict.failed()) say("  signature: " + verdict.signature.text());
  }
  if (asJson) printJson(verdictJson(verdict, context));
}

void refuseToReplaceInput(const std::string& output, const std::string& input) {
  if (input != "-" && isRegularFile(output) && isRegularFile(input) &&
      resolvedPath(output) == resolvedPath(input))
    throw InputError({output}, "the output would overwrite the input")
        .withHint("name another file");
}

int exitStatusOf(const Verdict& verdict) {
  if (verdict.passed()) return kDone;
  return verdict.failed() ? kFailure : kUntested;
}

int exitStatusOf(const std::function<int()>& program) {
  try {
    return program();
  } catch (const InputError& error) {
    printError(error.location().text(), error.what(), error.hint());
    return kBadInput;
  } catch (const UserError& error) {
    printError("", error.what(), error.hint());
  } catch (const Interrupted&) {
    return kInterrupted;
  } catch (const std::bad_alloc&) {
    printError("", "out of memory");
  } catch (const InternalError& error) {
    printError("", error.frame() + ": " + error.what(),
               "this is a bug in pith; please report it with the input file");
  } catch (const std::exception& error) {
    printError("", error.what());
  }
  return kUntested;
}

}  // namespace pith
