#include "cli/output.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "cli/command.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::cli {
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

void printLine(std::FILE* stream, std::string_view text) { put(stream, harmless(text) + "\n"); }

std::string coloured(std::FILE* stream, std::string_view mark, Colour colour) {
  if (isatty(fileno(stream)) == 0 || environmentVariable("TERM") == "dumb" ||
      !environmentVariable("NO_COLOR").empty())
    return std::string(mark);
  return fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(colour), mark);
}

}  // namespace

void put(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

void say(std::string_view line) { printLine(stdout, line); }

void sayMarked(std::string_view mark, Colour colour, std::string_view rest) {
  put(stdout, coloured(stdout, mark, colour));
  say(rest);
}

void note(std::string_view text) { printLine(stderr, fmt::format("note: {}", text)); }

void notes(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) note(text);
}

void printError(std::string_view place, std::string_view message, std::string_view hint) {
  put(stderr, fmt::format("{}: {} {}\n", harmless(place.empty() ? "pith" : place),
                          coloured(stderr, "error:", Colour::Red), harmless(message)));
  if (!hint.empty()) printLine(stderr, fmt::format("  hint: {}", hint));
}

void printJson(const JsonOutput& json) {
  put(stdout, json.dump(2, ' ', false, JsonOutput::error_handler_t::replace) + "\n");
}

int exitStatusOf(const std::function<int()>& program) {
  try {
    const int status = program();
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    throw InputError("cannot write to standard output").withHint("the disk may be full");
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

}  // namespace pith::cli
