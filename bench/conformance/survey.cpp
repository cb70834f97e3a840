#include "bench/conformance/survey.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "bench/conformance/agreement.h"
#include "compiler/pipeline.h"
#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/ops/op_def.h"
#include "core/process/child.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

const std::string kFolder = PITH_CONFORMANCE_FOLDER;

// As in `pith check`, the reference decides whether the data is valid.
std::vector<Value> runCompiled(const Case& subject, const std::vector<Value>& inputs) {
  runOnReference(subject, copyValues(inputs));
  return compiler::compile(subject).run(inputs);
}

// "aten.mm.default(f32[2, 3], f32[3, 5])"
std::string callText(const Case& subject) {
  const Graph& graph = subject.graph();
  const Node& call = *std::ranges::find_if(graph.nodes(), &Node::isCall);
  const auto textOf = [&](const Arg& arg) {
    std::string text = printArg(arg.mapLeaves([&](const Arg& leaf) {
      return leaf.isValue() ? Arg::string(graph.node(leaf.node()).input->type.text()) : leaf;
    }));
    std::erase(text, '\'');
    return text;
  };
  std::vector<std::string> arguments;
  for (const Arg& arg : call.args) arguments.push_back(textOf(arg));
  for (const Keyword& keyword : call.keywords)
    arguments.push_back(keyword.name + "=" + textOf(keyword.value));
  return fmt::format("{}({})", call.target, join(arguments, ", "));
}

std::string reasonFor(const Disagreement& found, std::string_view table) {
  const auto matches = [](std::string_view pattern, const std::string& text) {
    return fnmatch(std::string(pattern).c_str(), text.c_str(), FNM_EXTMATCH) == 0;
  };
  for (const std::string_view line : split(table, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() == 3 && matches(fields[0], found.call) &&
        matches(fields[1], found.difference))
      return std::string(fields[2]);
  }
  return "";
}

}  // namespace

void recordOpInfo(const std::string& python, const std::string& path, const Sampling& sampling) {
  const ScratchFolder folder;
  writeFile(folder.file("targets"),
            join(allOps(), "\n", [](const Op& op) { return op.schema.name; }));
  const Exit exit =
      runChild({python,
                {"-B", kFolder + "/opinfo.py", folder.file("targets"), path,
                 fmt::format("--seed={}", sampling.seed), fmt::format("--share={}", sampling.share),
                 fmt::format("--limit={}", sampling.limit)}});
  if (!exit.succeeded())
    throw Unsupported("cannot record OpInfo's calls:\n" + exit.errors)
        .withHint("the interpreter needs torch and expecttest");
}

Survey survey(const std::string& path, std::string_view backend) {
  const std::string reasons = readFile(kFolder + "/reasons.tsv");
  const std::string records = readFile(path);
  Survey result;
  std::set<std::string> overloads;
  for (const std::string_view line : split(trim(records), '\n')) {
    const Record record = parseRecord(line);
    const auto difference = disagreement(record, backend == "cpu" ? runCompiled : runOnReference);
    if (record.error) {
      ++result.invalidCalls;
      result.rejected += !difference;
      continue;
    }
    ++result.calls;
    overloads.insert(record.target);
    if (!difference) continue;
    Disagreement& found =
        result.disagreements.emplace_back(Disagreement{callText(record.call), *difference});
    found.reason = reasonFor(found, reasons);
  }
  result.overloads = static_cast<int>(overloads.size());
  return result;
}

}  // namespace pith
