#include "core/formats/read.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "core/formats/common/archive.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/torch_store.h"
#include "core/formats/damage/repair.h"
#include "core/formats/fx/reader.h"
#include "core/formats/input_files.h"
#include "core/formats/jit/reader.h"
#include "core/formats/pith/text.h"
#include "core/formats/pt2/reader.h"
#include "core/formats/python/lexer.h"
#include "core/formats/python/parser.h"
#include "core/formats/safety.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

constexpr const char* kFormsHint =
    "pith reads repro scripts, readable FX graphs, logs that hold them, .pt2 archives, "
    "TorchScript IR and .pith files";

// It opens with its version, or, if written by hand, with an input or a symbol.
bool isPithText(std::string_view text) {
  python::Lexer lexer(text);
  const python::Token first = lexer.tokenAt(0);
  const python::Token second = lexer.tokenAt(first.end());
  const python::Token third = lexer.tokenAt(second.end());
  if (first.is("pith"))
    return second.kind == python::Token::Kind::Number && (third.startsLine || third.text.empty());
  if (first.is("symbol")) return third.is("=");
  return second.is("=") && third.is("input") && !lexer.tokenAt(third.end()).is("(");
}

Document fromArchive(const Archive& archive) {
  Findings findings;
  Context context{.level = Level::Aoti};
  context.backend = "torch:aoti";
  Graph graph = pt2::readGraph(archive, findings);
  if (!Case(graph).symbols().empty()) context.tracingMode = "symbolic";
  Case content(std::move(graph), context);
  return {{findings.finish("pt2", std::move(content), archive.name())}};
}

Document fromPithText(std::string_view text, const std::string& name, const ReadOptions& options) {
  const std::string data =
      options.dataFolder.empty() ? parentFolder(absolutePath(name)) + "/data" : options.dataFolder;
  return {{{"pith", parseCase(text, {name, data})}}};
}

Document fromText(std::string_view raw, const std::string& name, const ReadOptions& options) {
  // Strings in an undamaged file must come back exactly, so it is not repaired.
  Document document;
  if (isPithText(raw)) {
    try {
      return fromPithText(raw, name, options);
    } catch (const InputError&) {
      if (repairCharacters(raw, document.notes) == raw) throw;
    }
  }
  std::string text = repairCharacters(raw, document.notes);
  if (trim(text).empty()) throw InputError({name, 1, 1}, "the file is empty").withHint(kFormsHint);
  if (isPithText(text)) return fromPithText(text, name, options);

  repairMargins(text, document.notes);
  repairLostNewlines(text, document.notes);
  const Source source(name, text);
  std::vector<FoundGraph> scripted = jit::readGraphs(source);
  try {
    document.graphs = fx::readGraphs(source, options);
  } catch (const InputError&) {
    if (scripted.empty()) throw;
  }
  std::ranges::move(scripted, std::back_inserter(document.graphs));
  std::ranges::stable_sort(document.graphs, {}, [](const FoundGraph& found) {
    const std::vector<Node>& nodes = found.content.graph().nodes();
    return nodes.empty() || nodes[0].line == 0 ? INT32_MAX : nodes[0].line;
  });
  if (!document.graphs.empty()) return document;

  // A case pasted into a page or a code fence.
  for (const std::string_view opening : {"\npith 1\n", " pith 1\n", "\npith 2\n", " pith 2\n"}) {
    const size_t start = text.find(opening);
    if (start == std::string::npos) continue;
    std::replace_if(text.begin(), text.begin() + start, [](char c) { return c != '\n'; }, ' ');
    return fromPithText(std::string_view(text).substr(0, text.find("```", start)), name, options);
  }
  if (const size_t at = text.find("= placeholder[target="); at != std::string::npos) {
    source.fail(at, "this is FX's list of nodes, which gives no types or shapes",
                "print the graph with print_readable(), or run with TORCH_COMPILE_DEBUG=1");
  }
  throw InputError({name, 1, 1}, "no graph was found").withHint(kFormsHint);
}

// What a web API or a structured log gives: the whole text as one quoted string.
Document fromTextOrString(std::string_view raw, const std::string& name,
                          const ReadOptions& options) {
  try {
    return fromText(raw, name, options);
  } catch (const LimitError&) {
    throw;
  } catch (const InputError&) {
    if (isPithText(raw) || !(contains(raw, "):\\n") || contains(raw, "):\\r\\n"))) throw;
  }
  Document document = fromText(withoutEscapes(raw), name, options);
  document.notes.emplace_back("the text was read from inside a quoted string");
  return document;
}

Document withSafeContexts(Document document, const ReadOptions& options) {
  if (options.trust) return document;
  for (FoundGraph& found : document.graphs)
    found.content = found.content.with(withoutUnsafeParts(found.content.context(), found.notes));
  return document;
}

Document fromFolder(const std::string& folder, const ReadOptions& options) {
  Document all;
  std::optional<InputError> firstError;
  for (const std::string& path : graphFilesIn(folder)) {
    try {
      for (FoundGraph& found : readDocument(path, options).graphs) {
        found.notes.insert(found.notes.begin(), "from " + path);
        all.graphs.push_back(std::move(found));
      }
    } catch (const InputError& error) {
      // Most files in a debug folder are generated code and logs, which is not worth a note.
      if (error.hint() == kFormsHint) continue;
      all.notes.push_back(fmt::format("skipped {}: {}", error.location().text(), error.what()));
      if (!firstError) firstError = error;
    }
  }
  if (!all.graphs.empty()) return all;
  throw firstError.value_or(
      InputError({folder}, "no file in this folder holds a graph").withHint(kFormsHint));
}

bool isArchiveFile(const std::string& path) {
  if (path == "-" || !isRegularFile(path)) return false;
  std::string head(4, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return Archive::startsLikeOne(head);
}

Document fromPath(const std::string& path, const ReadOptions& options) {
  if (path != "-" && isFolder(path)) return fromFolder(path, options);
  // Weights can be far larger than any text, and need not all be in memory twice.
  if (isArchiveFile(path)) return fromArchive(Archive::open(path));
  return parseDocument(readFile(path, kMaxTextBytes), path == "-" ? "<stdin>" : path, options);
}

}  // namespace

Document parseDocument(std::string_view text, const std::string& name, const ReadOptions& options) {
  if (Archive::startsLikeOne(text)) return fromArchive(Archive::view(text, name));
  return withSafeContexts(fromTextOrString(text, name, options), options);
}

Document readDocument(const std::string& path, const ReadOptions& options) {
  Document document = fromPath(path, options);
  if (!options.dataFolder.empty() && !isFolder(options.dataFolder))
    document.notes.push_back(fmt::format("--data {} is no folder", options.dataFolder));
  return document;
}

std::string unreadGraphOf(const Document& document) {
  for (const FoundGraph& found : document.graphs)
    for (const std::string& note : found.notes)
      if (note.starts_with(fx::kUnreadGraphNote)) return note;
  return "";
}

bool seemsToHoldAGraph(const std::string& file) {
  if (!isRegularFile(file)) return false;
  std::string head(4096, ' ');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  if (contains(head, std::string_view("\0\0", 2))) return false;  // Weights, pictures and the like.
  try {
    readDocument(file);
    return true;
  } catch (const LimitError&) {
    return false;
  } catch (const InputError& error) {
    return error.hint() != kFormsHint;
  }
}

}  // namespace pith::inline core
