#include "core/formats/fx/outline.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/formats/common/limits.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using python::isWordChar;
using python::Token;
using Kind = Syntax::Kind;

// `s41` or `u0`, as PyTorch names symbols, or `s_name`, as pith writes any other.
bool startsSymbol(std::string_view rest) {
  return rest.size() > 1 && rest[0] >= 'a' && rest[0] <= 'z' &&
         (python::isDigit(rest[1]) || rest.starts_with("s_"));
}

// Whether `self.NAME` can be a subgraph of `function`, and so the class NAME nested in it.
std::set<std::string_view> attributesRead(const Function& function) {
  std::set<std::string_view> names;
  for (const Statement& statement : function.body) {
    const Syntax& value = statement.value;
    const std::string_view path = value.kind == Kind::Name ? value.text : value.callee();
    if (path.starts_with("self.")) names.insert(path.substr(5));
  }
  return names;
}

bool namesSubgraph(std::string_view attribute) {
  return contains(attribute, "_graph_") || attribute.starts_with("cond_") ||
         attribute.starts_with("wrap_body_") || attribute.starts_with("submod");
}

bool startsTensor(std::string_view rest) {
  constexpr std::string_view kStarts[] = {"torch.rand",  "torch.ones(",   "torch.zeros(",
                                          "torch.empty", "torch.tensor(", "rand_strided("};
  return std::ranges::any_of(kStarts,
                             [&](std::string_view start) { return rest.starts_with(start); });
}

// Walks the text, and hands over to the parser wherever a known statement starts.
class Scanner {
 public:
  Scanner(const Source& source, std::optional<size_t> unmarkedGraph)
      : source_(source), text_(source.text()), in_(source), unmarkedGraph_(unmarkedGraph) {}

  Outline scan() && {
    for (size_t at = 0; at < text_.size();) {
      if (text_[at] == '#') {
        at = readComment(at);
      } else if (isWordChar(text_[at]) || text_[at] == '@') {
        at = std::max(tryAt(at), endOfWord(at + 1));
      } else {
        ++at;
      }
    }
    // Text after the last graph that never reaches a launch is still that graph's.
    if (Script* last = openScript()) adoptPreamble(*last);
    for (size_t i = 0; i < outline_.functions.size(); ++i)
      outline_.functionsOfClass[outline_.functions[i].className].push_back(i);
    return std::move(outline_);
  }

 private:
  size_t endOfWord(size_t at) const {
    while (at < text_.size() && (isWordChar(text_[at]) || text_[at] == '.')) ++at;
    return at;
  }

  size_t endOfLine(size_t at) const {
    while (at < text_.size() && text_[at] != '\n' && text_[at] != python::kSoftBreak) ++at;
    return at;
  }

  std::string_view wordAt(size_t at) const { return text_.substr(at, endOfWord(at) - at); }

  size_t readComment(size_t at) {
    constexpr std::string_view kVersion = "# torch version: ";
    const std::string_view comment = text_.substr(at, endOfLine(at) - at);
    if (comment.starts_with(kVersion)) {
      const std::string_view rest = comment.substr(kVersion.size());
      next_.version = rest.substr(0, rest.find_first_of(" #"));
    }
    if (comment.starts_with(kBackendComment))
      next_.backend = trim(comment.substr(kBackendComment.size()));
    return at + comment.size();
  }

  // Where the statement at `at` ends, or `at` if none starts there.
  size_t tryAt(size_t at) {
    try {
      return readAt(at) ? in_.consumed() : at;
    } catch (const LimitError&) {
      throw;
    } catch (const InputError& error) {
      if (!outline_.firstError && text_.substr(at).starts_with("def forward"))
        outline_.firstError = error;
      return in_.consumed();
    }
  }

  bool readAt(size_t at) {
    const std::string_view rest = text_.substr(at);
    const auto takes = [&](std::string_view start) {
      if (rest.starts_with(start)) in_.seek(at + start.size());
      return rest.starts_with(start);
    };
    if (at == unmarkedGraph_) return readUnmarkedGraph(at);
    if (takes("class ")) return readClass();
    if (takes("def forward")) return readForward(at);
    if (takes("def load_args")) return readLoadArgs();
    if (takes("TRACED GRAPH TENSOR SIZES")) return readLoggedSizes();
    if (takes("import torch._dynamo.config")) {
      // Settings before a script's imports belong to some other snippet on the page.
      std::erase_if(next_.preamble, [](const Statement& statement) {
        return statement.targets[0].text.starts_with("torch.");
      });
      return true;
    }
    for (const bool enabled : {false, true}) {
      if (!takes(enabled ? "with torch.enable_grad():" : "with torch.no_grad():")) continue;
      if (Script* script = openScript()) script->gradEnabled = enabled;
      return true;
    }
    const std::string_view word = wordAt(at);
    noticeMarks(rest, word);
    return readKnownStatement(at, word);
  }

