#include <fmt/core.h>

#include "cli/command.h"
#include "core/support/text.h"
#include "core/support/version.h"

namespace pith::cli {
namespace {

constexpr std::string_view kOpening = R"(.SH SYNOPSIS
.B pith
.I COMMAND
[\fIOPTION\fR...]
.SH DESCRIPTION
pith is for a crash or a wrong result under
.BR torch.compile .
It shrinks the graph and finds the cause, sweeps suites for regressions, and shows the failures in a window.
It tests your own PyTorch, and it has a reference executor and a compiler of its own.
Input files are parsed and never executed, and their form is told from their content.
.PP
.B pith\-run
runs a package that
.B pith compile \-o
wrote; its
.B \-\-help
lists its options.
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
0
Done.
.TP
1
A failure or a regression was found. For shrink, locate and bisect, nothing fails.
.TP
2
Bad usage or unreadable input.
.TP
125
It could not be tested.
.TP
130
Interrupted.
.SH ENVIRONMENT
.TP
.B PITH_PYTHON
The interpreter whose PyTorch is under test, in the place of python3.
.TP
.B PITH_DB
The database, in the place of $XDG_DATA_HOME/pith/pith.db.
.TP
.B XDG_CACHE_HOME
Inductor's kernels are kept in pith/inductor below it.
.TP
.B CUDA_HOME
The CUDA toolkit, for the back end cuda.
.TP
.B NO_COLOR
Turns colours off.
.SH SEE ALSO
The full manual is installed in share/doc/pith.)";

// The empty escape keeps a line that starts with a dot or a quote from being a request.
std::string roff(std::string_view text) {
  return join(split(text, '\n'), "\n.br\n", [](std::string_view line) {
    return "\\&" + replaced(replaced(replaced(line, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
  });
}

}  // namespace

std::string manualPage(const std::vector<CommandHelp>& commands) {
  std::string page = fmt::format(".TH PITH 1 \"\" \"{}\"\n.nh\n.ad l\n.SH NAME\npith \\- {}\n{}",
                                 nameAndVersion(), lowerCase(kPurpose), kOpening);
  for (const CommandHelp& command : commands) {
    page += fmt::format(".SS pith {}\n{}\n.PP\n.RS\n.EX\n{}\n.EE\n.RE\n", command.name,
                        roff(command.summary), join(command.examples, "\n", roff));
    for (const CommandHelp::Option& option : command.options) {
      if (option.names.back() == "--help") continue;
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", join(option.names, ", ", roff),
                          roff(option.placeholder), roff(option.text));
    }
  }
  return page + std::string(kClosing);
}

}  // namespace pith::cli
