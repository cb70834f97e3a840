#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>

#include "core/formats/common/limits.h"
#include "core/formats/common/spelling.h"
#include "core/formats/common/torch_store.h"
#include "core/formats/pith/text.h"
#include "core/formats/python/literals.h"
#include "core/ir/calls.h"
#include "core/ir/verifier.h"
#include "core/support/encoding.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

using python::Syntax;
using python::Token;

constexpr const char* kGrammarHint = "docs/pith-form.md gives the grammar of .pith files";

// One graph while it is being read.
struct Scope {
  std::vector<Node> nodes;
  std::unordered_map<std::string_view, NodeId> ids;
  std::map<std::string, std::shared_ptr<const Graph>, std::less<>> subgraphs;
  int depth = 0;
};

class CaseReader {
 public:
  CaseReader(const Source& source, const TextOptions& options)
      : source_(source), options_(options), in_(source) {}

  Case read() && {
    try {
      Graph graph = readGraph(0);
      std::vector<CallInputs> later;
      while (in_.accept("call")) later.push_back(readLaterCall(graph, later.size() + 1));
      if (!in_.atEnd()) in_.failExpecting("the end of the file");
      const Case subject =
          Case(std::move(graph), std::move(context_)).withLaterCalls(std::move(later));
      verify(subject);
      verifySpelling(subject);
      return subject;
    } catch (const InvalidCase& error) {
      source_.fail(in_.consumed(), error.what(), kGrammarHint);
    }
  }

 private:
  bool atLineEnd() const { return in_.atEnd() || in_.peek().startsLine || in_.peek().is("}"); }
  bool acceptOnLine(std::string_view word) { return !atLineEnd() && in_.accept(word); }

  template <typename Read>
  std::invoke_result_t<Read> refusingAt(size_t offset, Read read) {
    try {
      return read();
    } catch (const InvalidCase& error) {
      throw LayoutError(source_.locate(offset), error.what());
    }
  }

  // Names may be quoted, and must be if they are no dotted identifiers.
  std::string readWord(std::string_view what) {
    if (in_.peek().kind == Token::Kind::String) return python::stringValue(in_.take().text);
    return std::string(in_.expect(Token::Kind::Name, what).text);
  }

  Graph readGraph(int depth) {
    if (depth > kMaxSubgraphDepth)
      throw LimitError(source_.locate(in_.consumed()), "subgraphs nest too deeply");
    Scope scope{.depth = depth};
    while (true) {
      const Token first = in_.expect(Token::Kind::Name, "a node or 'return'");
      if (in_.accept("=")) {
        readNode(first, scope);
      } else if (first.is("return")) {
        Arg result = readResult(scope);
        return {std::move(scope.nodes), std::move(result)};
      } else if (first.is("graph")) {
        const std::string name = readWord("the subgraph's name");
        in_.expect("{");
        scope.subgraphs[name] = std::make_shared<Graph>(readGraph(depth + 1));
        in_.expect("}");
      } else {
        readDeclaration(first);
      }
      in_.accept(";");
    }
  }

  CallInputs readLaterCall(const Graph& graph, size_t index) {
    if (index >= kMostCallsOfAGraph)
      throw LimitError(source_.locate(in_.consumed()),
                       fmt::format("the graph is called more than {} times", kMostCallsOfAGraph));
    const auto firstSymbols = symbols_;
    CallInputs inputs;
    call_ = index;
    for (in_.expect("{"); !in_.accept("}"); in_.accept(";")) {
      const Token first = in_.expect(Token::Kind::Name, "an input or '}'");
      if (in_.accept("=")) {
        readLaterInput(first, graph, inputs);
      } else if (first.is("symbol") || first.is("storage")) {
        const std::string name = readWord("a name");
        if (first.is("symbol")) symbols_.erase(name);
        in_.expect("=");
        readDefinition(first, name, in_.expression());
      } else {
        source_.fail(first.offset, "a call holds only inputs, symbols and storages", kGrammarHint);
      }
    }
    symbols_ = firstSymbols;
    return inputs;
  }

  void readLaterInput(const Token& name, const Graph& graph, CallInputs& inputs) {
    const auto node = std::ranges::find(graph.nodes(), name.text, &Node::name);
    if (node == graph.nodes().end() || node->kind != NodeKind::Input)
      source_.fail(name.offset, excerpt(name.text) + " is no input of the graph", kGrammarHint);
    in_.expect("input");
    if (!inputs.emplace(node->name, *readInput(node->name)).second)
      source_.fail(name.offset, excerpt(name.text) + " is given twice", "keep one of them");
  }