  // Words that say something merely by being there.
  void noticeMarks(std::string_view rest, std::string_view word) {
    constexpr std::string_view kTools = "torch._dynamo.repro.";
    if (Script* script = openScript()) {
      if (word.starts_with(kTools) && !word.ends_with(".py"))
        script->tool = word.substr(kTools.size());
      if (rest.starts_with("torch.export.export(mod,") && script->loadArgs) script->tool = "aoti";
      if (word == "run_fwd_maybe_bwd" && rest.substr(word.size()).starts_with("("))
        script->tool = "after_dynamo";
      if (word.ends_with("minifier_backend")) script->tool = "after_dynamo";
    }
    if (!outline_.scripts.empty() && outline_.scripts.back().argumentList) {
      Script& old = outline_.scripts.back();
      old.autocast |= rest.starts_with("torch.cuda.amp.autocast(enabled=True)");
      old.accuracy |= rest.starts_with("same_two_models(");
      old.symbolic |= !old.launch && rest.starts_with("tracing_mode='symbolic'");
    }
    if (rest.starts_with("@triton.jit")) next_.omissions.emplace_back("Triton source");
    if (word.ends_with("config.load_config")) next_.omissions.emplace_back("pickled settings");
    if (word == "FakeStore") next_.omissions.emplace_back("a fake process group");
  }

  bool readKnownStatement(size_t at, std::string_view word) {
    const std::string_view after = text_.substr(at + word.size(), 4);
    const bool assigns =
        after.starts_with(" = ") || (after.starts_with("=") && !after.starts_with("=="));
    const auto parse = [&] {
      in_.seek(at);
      return in_.statement();
    };
    if (word.starts_with("self.") && !className_.empty()) return readSetup(at);
    const bool isSetting = word.starts_with("torch.") && contains(word, "config.") && assigns;
    if (isSetting || (word == "os.environ" && after.starts_with("["))) return readPreamble(at);
    if (assigns && startsTensor(trim(text_.substr(text_.find('=', at) + 1, 24))))
      return readVariable(at);
    if (const std::optional<size_t> hint = startOfHint(at, word)) return readPreamble(*hint);

    if (namesArguments(word) && (after == " = [" || after == " = (")) {
      keepArguments(word, parse().value);
    } else if (word == "args.append" && after.starts_with("(")) {
      const Syntax call = parse().value;
      Script* script = next_.argumentList ? &next_ : openScript();
      if (script && script->argumentList && call.argument(0))
        script->argumentList->items.push_back(*call.argument(0));
    } else if ((word == "_repeats" || word == "_output_size") && assigns && openScript()) {
      openScript()->repeatsAndSums.push_back(parse().value);
    } else if (word == "torch.export.load" && after.starts_with("(")) {
      Syntax call = parse().value;
      Script* script = openScript();
      if (!script || script->archiveLoad || script->loadArgs) script = &startScript(std::nullopt);
      script->archiveLoad = std::move(call);
    } else if (word == "config_patches" && assigns && openScript()) {
      openScript()->configPatches = parse().value;
    } else if (isLaunch(word) && after.starts_with("(") && openScript()) {
      Syntax call = parse().value;
      if (call.kind != Kind::Call) return true;
      adoptPreamble(*openScript());
      openScript()->launch = std::move(call);
    } else {
      return false;
    }
    return true;
  }

  // A hint is `s0 = 8`, and may have any size on its left: `32*s0 = 256`, `(s0 + s1)//2 = 7`.
  std::optional<size_t> startOfHint(size_t at, std::string_view word) const {
    if (word.empty()) return std::nullopt;  // At the `@` of a decorator.
    const std::string_view after = text_.substr(at + word.size(), 4);
    const bool continues = after.starts_with("*") || after.starts_with("//") ||
                           after.starts_with(" + ") || after.starts_with(" - ");
    const bool opens =
        python::isDigit(word[0])
            ? after.starts_with("*(") || (after.starts_with("*") && startsSymbol(after.substr(1)))
            : startsSymbol(word) &&
                  (after.starts_with(" = ") || (continues && contains("su", word.substr(0, 1))));
    if (!opens) return std::nullopt;
    constexpr size_t kMostBrackets = 8;
    size_t start = at;
    while (continues && start > 0 && at - start < kMostBrackets && text_[start - 1] == '(') --start;
    // The end of a longer size says nothing of its last symbol.
    const std::string_view before = text_.substr(0, start);
    if (before.ends_with('*') || before.ends_with('/') || before.ends_with(" + ") ||
        before.ends_with(" - "))
      return std::nullopt;
    return start;
  }

  static bool namesArguments(std::string_view word) {
    return word == "args" || word == "inps" || word == "inputs" || word == "example_inputs";
  }

