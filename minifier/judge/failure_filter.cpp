#include "minifier/judge/failure_filter.h"

#include <fmt/core.h>

#include <boost/regex.hpp>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

std::string textOf(const Verdict& verdict) {
  return fmt::format("{}\n{}\n{}", verdict.summary, verdict.signature.text(), verdict.detail);
}

}  // namespace

// Not std::regex, which overflows the stack on the long lines of a compiler's output.
FailureFilter matching(const std::string& regex) {
  try {
    return [pattern = boost::regex(regex)](const Verdict& verdict) {
      return boost::regex_search(textOf(verdict), pattern, boost::match_not_dot_newline);
    };
  } catch (const boost::regex_error& error) {
    throw InputError(fmt::format("--match got {}: {}", pythonString(regex), error.what()))
        .withHint("write a Perl-style regular expression, or use --check-str for plain text");
  }
}

FailureFilter mentioning(const std::string& text) {
  return [text](const Verdict& verdict) { return contains(textOf(verdict), text); };
}

}  // namespace pith::minifier