  Arg readResult(const Scope& scope) {
    if (atLineEnd()) return Arg::tuple({});
    const Token after = in_.peekAfter(in_.peek());
    const bool namesNode = after.startsLine || after.text.empty() || after.is(",");
    if (!namesNode && in_.accept("exactly")) return argOf(in_.expression(), scope);
    Arg result = argOf(in_.expressionList(), scope);
    return result.isSequence() ? result : Arg::tuple({std::move(result)});
  }

  void readDeclaration(const Token& key) {
    const std::pair<std::string_view, std::string*> fields[] = {{"backend", &context_.backend},
                                                                {"torch", &context_.torchVersion},
                                                                {"tracing", &context_.tracingMode},
                                                                {"fault", &context_.fault}};
    for (const auto& [name, field] : fields) {
      if (!key.is(name)) continue;
      *field = readWord("a string");
      return;
    }
    if (key.is("pith")) return readVersion();
    if (key.is("level")) return readLevel();
    if (key.is("grad") || key.is("autocast")) {
      (key.is("grad") ? context_.gradEnabled : context_.autocast) =
          python::toInteger(source_, in_.atom()) != 0;
      return;
    }
    if (!key.is("set") && !key.is("env") && !key.is("symbol") && !key.is("layer") &&
        !key.is("storage")) {
      source_.fail(key.offset, fmt::format("expected '=' after {}", excerpt(key.text)),
                   kGrammarHint);
    }
    const std::string name = readWord("a name");
    in_.expect("=");
    readDefinition(key, name, in_.expression());
  }

  void readDefinition(const Token& key, const std::string& name, const Syntax& value) {
    if (key.is("set")) {
      context_.settings[name] = python::toArg(source_, value);
    } else if (key.is("env")) {
      context_.environment[name] = python::toString(source_, value);
    } else if (key.is("symbol")) {
      if (!isIdentifier(name)) source_.fail(key.offset, excerpt(name) + " is not a valid name");
      const Expr symbol = Expr::symbol(name, python::toInteger(source_, value));
      if (symbols_.emplace(name, symbol).first->second.hint() != symbol.hint())
        source_.fail(key.offset, excerpt(name) + " already has another value", "keep one of them");
    } else if (key.is("layer")) {
      Node call;
      readArguments(value, {}, call);
      context_.layers[name] = {std::string(value.callee()), call.args, call.keywords};
    } else {
      in_.expect("bytes");
      in_.expect("of");
      const std::optional<DType> dtype = dtypeFromShortName(in_.peek().text);
      if (!dtype) in_.failExpecting("a dtype such as f32");
      in_.take();
      const Expr bytes = sizeOf(value);
      storages_[name] = refusingAt(value.offset, [&] {
        verifyLayout({DType::U8, {bytes}}, name);
        return readContent({bytes, *dtype}, {*dtype, {bytes.hint() / byteWidth(*dtype)}}, name);
      });
    }
  }

  void readVersion() {
    const Syntax version = in_.atom();
    if (python::toInteger(source_, version) <= kTextVersion) return;
    source_.fail(version.offset,
                 fmt::format("this file is in version {} of the form, and this pith reads up to {}",
                             version.text, kTextVersion),
                 "a newer pith wrote it; upgrade pith to read it");
  }

  void readLevel() {
    for (const Level level : {Level::Aot, Level::Dynamo, Level::Aoti, Level::Jit}) {
      if (!in_.accept(levelName(level))) continue;
      context_.level = level;
      return;
    }
    in_.failExpecting("aot, dynamo, aoti or jit");
  }

  void readNode(const Token& name, Scope& scope) {
    Node node{.id = static_cast<NodeId>(scope.nodes.size()), .name = std::string(name.text)};
    // These words are also good names for functions and values, which a bracket then follows.
    const Token after = in_.peekAfter(in_.peek());
    const bool worded = after.offset > in_.peek().end() || after.text.empty() || after.is(";");
    if (worded && in_.accept("input")) {
      node.kind = NodeKind::Input;
      if (scope.depth == 0) node.input = readInput(node.name);
    } else if (worded && in_.accept("attribute")) {
      node.kind = NodeKind::Attribute;
      node.target = readWord("the attribute's path");
      node.input = readInput(node.name);
    } else if (worded && (in_.peek().is("method") || in_.peek().is("module"))) {
      node.kind = in_.take().is("method") ? NodeKind::Method : NodeKind::Module;
      const Syntax call = in_.expression();
      readArguments(call, scope, node);
      node.target =
          call.callee().empty() ? python::toString(source_, call.items[0]) : call.callee();
    } else {
      readFunction(in_.expression(), scope, node);
    }
    if (acceptOnLine("line")) node.line = readLineNumber();
    if (!scope.ids.emplace(name.text, node.id).second)
      source_.fail(name.offset, excerpt(name.text) + " is defined twice", "rename one of the two");
    scope.nodes.push_back(std::move(node));
  }