  // The script that inputs are still wanted for: the last one, or the one to come.
  Script& scriptWithoutInputs() {
    Script* script = openScript();
    return script && !script->argumentList && !script->loadArgs ? *script : next_;
  }

  void keepArguments(std::string_view name, Syntax list) {
    if (!list.isSequence()) return;
    Script& script = scriptWithoutInputs();
    const bool generated = !name.ends_with("inputs") && list.kind == Kind::List &&
                           (list.items.empty() || list.items[0].kind == Kind::Tuple);
    (generated ? script.argumentList : script.handWrittenList) = std::move(list);
  }

  bool readVariable(size_t at) {
    in_.seek(at);
    Statement statement = in_.statement();
    if (!statement.targets.empty())
      scriptWithoutInputs().variables[statement.targets[0].text] = std::move(statement.value);
    return true;
  }

  static bool isLaunch(std::string_view word) {
    return word == "run_repro" || word == "compile_fx_inner" || word == "minifier" ||
           word == "functools.partial" || word.ends_with("dynamo.optimize");
  }

  bool readPreamble(size_t at) {
    in_.seek(at);
    Syntax target = in_.expression();
    if (!in_.accept("=")) return true;
    Statement statement{.targets = {std::move(target)}};
    try {
      // Where newlines are lost, the bracket that opens the next hint would pass for a call.
      const bool number = in_.peek().kind == Token::Kind::Number;
      statement.value = number && in_.peekAfter(in_.peek()).is("(") ? in_.atom() : in_.expression();
    } catch (const LimitError&) {
      throw;
    } catch (const InputError&) {
      // A value such as `<function f at 0x7f>`. It is kept as a name, for a note to be made of it.
      statement.value = {.offset = at, .text = "?"};
    }
    next_.preamble.push_back(std::move(statement));
    return true;
  }

  bool readClass() {
    const std::string_view rest = text_.substr(in_.consumed(), 300);
    const size_t open = rest.find('(');
    if (open == std::string_view::npos || open == 0 || rest.find_first_of(" \n") < open)
      return false;
    className_ = rest.substr(0, open);
    setup_.clear();
    in_.seek(in_.consumed() + open);
    return true;
  }

  bool readSetup(size_t at) {
    in_.seek(at);
    // A layer's repr is not always Python, and a subgraph's may be `<lambda>()`.
    const Token path = in_.take();
    if (in_.accept("=") && in_.peek().is("<")) {
      setup_.push_back({.targets = {{.offset = at, .text = path.text}},
                        .value = {.offset = at, .text = "<lambda>"}});
      return true;
    }
    in_.seek(at);
    setup_.push_back(in_.statement());
    return true;
  }

  bool readForward(size_t at) {
    if (!in_.peek().is("(")) return false;
    Function function{std::exchange(className_, {}), source_.locate(at).column, at,
                      std::exchange(setup_, {})};
    readFunction(in_, function);
    const bool isRepro = function.className == "Repro";
    if (function.body.empty() && !function.result && !isRepro) return true;

    const size_t index = outline_.functions.size();
    outline_.functions.push_back(std::move(function));
    if (isRepro || !nestInParent(index)) {
      ancestors_.clear();
      startScript(index);
    }
    if (ancestors_.size() > kMaxSubgraphDepth)
      throw LimitError(source_.locate(at), "subgraphs nest too deeply");
    ancestors_.push_back({index, attributesRead(outline_.functions[index])});
    return true;
  }

  bool readUnmarkedGraph(size_t at) {
    Function function{.offset = at, .setup = std::exchange(setup_, {}), .looksGenerated = true};
    in_.seek(at);
    if (in_.accept("def")) {
      in_.take();
      readFunction(in_, function);
    } else {
      readBody(in_, function);
    }
    outline_.functions.push_back(std::move(function));
    startScript(outline_.functions.size() - 1);
    return true;
  }

  // A nested class is named after the attribute that holds it. Old versions gave it some other
  // name, and then only indentation tells, or a subgraph that still lacks its body.
  bool nestInParent(size_t index) {
    const Function& function = outline_.functions[index];
    if (function.className.empty()) return false;
    for (const bool byName : {true, false}) {
      for (size_t depth = ancestors_.size(); depth-- > 0;) {
        Ancestor& ancestor = ancestors_[depth];
        Function& parent = outline_.functions[ancestor.index];
        const bool oneLine = source_.lineOf(function.offset) == source_.lineOf(parent.offset);
        const int indent = oneLine ? 0 : function.column - parent.column;
        const bool awaitsBody =
            indent == 0 &&
            std::ranges::count_if(ancestor.unmatched, namesSubgraph) > std::ssize(parent.nested) &&
            parent.setup.empty();
        const bool belongs = byName ? ancestor.unmatched.erase(function.className) > 0
                                    : !parent.className.empty() && !ancestor.unmatched.empty() &&
                                          (indent == 4 || indent == 8 || awaitsBody);
        if (!belongs) continue;
        parent.nested.push_back(index);
        ancestors_.resize(depth + 1);
        return true;
      }
    }
    return false;
  }

