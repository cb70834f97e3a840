#include "core/formats/fx/function.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/formats/common/limits.h"
#include "core/formats/damage/repair.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using python::Parser;
using python::Token;
using Kind = Syntax::Kind;

// After so many lines in a row that are no statements, the graph is taken to be cut off.
constexpr size_t kLongestGap = 30;

void readParameters(Parser& in, Function& function) {
  in.expect("(");
  while (!in.peek().is(")")) {
    if (in.accept("*") || in.accept("**") || in.accept("/")) {
      if (in.accept(",")) continue;
      if (in.peek().is(")")) break;
    }
    const Token name = in.expect(Token::Kind::Name, "a parameter");
    Parameter parameter{name.text, {}, name.offset};
    if (in.accept(":")) parameter.annotation = in.annotation();
    if (in.accept("=")) in.expression();
    if (!name.is("self")) function.parameters.push_back(parameter);
    function.looksGenerated |= name.text.starts_with("L_");
    if (!in.accept(",")) break;
  }
  in.expect(")");
  if (in.accept("->")) in.annotation();
  in.expect(":");
}

// What follows a graph, where its `return` was lost.
bool endsGraph(Parser& in) {
  const Token& next = in.peek();
  if (in.atEnd() || next.is("def") || next.is("class") || next.is("import") || next.is("from"))
    return true;
  const std::string_view rest = in.source().text().substr(next.offset);
  // FX also names a remainder `mod`.
  return rest.starts_with("mod = Repro") || rest.starts_with("mod = make_fx") ||
         rest.starts_with("args = [(") || rest.starts_with("inps = [(") ||
         rest.starts_with("```") || rest.starts_with("if __name__") ||
         rest.starts_with("buf0 = reader.");
}

bool isFlattening(const Syntax& value) {
  return value.callee().ends_with("tree_flatten_spec") || value.callee().ends_with("tree_leaves") ||
         value.callee().ends_with("_dynamo_bytecode_flatten") ||
         value.callee() == "self._in_shuffle_graph";
}

// What the graph itself gives, without the calls that rebuild the user's containers around it.
Syntax flatResult(Syntax result) {
  const Syntax* flat = result.callee().ends_with("unflatten") && contains(result.callee(), "_un")
                           ? result.argument(0)
                           : nullptr;
  if (flat && flat->isSequence()) return *flat;
  if (!flat || flat->callee() != "self._out_shuffle_graph") return result;
  Syntax outputs{.kind = Kind::Tuple, .offset = flat->offset};
  for (const Syntax& item : std::span(flat->items).subspan(1))
    if (!item.text.starts_with("_tree_leaf_")) outputs.items.push_back(item);
  return outputs;
}

class BodyReader {
 public:
  BodyReader(Parser& in, Function& function) : in_(in), function_(function) {}

  void read() {
    size_t gap = 0;
    size_t lastGood = in_.consumed();
    while (gap < kLongestGap && !function_.result && !endsGraph(in_)) {
      const size_t start = in_.peek().offset;
      if (readStatement()) {
        gap = 0;
        lastGood = in_.consumed();
        continue;
      }
      ++gap;
      function_.skippedLines.push_back(start);
      const std::string_view text = in_.source().text();
      in_.seek(std::min(text.find_first_of("\n\f", start), text.size()));
    }
    if (function_.result) return;
    function_.skippedLines.resize(function_.skippedLines.size() - gap);
    in_.seek(lastGood);
  }

 private:
  bool readStatement() {
    try {
      if (in_.accept(";") || in_.accept("pass")) return true;
      // People point at a line with `>>>`.
      if (in_.peek().startsLine && in_.peek().text.starts_with('>')) {
        while (in_.peek().text.starts_with('>')) in_.take();
      }
      if (in_.peek().is("return")) return readReturn();
      // Before 2.2, flattened inputs were annotated as they are assigned: `a: f32[2], = ...`.
      if (!declared_.empty() && in_.accept("=")) {
        if (!isFlattening(in_.expression())) return false;
        function_.parameters = std::exchange(declared_, {});
        return true;
      }
      return keep(in_.statement());
    } catch (const LimitError&) {
      throw;
    } catch (const InputError&) {
      return false;
    }
  }