  int readLineNumber() {
    const Syntax number = in_.atom();
    const int64_t line = python::toInteger(source_, number);
    if (line < 0 || line > INT32_MAX) source_.fail(number.offset, "this is no line", kGrammarHint);
    return static_cast<int>(line);
  }

  void readFunction(const Syntax& call, const Scope& scope, Node& node) {
    if (call.kind == Syntax::Kind::Subscript) {
      node.target = "operator.getitem";
      node.args = {argOf(call.items[0], scope), argOf(call.items[1], scope)};
      return;
    }
    readArguments(call, scope, node);
    node.target = call.callee();
  }

  void readArguments(const Syntax& call, const Scope& scope, Node& node) {
    if (call.kind != Syntax::Kind::Call) source_.fail(call.offset, "expected a call", kGrammarHint);
    for (const Syntax& item : std::span(call.items).subspan(1)) {
      if (item.kind == Syntax::Kind::Keyword) {
        node.keywords.push_back({std::string(item.text), argOf(item.items[0], scope)});
      } else {
        node.args.push_back(argOf(item, scope));
      }
    }
  }

  Arg argOf(const Syntax& whole, const Scope& scope) {
    return python::toArg(source_, whole, [&](const Syntax& syntax) -> std::optional<Arg> {
      if (syntax.kind == Syntax::Kind::Name) {
        if (const auto id = scope.ids.find(syntax.text); id != scope.ids.end())
          return Arg::value(id->second);
        if (scope.subgraphs.contains(syntax.text) && !isReservedWord(syntax.text))
          return subgraphArg(std::string(syntax.text), syntax, scope);
      } else if (syntax.items.size() == 2 && syntax.callee() == "graph") {
        return subgraphArg(python::toString(source_, syntax.items[1]), syntax, scope);
      } else if (syntax.items.size() == 2 && syntax.callee() == "missing_graph") {
        return Arg::subgraph(python::toString(source_, syntax.items[1]), nullptr);
      }
      return std::nullopt;
    });
  }

  Arg subgraphArg(const std::string& name, const Syntax& at, const Scope& scope) {
    const auto body = scope.subgraphs.find(name);
    if (body == scope.subgraphs.end())
      source_.fail(at.offset, "there is no subgraph " + excerpt(name), "define it before its use");
    // Whatever walks a graph enters a body once for each use, so reuse must not multiply up.
    body->second->visitNested([&](const Node&) { ++expandedNodes_; });
    if (++expandedNodes_ > kMaxExpandedCalls)
      throw LimitError(source_.locate(at.offset), "subgraphs expand to too many calls");
    return Arg::subgraph(name, body->second);
  }

  python::SymbolTable symbolTable() const {
    return [this](const Syntax& name) {
      const auto symbol = symbols_.find(name.text);
      if (symbol == symbols_.end()) {
        source_.fail(name.offset, excerpt(name.text) + " is no dtype and no declared symbol",
                     "declare a symbol first, as in 'symbol s0 = 8'");
      }
      return symbol->second;
    };
  }

  Expr sizeOf(const Syntax& size) const { return python::toSize(source_, size, symbolTable()); }

  Type valueType(const Syntax& value) const {
    if (value.isSequence()) {
      std::vector<Type> items;
      for (const Syntax& item : value.items) items.push_back(valueType(item));
      return items;
    }
    const bool isName = value.kind == Syntax::Kind::Name;
    const bool literal =
        python::spellsConstant(value) || value.kind == Syntax::Kind::String ||
        (isName && (python::isConstantName(value.text) || contains(value.text, ".")));
    return literal ? Type::literal(python::toArg(source_, value)) : Type(sizeOf(value));
  }

  std::shared_ptr<const Input> readInput(const std::string& name) {
    const std::optional<DType> dtype = dtypeFromShortName(in_.peek().text);
    if (!dtype || !in_.peekAfter(in_.peek()).is("[")) {
      Type type = valueType(in_.expression());
      return std::make_shared<Input>(Input{std::move(type), nullptr, acceptOnLine("grad")});
    }
    return std::make_shared<Input>(
        refusingAt(in_.take().offset, [&] { return readTensor(*dtype, name); }));
  }

  Input readTensor(DType dtype, const std::string& name) {
    TensorType type{dtype, python::toSizes(source_, in_.atom(), symbolTable())};
    if (acceptOnLine("strides")) type.strides = python::toSizes(source_, in_.atom(), symbolTable());
    if (acceptOnLine("offset")) type.offset = sizeOf(in_.expression());
    verifyLayout(type, name);

    Input input{type, nullptr, acceptOnLine("grad")};
    if (acceptOnLine("in")) {
      const auto storage = storages_.find(in_.peek().text);
      if (storage == storages_.end()) in_.failExpecting("the name of a declared storage");
      in_.take();
      input.storage = storage->second;
    } else {
      input.storage = readContent(*Input::standIn(type, {}).storage, type, seedNameOf(name, call_));
    }
    verifyInput(input, name);
    return input;
  }

