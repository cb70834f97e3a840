#include <algorithm>

#include "core/formats/damage/repair.h"
#include "core/formats/python/lexer.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

using python::isWordChar;

constexpr size_t kNone = std::string_view::npos;

bool follows(std::string_view line, std::string_view first, std::string_view second) {
  const size_t at = line.find(first);
  return at != kNone && line.find(second, at + first.size()) != kNone;
}

// Whether the line holds statements that no printer puts on one line.
bool isJoined(std::string_view line) {
  if (!contains(line, "#")) return follows(line, "class ", "def forward(");
  // What follows this mark is the user's source, which may say anything.
  if (const size_t quote = line.find(", code: "); quote != kNone)
    return contains(line.substr(0, quote), "def forward(") ||
           follows(line.substr(quote), "\" = torch.", ";");
  return follows(line, "def forward(", "return") || follows(line, "class ", "def forward(") ||
         follows(line, "def load_args(", "reader.") || follows(line, "graph(%", "return") ||
         follows(line, "# torch version", "#");
}

// `name = ` or `name: "f32[2]" = `, spaced as FX does it, unlike a keyword in source code.
bool startsAssignment(std::string_view rest) {
  const size_t length = std::ranges::find_if_not(rest, isWordChar) - rest.begin();
  if (length == 0 || python::isDigit(rest[0])) return false;
  rest.remove_prefix(length);
  if (rest.starts_with(" = ") || rest.starts_with(": \"")) return true;
  if (!rest.starts_with(": ") || rest.size() < 4) return false;
  const bool startsDtype = contains("fiubc", rest.substr(2, 1)) && contains(rest.substr(0, 8), "[");
  return startsDtype || rest.starts_with(": Sym(");
}

// An assignment that is FX's whatever stands before it: with a type in quotes, of an op, or of an
// attribute to its own name, give or take a number.
bool startsFxAssignment(std::string_view rest) {
  const std::string_view name =
      rest.substr(0, std::ranges::find_if_not(rest, isWordChar) - rest.begin());
  rest.remove_prefix(name.size());
  if (name.empty()) return false;
  if (rest.starts_with(" = self.")) {
    const std::string_view stem = name.substr(0, name.find_last_not_of("_0123456789") + 1);
    const size_t end = rest.find_first_not_of("_0123456789", 8 + stem.size());
    return rest.substr(8).starts_with(stem) && end != kNone && rest[end] == ' ';
  }
  if (!rest.starts_with(": \"")) return rest.starts_with(" = torch.ops.");
  const size_t close = rest.find('"', 3);
  return close != kNone && rest.substr(close).starts_with("\" = ");
}

bool startsCode(std::string_view rest) {
  constexpr std::string_view kStarts[] = {
      "return ",      "return(", "class ",  "def ",       "reader.",     "load_args", "from torch",
      "import torch", "self.",   "torch._", "os.environ", "if __name__", "%"};
  return startsAssignment(rest) || std::ranges::any_of(kStarts, [&](std::string_view start) {
           return rest.starts_with(start);
         });
}

// The length of the `# GradAOTOutput(grad_of=PlainAOTInput(idx=0))` or `# None` that starts `rest`,
// or 0. AOTAutograd puts one after each input and output, in the middle of a statement.
size_t descriptorLength(std::string_view rest) {
  constexpr size_t kLongest = 1000;
  rest = rest.substr(0, kLongest);
  if (rest.starts_with("# None ")) return 6;
  if (!rest.starts_with("# ")) return 0;
  size_t at = std::ranges::find_if_not(rest.substr(2), isWordChar) - rest.begin();
  if (!contains(rest.substr(0, at), "AOT") || !rest.substr(at).starts_with('(')) return 0;
  for (int open = 0; at < rest.size(); ++at) {
    open += rest[at] == '(' ? 1 : rest[at] == ')' ? -1 : 0;
    if (open == 0) return rest.substr(at + 1).starts_with(' ') ? at + 1 : 0;
  }
  return 0;
}

// Where the comment that starts at `mark` ends: at the blank before the next comment or statement.
size_t endOfComment(std::string_view line, size_t mark) {
  if (const size_t length = descriptorLength(line.substr(mark))) return mark + length;
  // The source line that FX quotes looks like code. Only its first words and its `=` are passed
  // over for sure; in the rest of it, only what FX itself would write counts.
  bool quotesSource = false;
  for (size_t at = mark + 1; at + 1 < line.size(); ++at) {
    if (line[at] != ' ') continue;
    const std::string_view rest = line.substr(at + 1);
    if (rest.starts_with('#')) return at;
    if (rest.starts_with("code: ")) {
      quotesSource = true;
      at += 6;
    } else if (!quotesSource) {
      if (startsCode(rest)) return at;
    } else if (contains(",;=", line.substr(at - 1, 1)) ? startsFxAssignment(rest)
                                                       : startsAssignment(rest)) {
      return at;
    } else if (rest.starts_with("return ") && !contains(":;", line.substr(at - 1, 1))) {
      return at;
    }
  }
  return line.size();
}

// Newlines that were deleted, not turned into blanks, leave one statement glued to the next.
std::string unglue(std::string_view line) {
  constexpr std::string_view kStarts[] = {"torch._dynamo.config.",
                                          "torch._inductor.config.",
                                          "torch._functorch.config.",
                                          "os.environ[",
                                          "isolate_fails_code_str",
                                          "from torch",
                                          "import torch",
                                          "import os",
                                          "load_args._version",
                                          "class Repro",
                                          "def load_args",
                                          "mod = Repro"};
  std::string parted;
  for (size_t at = 0; at < line.size(); ++at) {
    const auto startsHere = [&](std::string_view start) {
      return line[at] == start[0] && line.substr(at).starts_with(start);
    };
    if (at > 0 && line[at - 1] != ' ' && std::ranges::any_of(kStarts, startsHere)) parted += ' ';
    if (at > 0 && line[at] == '#' && isWordChar(line[at - 1])) parted += ' ';
    parted += line[at];
  }
  return parted;
}

std::string breakAfterComments(std::string line) {
  for (size_t mark = line.find('#'); mark != kNone; mark = line.find('#', mark)) {
    mark = endOfComment(line, mark);
    if (mark < line.size()) line[mark] = python::kSoftBreak;
  }
  return line;
}

}  // namespace

void repairLostNewlines(std::string& text, std::vector<std::string>& notes) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto needsRepair = [](std::string_view line) {
    // Logs also quote graphs inside JSON, where newlines are escaped and not lost.
    return isJoined(line) && !contains(line, "\\n ");
  };
  if (std::ranges::none_of(lines, needsRepair)) return;
  notes.emplace_back("newlines were lost, so comments were taken to end where code starts");
  text = join(lines, "\n", [&](std::string_view line) {
    return needsRepair(line) ? breakAfterComments(unglue(line)) : std::string(line);
  });
}

}  // namespace pith::inline core
