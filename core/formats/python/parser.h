#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/common/source.h"
#include "core/formats/python/lexer.h"

namespace pith::inline core::python {

// An expression as it was written. It points into the source's text.
struct Syntax {
  enum class Kind : uint8_t {
    Name,       // Perhaps dotted. None, True and `...` are names too.
    Number,     // Without a sign.
    String,     // Still quoted.
    Attribute,  // items[0].text, where items[0] is no name.
    Call,       // items: the callee, then the arguments.
    Keyword,    // text=items[0], among the arguments of a call.
    Subscript,  // items[0][items[1]]
    Slice,      // items: start, stop, step.
    Unary,      // text is the operator; `*` and `**` unpack.
    Binary,
    Tuple,
    List,
    Set,
    Dict,  // items: key, value, key, value, ...
  };

  Kind kind = Kind::Name;
  int height = 1;
  size_t offset = 0;
  std::string_view text;
  std::vector<Syntax> items;

  bool isName(std::string_view name) const { return kind == Kind::Name && text == name; }
  bool isSequence() const { return kind == Kind::Tuple || kind == Kind::List; }
  // The name that is called, or "" if this is no call of a name.
  std::string_view callee() const;
  // A call's argument, given at `position` or as `keyword`. Null if it is not given.
  const Syntax* argument(int position, std::string_view keyword = {}) const;
  const Syntax* keyword(std::string_view name) const { return argument(-1, name); }
};

// `targets[0]: annotation = targets[1] = value`, `targets[0] += value`, or a bare `value`,
// which may have an annotation too.
struct Statement {
  std::vector<Syntax> targets;
  std::string_view annotation;  // Without quotes.
  std::string_view inPlace;     // "+" for `+=`.
  Syntax value;
};

// Parses the subset of Python that PyTorch's printers use, from any offset. An expression ends at
// the first token that cannot continue it, so statements need no newlines between them. Errors are
// InputErrors, after which the parser stands at the offending token.
class Parser {
 public:
  explicit Parser(const Source& source, size_t offset = 0);

  const Source& source() const { return source_; }
  void seek(size_t offset);
  const Token& peek() const { return next_; }
  Token peekAfter(const Token& token) { return lexer_.tokenAt(token.end()); }
  bool atEnd() const { return next_.kind == Token::Kind::End; }
  // Where the last token taken ends.
  size_t consumed() const { return consumed_; }

  Token take();
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  Token expect(Token::Kind kind, std::string_view what);
  [[noreturn]] void failExpecting(std::string_view what) const;

  Syntax expression();
  // An expression, or several with commas between them as a tuple.
  Syntax expressionList();
  // A name, a literal or something in brackets, with no call or operator after it.
  Syntax atom();
  Statement statement();
  // The type after a colon, quoted or not: `"f32[2][1]cpu"`, `f32[]`, `torch.Tensor`.
  std::string_view annotation();
  // Passes the bracket ahead and everything up to the one that closes it.
  void skipBrackets();

 private:
  class Nesting;

  bool continuesLine() const { return brackets_ > 0 || !next_.startsLine; }
  bool startsExpression() const;
  Syntax binary(int weakest);
  Syntax unary();
  Syntax postfix();
  Syntax bracketed();
  Syntax callArgument();
  Syntax subscript();
  Syntax sliceOrIndex();
  void adopt(Syntax& parent, Syntax child) const;
  Syntax wrap(Syntax::Kind kind, std::string_view text, Syntax child) const;

  const Source& source_;
  Lexer lexer_;
  Token next_;
  size_t consumed_ = 0;
  int brackets_ = 0;
  int depth_ = 0;
};

}  // namespace pith::inline core::python