  // Literal numbers go into the layout of `type`.
  std::shared_ptr<const StorageSpec> readContent(StorageSpec spec, const TensorType& type,
                                                 std::string_view owner) {
    spec.recipe = plainRecipe(spec.dtype, stableHash(owner));
    if (acceptOnLine("on")) spec.device = python::toDevice(source_, in_.atom());
    if (!acceptOnLine("=")) return std::make_shared<StorageSpec>(std::move(spec));

    const Syntax content = in_.expression();
    if (content.callee() == "base64" || content.callee() == "stored") {
      spec.data = readBytes(content, spec.bytes.hint());
    } else if (content.kind == Syntax::Kind::Call && !python::spellsConstant(content)) {
      spec.recipe = readRecipe(content, spec.recipe.seed);
    } else if (!(spec.data = python::storageOfNumbers(python::toArg(source_, content), type))) {
      source_.fail(content.offset,
                   fmt::format("expected {}", counted(type.count().hint(), "number")),
                   "give one number for each element, in row-major order");
    }
    if (spec.data) spec.recipe = {};
    return std::make_shared<StorageSpec>(std::move(spec));
  }

  std::shared_ptr<const Storage> readBytes(const Syntax& call, int64_t size) {
    if (call.items.size() != 2) source_.fail(call.offset, "expected one string", kGrammarHint);
    const std::string text = python::toString(source_, call.items[1]);
    if (call.callee() == "base64") {
      const auto bytes = fromBase64(text);
      if (!bytes || std::ssize(*bytes) != size)
        source_.fail(call.offset, fmt::format("expected {} in base64", counted(size, "byte")));
      return Storage::copyOf(*bytes);
    }
    if (!isHashName(text)) source_.fail(call.offset, excerpt(text) + " is no hash", kGrammarHint);
    const std::string path = options_.dataFolder + "/" + text;
    if (options_.dataFolder.empty() || !isRegularFile(path)) {
      source_.fail(call.offset, fmt::format("the data file {} is missing", text),
                   "pass the folder that holds it with --data");
    }
    if (leadsOutOfFolder(path)) {
      source_.fail(call.offset, fmt::format("the data file {} is a link out of its folder", text),
                   "copy the file into the folder");
    }
    if (fileSize(path) != size) {
      source_.fail(call.offset,
                   fmt::format("the data file {} has {}, not {}", text,
                               counted(fileSize(path), "byte"), size),
                   "it may be cut off, or belong to another case; copy it again");
    }
    std::shared_ptr<Storage>& storage = files_[text];
    if (!storage) {
      storage = Storage::uninitialised(size);
      readFileInto(path, storage->bytes());
    }
    return storage;
  }

  Recipe readRecipe(const Syntax& call, uint64_t seed) const {
    using enum Recipe::Kind;
    for (const Recipe::Kind kind : {Normal, Uniform, Integers, Constant}) {
      if (call.callee() != recipeName(kind)) continue;
      Recipe recipe{.kind = kind, .seed = seed};
      if (const Syntax* a = call.argument(0)) recipe.a = python::toReal(source_, *a);
      if (const Syntax* b = call.argument(1)) recipe.b = python::toReal(source_, *b);
      if (const Syntax* given = call.keyword("seed")) {
        const char* begin = given->text.data();
        const char* end = begin + given->text.size();
        const auto read = std::from_chars(begin, end, recipe.seed);
        if (read.ec != std::errc() || read.ptr != end)
          source_.fail(given->offset, "expected a seed from 0 to 2**64 - 1", kGrammarHint);
      }
      return recipe;
    }
    source_.fail(call.offset, excerpt(call.callee()) + " is no recipe",
                 "use normal, uniform, integers or constant");
  }

  const Source& source_;
  const TextOptions& options_;
  python::Parser in_;
  Context context_;
  std::map<std::string, Expr, std::less<>> symbols_;
  std::map<std::string, std::shared_ptr<const StorageSpec>, std::less<>> storages_;
  std::map<std::string, std::shared_ptr<Storage>> files_;  // By hash.
  int64_t expandedNodes_ = 0;
  size_t call_ = 0;  // That is being read.
};

}  // namespace

Case parseCase(std::string_view text, const TextOptions& options) {
  const Source source(options.file.empty() ? "<text>" : options.file, text);
  return CaseReader(source, options).read();
}

Arg parseLiteral(std::string_view text) {
  const Source source("<value>", text);
  python::Parser in(source);
  const Syntax value = in.expression();
  if (!in.atEnd()) in.failExpecting("the end of the value");
  return python::toArg(source, value);
}

}  // namespace pith::inline core
