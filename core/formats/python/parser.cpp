#include "core/formats/python/parser.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/limits.h"

namespace pith::inline core::python {
namespace {

using Kind = Syntax::Kind;

constexpr int kUnaryStrength = 8;
constexpr size_t kLongestDescription = 400;

// The `<function f.<locals>.g at 0x7f>` that starts the text, or "".
std::string_view describedObject(std::string_view text) {
  int open = 0;
  for (size_t at = 0; at < text.size() && text[at] != '\n'; ++at) {
    open += text[at] == '<' ? 1 : text[at] == '>' ? -1 : 0;
    if (open == 0) return text.substr(0, at + 1);
  }
  return {};
}

// 0 for a token that is no binary operator.
int strengthOf(const Token& token) {
  if (token.kind != Token::Kind::Symbol) return 0;
  // These follow nearly every operand, so they are worth sparing the search.
  const char first = token.text[0];
  if (first == ',' || first == ')' || first == ']' || first == ';' || token.is("=")) return 0;
  static constexpr std::pair<std::string_view, int> kOperators[] = {
      {"==", 1}, {"!=", 1}, {"<", 1},  {">", 1},  {"<=", 1}, {">=", 1}, {"|", 2},
      {"^", 3},  {"&", 4},  {"<<", 5}, {">>", 5}, {"+", 6},  {"-", 6},  {"*", 7},
      {"/", 7},  {"//", 7}, {"%", 7},  {"@", 7},  {"**", 9}};
  for (const auto& [spelling, strength] : kOperators)
    if (token.is(spelling)) return strength;
  return 0;
}

bool isInPlaceOperator(const Token& token) {
  return token.kind == Token::Kind::Symbol && token.text.size() > 1 && token.text.ends_with('=') &&
         strengthOf(token) == 0;
}

bool opens(const Token& token) { return token.is("(") || token.is("[") || token.is("{"); }
bool closes(const Token& token) { return token.is(")") || token.is("]") || token.is("}"); }

}  // namespace

std::string_view Syntax::callee() const {
  return kind == Kind::Call && items[0].kind == Kind::Name ? items[0].text : std::string_view();
}

const Syntax* Syntax::argument(int position, std::string_view keyword) const {
  if (kind != Kind::Call) return nullptr;
  // Keywords take no position, so whoever finds one argument may count on those before it.
  int reached = 0;
  for (size_t i = 1; i < items.size(); ++i) {
    if (items[i].kind != Kind::Keyword) {
      if (reached++ == position) return &items[i];
    } else if (items[i].text == keyword) {
      return &items[i].items[0];
    }
  }
  return nullptr;
}

// Counts one level of recursion, and of brackets if asked, for as long as it lives.
class Parser::Nesting {
 public:
  Nesting(Parser& parser, int brackets) : parser_(parser), brackets_(brackets) {
    if (parser.depth_ == kMaxBracketDepth) {
      throw LimitError(parser.source_.locate(parser.next_.offset),
                       fmt::format("this is nested more than {} levels deep", kMaxBracketDepth));
    }
    ++parser.depth_;
    parser.brackets_ += brackets;
  }
  ~Nesting() {
    --parser_.depth_;
    parser_.brackets_ -= brackets_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  Parser& parser_;
  int brackets_;
};

Parser::Parser(const Source& source, size_t offset) : source_(source), lexer_(source.text()) {
  seek(offset);
}

void Parser::seek(size_t offset) {
  consumed_ = offset;
  next_ = lexer_.tokenAt(offset);
}

Token Parser::take() {
  const Token token = next_;
  seek(token.end());
  return token;
}

bool Parser::accept(std::string_view spelling) {
  if (!next_.is(spelling)) return false;
  take();
  return true;
}

void Parser::expect(std::string_view spelling) {
  if (!accept(spelling)) failExpecting(fmt::format("'{}'", spelling));
}

Token Parser::expect(Token::Kind kind, std::string_view what) {
  if (next_.kind != kind) failExpecting(what);
  return take();
}

void Parser::failExpecting(std::string_view what) const {
  if (atEnd()) {
    source_.fail(consumed_, fmt::format("expected {}, but the text ends", what),
                 "the file may be cut off; copy it again");
  }
  source_.fail(next_.offset, fmt::format("expected {}, but found {}", what, excerpt(next_.text)));
}

void Parser::adopt(Syntax& parent, Syntax child) const {
  parent.height = std::max(parent.height, child.height + 1);
  if (parent.height > kMaxExpressionHeight) {
    throw LimitError(source_.locate(parent.offset),
                     fmt::format("this chains more than {} operations", kMaxExpressionHeight));
  }
  parent.items.push_back(std::move(child));
}

Syntax Parser::wrap(Kind kind, std::string_view text, Syntax child) const {
  Syntax parent{.kind = kind, .offset = child.offset, .text = text};
  if (kind == Kind::Call) parent.items.reserve(4);
  adopt(parent, std::move(child));
  return parent;
}

bool Parser::startsExpression() const {
  if (next_.kind == Token::Kind::Name) return !isKeyword(next_.text);
  if (next_.kind != Token::Kind::Symbol) return !atEnd();
  return opens(next_) || next_.is("-") || next_.is("~") || next_.is("...");
}

Syntax Parser::expression() { return binary(1); }

Syntax Parser::expressionList() {
  Syntax first = expression();
  if (!next_.is(",")) return first;
  Syntax tuple = wrap(Kind::Tuple, {}, std::move(first));
  while (accept(",") && continuesLine() && startsExpression()) adopt(tuple, expression());
  return tuple;
}

Syntax Parser::binary(int weakest) {
  Syntax left = unary();
  for (int strength = strengthOf(next_); strength >= weakest && continuesLine();
       strength = strengthOf(next_)) {
    const Nesting nesting(*this, 0);
    const Token op = take();
    left = wrap(Kind::Binary, op.text, std::move(left));
    adopt(left, binary(op.is("**") ? kUnaryStrength : strength + 1));
  }
  return left;
}

Syntax Parser::unary() {
  const bool negates = next_.is("not");
  if (!negates && !next_.is("-") && !next_.is("+") && !next_.is("~")) return postfix();
  const Nesting nesting(*this, 0);
  const Token op = take();
  Syntax result = wrap(Kind::Unary, op.text, binary(negates ? 1 : kUnaryStrength));
  result.offset = op.offset;
  return result;
}

Syntax Parser::postfix() {
  Syntax result = atom();
  while (next_.kind == Token::Kind::Symbol && continuesLine()) {
    if (next_.is("(")) {
      const Nesting nesting(*this, 1);
      take();
      result = wrap(Kind::Call, {}, std::move(result));
      while (!next_.is(")")) {
        adopt(result, callArgument());
        if (!accept(",")) break;
      }
      expect(")");
    } else if (next_.is("[")) {
      result = wrap(Kind::Subscript, {}, std::move(result));
      adopt(result, subscript());
    } else if (next_.is(".") && peekAfter(next_).kind == Token::Kind::Name &&
               peekAfter(next_).offset == next_.end()) {
      take();
      result = wrap(Kind::Attribute, take().text, std::move(result));
    } else {
      break;
    }
  }
  return result;
}

Syntax Parser::callArgument() {
  if (next_.is("*") || next_.is("**")) {
    const Token stars = take();
    return wrap(Kind::Unary, stars.text, expression());
  }
  // ATen has parameters named `from`, which FX prints although Python cannot read them.
  const bool reserved = next_.is("from") || next_.is("lambda");
  Syntax value = reserved ? Syntax{.offset = next_.offset, .text = take().text} : expression();
  if (value.kind != Kind::Name || !accept("=")) return value;
  return wrap(Kind::Keyword, value.text, expression());
}

Syntax Parser::subscript() {
  const Nesting nesting(*this, 1);
  expect("[");
  Syntax index = sliceOrIndex();
  if (next_.is(",")) {
    index = wrap(Kind::Tuple, {}, std::move(index));
    while (accept(",") && !next_.is("]")) adopt(index, sliceOrIndex());
  }
  expect("]");
  return index;
}

Syntax Parser::sliceOrIndex() {
  const Syntax none{.offset = next_.offset, .text = "None"};
  const auto atColon = [&] { return next_.is(":") || next_.is("::"); };
  const auto part = [&] {
    return atColon() || next_.is(",") || next_.is("]") ? none : expression();
  };
  Syntax start = atColon() ? none : expression();
  if (!atColon()) return start;
  Syntax slice = wrap(Kind::Slice, {}, std::move(start));
  const bool twoColons = take().is("::");
  adopt(slice, twoColons ? none : part());
  adopt(slice, twoColons || accept(":") ? part() : none);
  return slice;
}

Syntax Parser::atom() {
  if (opens(next_)) return bracketed();
  Syntax leaf{.offset = next_.offset};
  if (brackets_ > 0 && next_.is("<")) {
    leaf.text = describedObject(source_.text().substr(leaf.offset, kLongestDescription));
    if (leaf.text.empty()) failExpecting("a value");
    seek(leaf.offset + leaf.text.size());
    return leaf;
  }
  if (next_.kind == Token::Kind::Number) {
    leaf.kind = Kind::Number;
  } else if (next_.kind == Token::Kind::String) {
    leaf.kind = Kind::String;
  } else if (!next_.is("...") && (next_.kind != Token::Kind::Name || isKeyword(next_.text))) {
    failExpecting("a value");
  }
  leaf.text = take().text;
  return leaf;
}

Syntax Parser::bracketed() {
  const Nesting nesting(*this, 1);
  const Token open = take();
  const std::string_view close = open.is("(") ? ")" : open.is("[") ? "]" : "}";
  Syntax result{.kind = open.is("(")   ? Kind::Tuple
                        : open.is("[") ? Kind::List
                                       : Kind::Dict,
                .offset = open.offset};
  bool sawComma = false;
  while (!next_.is(close)) {
    adopt(result, expression());
    if (result.kind == Kind::Dict && result.items.size() == 1 && !next_.is(":"))
      result.kind = Kind::Set;
    if (result.kind == Kind::Dict) {
      expect(":");
      adopt(result, expression());
    }
    if (!accept(",")) break;
    sawComma = true;
  }
  expect(close);
  if (result.kind == Kind::Tuple && result.items.size() == 1 && !sawComma)
    return std::move(result.items[0]);
  return result;
}

void Parser::skipBrackets() {
  int64_t open = 0;
  do {
    if (atEnd()) failExpecting("a closing bracket");
    const Token token = take();
    open += opens(token) ? 1 : closes(token) ? -1 : 0;
  } while (open > 0);
}

std::string_view Parser::annotation() {
  // A formatter puts a long one in parentheses.
  const bool wrapped = accept("(");
  std::string_view text;
  if (next_.kind == Token::Kind::String) {
    text = take().text;
    text.remove_prefix(text.find_first_of("'\"") + 1);
    text.remove_suffix(1);
  } else {
    const size_t begin = expect(Token::Kind::Name, "a type").offset;
    while (next_.offset == consumed_ && (opens(next_) || next_.kind == Token::Kind::Name)) {
      if (opens(next_)) {
        skipBrackets();
      } else if (take(); next_.offset == consumed_ && accept(":")) {
        expect(Token::Kind::Number, "a device's index");
      }
    }
    text = source_.text().substr(begin, consumed_ - begin);
  }
  if (wrapped) expect(")");
  return text;
}

Statement Parser::statement() {
  Statement result{.value = expressionList()};
  if (result.value.kind == Kind::Name && accept(":")) result.annotation = annotation();
  if (isInPlaceOperator(next_)) {
    result.inPlace = take().text;
    result.inPlace.remove_suffix(1);
    result.targets.push_back(std::move(result.value));
    result.value = expression();
    return result;
  }
  while (accept("=")) {
    result.targets.push_back(std::move(result.value));
    result.value = expressionList();
  }
  return result;
}

}  // namespace pith::inline core::python