  bool readLoadArgs() {
    in_.skipBrackets();
    in_.expect(":");
    Script* script = openScript();
    if (!script || script->loadArgs) script = &next_;
    script->loadArgs.emplace();
    ancestors_.clear();
    while (true) {
      readLoadArgsComments(*script);
      const Token first = in_.peek();
      if (first.kind == Token::Kind::String || first.is("pass") || first.is(";")) {
        in_.take();
        continue;
      }
      const Token second = in_.peekAfter(first);
      const Token callee = second.is("=") ? in_.peekAfter(second) : first;
      if (!callee.text.starts_with("reader.")) return true;
      script->loadArgs->push_back({in_.statement()});
    }
  }

  void readLoadArgsComments(Script& script) {
    const std::string_view gap = text_.substr(in_.consumed(), in_.peek().offset - in_.consumed());
    for (size_t mark = gap.find("# "); mark != std::string_view::npos;
         mark = gap.find("# ", mark + 1)) {
      const std::string_view name = wordAt(in_.consumed() + mark + 2);
      if (gap.substr(std::min(gap.size(), mark + 2 + name.size()))
              .starts_with(" was unsupported")) {
        script.undumped.push_back(name);
      } else if (!script.loadArgs->empty() && script.loadArgs->back().comment.empty()) {
        script.loadArgs->back().comment = name;
      }
    }
  }

  // `l_x_: (3, 4)`, a line each, in the log that follows a Dynamo graph with no annotations.
  bool readLoggedSizes() {
    Script* script = openScript();
    if (!script) return true;
    size_t at = endOfLine(std::min(endOfLine(in_.consumed()) + 1, text_.size()));
    for (; at < text_.size(); at = endOfLine(at + 1)) {
      const std::string_view line = text_.substr(at + 1, endOfLine(at + 1) - at - 1);
      const size_t colon = line.rfind(": (");
      if (colon == std::string_view::npos) break;
      std::string_view name = line.substr(0, colon);
      if (name.ends_with(" (concrete)")) continue;
      name.remove_prefix(name.find_last_of(" \t") + 1);
      in_.seek(at + colon + 2);
      script->loggedSizes.emplace(name, in_.atom());
    }
    return true;
  }

  // The last script, unless it has reached its launch.
  Script* openScript() {
    return outline_.scripts.empty() || outline_.scripts.back().launch ? nullptr
                                                                      : &outline_.scripts.back();
  }

  Script& startScript(std::optional<size_t> function) {
    next_.function = function;
    // Classes at the top level before `Repro` are its subgraphs, and their preamble is its own.
    while (function && openScript() && isSubgraphOf(*openScript(), outline_.functions[*function])) {
      adoptPreamble(*openScript());
      next_ = std::move(outline_.scripts.back());
      next_.function = function;
      outline_.scripts.pop_back();
    }
    return outline_.scripts.emplace_back(std::exchange(next_, {}));
  }

  bool isSubgraphOf(const Script& script, const Function& owner) const {
    if (!script.function || script.loadArgs) return false;
    const std::string_view name = outline_.functions[*script.function].className;
    if (name.empty() || name == "GraphModule") return false;
    return std::ranges::any_of(
        owner.setup, [&](const Statement& statement) { return statement.value.callee() == name; });
  }

  void adoptPreamble(Script& script) {
    for (Statement& statement : std::exchange(next_.preamble, {}))
      script.preamble.push_back(std::move(statement));
    for (const std::string_view omission : std::exchange(next_.omissions, {}))
      script.omissions.push_back(omission);
    if (script.version.empty()) script.version = next_.version;
    next_.version = {};
  }

  struct Ancestor {
    size_t index = 0;
    std::set<std::string_view> unmatched;
  };

  const Source& source_;
  std::string_view text_;
  python::Parser in_;
  const std::optional<size_t> unmarkedGraph_;
  Outline outline_;
  Script next_;  // What has been seen of a script whose graph is still to come.
  std::vector<Ancestor> ancestors_;
  std::string_view className_;
  std::vector<Statement> setup_;
};

}  // namespace

Outline findOutline(const Source& source) {
  Outline outline = Scanner(source, std::nullopt).scan();
  if (outline.firstError || std::ranges::any_of(outline.functions, &Function::looksGenerated))
    return outline;
  const std::optional<size_t> start = startOfUnmarkedGraph(source);
  return start ? Scanner(source, start).scan() : std::move(outline);
}

}  // namespace pith::inline core::fx