  bool readReturn() {
    const size_t offset = in_.take().offset;
    if (in_.atEnd()) return false;
    function_.result = in_.peek().startsLine ? Syntax{.kind = Kind::Tuple, .offset = offset}
                                             : flatResult(in_.expressionList());
    return true;
  }

  bool keep(Statement statement) {
    const Syntax& value = statement.value;
    if (statement.targets.empty()) {
      if (value.kind == Kind::Name &&
          statement.annotation.find_first_of("[(") != std::string_view::npos) {
        declared_.push_back({value.text, statement.annotation, value.offset});
        in_.accept(",");
        return true;
      }
      if (value.kind == Kind::String) return true;
      if (value.kind != Kind::Call) return false;
    }
    const auto isPlainName = [](const Syntax& target) { return target.kind == Kind::Name; };
    if (value.isName("None") && std::ranges::all_of(statement.targets, isPlainName)) {
      function_.looksGenerated = true;
    } else if (isFlattening(value) && statement.targets.size() == 1) {
      replaceParameters(statement.targets[0], statement.annotation);
    } else if (value.callee() != "self._guards_fn") {
      function_.looksGenerated |= value.callee().starts_with("torch.ops.") ||
                                  value.callee().starts_with("aten.") ||
                                  contains(statement.annotation, "[");
      function_.body.push_back(std::move(statement));
    }
    return true;
  }

  void replaceParameters(const Syntax& targets, std::string_view annotation) {
    for (const Parameter& known : std::exchange(declared_, {}))
      annotations_[known.name] = known.annotation;
    if (!targets.isSequence()) annotations_.emplace(targets.text, annotation);
    function_.parameters.clear();
    for (const Syntax& target : targets.isSequence() ? targets.items : std::vector{targets})
      function_.parameters.push_back({target.text, annotations_[target.text], target.offset});
    // What came before only gathered the arguments for flattening.
    function_.body.clear();
  }

  Parser& in_;
  Function& function_;
  std::vector<Parameter> declared_;
  std::map<std::string_view, std::string_view> annotations_;
};

}  // namespace

std::optional<size_t> startOfUnmarkedGraph(const Source& source) {
  const std::string_view text = source.text();
  Parser in(source);
  size_t passed = 0;
  for (const std::string_view line : split(text, '\n')) {
    const size_t offset = line.data() - text.data();
    const std::optional<size_t> column = offset < passed ? std::nullopt : startOfFxStatement(line);
    if (!column) continue;
    const size_t first = offset + *column;
    if (const size_t def = text.substr(passed, first - passed).rfind("def "); def != text.npos) {
      try {
        in.seek(passed + def + 4);
        in.take();
        Function renamed;
        readFunction(in, renamed);
        if (in.consumed() > first && renamed.skippedLines.empty()) return passed + def;
      } catch (const InputError&) {
        in.seek(first);  // That `def` belongs to other text.
      }
    }
    in.seek(first);
    Function headless;
    readBody(in, headless);
    const size_t firstGap = headless.skippedLines.empty() ? text.size() : headless.skippedLines[0];
    if (headless.body.size() > 1 && headless.body[1].value.offset < firstGap) return first;
    passed = std::max(in.consumed(), offset + line.size());
  }
  return std::nullopt;
}

void readBody(Parser& in, Function& function) { BodyReader(in, function).read(); }

void readFunction(Parser& in, Function& function) {
  readParameters(in, function);
  readBody(in, function);
  constexpr std::string_view kGeneratedNames[] = {"Repro", "GraphModule", "<lambda>"};
  function.looksGenerated |= std::ranges::count(kGeneratedNames, function.className) > 0;
}

}  // namespace pith::inline core::fx
