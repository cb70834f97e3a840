#include "minifier/toolchains/builtin/bisect.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/pipeline.h"
#include "core/formats/pith/text.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr size_t kMostLinesShown = 40;

Context interpreting(Context context, std::string_view stage) {
  context.settings[std::string(compiler::kInterpretSetting)] = Arg::string(std::string(stage));
  return context;
}

Context onReference(Context context) {
  context.backend = "ref";
  return context;
}

// A crash says where it was. Otherwise it is the first stage whose program the interpreter finds
// wrong. Empty if that cannot be told.
std::string stageOf(Experiments& experiments) {
  const Signature& signature = experiments.failure().signature;
  if (signature.phase != "run") return signature.phase;
  // The interpreter takes about a microsecond for each element.
  constexpr int64_t kLargestInterpreted = 4 << 20;
  if (experiments.subject().inputBytes() > kLargestInterpreted) return "";
  for (const std::string_view stage : {"loops", "fused", "scheduled"}) {
    const Verdict verdict = experiments.test(interpreting(experiments.original(), stage));
    if (verdict.passed()) continue;
    // An interpreter that ran out of time has found nothing wrong, and names no phase.
    if (!verdict.failed() || verdict.signature.phase.empty()) return "";
    return stage == "loops" ? "loops or before" : std::string(stage);
  }
  return "llvm";
}

Names rulesOf(Experiments& experiments) {
  Names rules;
  for (const std::string& rewrite : experiments.rewritesOf(experiments.original()))
    if (std::ranges::count(rules, ruleOf(rewrite)) == 0) rules.emplace_back(ruleOf(rewrite));
  return rules;
}

// First among the rules, which are few, and then among their sites.
Names neededRewrites(Experiments& experiments) {
  const auto failsWithOnly = [&](const Names& allowed) {
    return experiments.failsAlike(experiments.refusing({"all"}, allowed));
  };
  if (failsWithOnly({})) return {};
  const Names rules = smallestSubset(rulesOf(experiments), failsWithOnly);
  return smallestSubset(experiments.rewritesOf(experiments.refusing({"all"}, rules)),
                        failsWithOnly);
}

// As little as possible is refused.
Context nearestPassing(Experiments& experiments, const Names& rewrites) {
  std::vector<Context> tries;
  for (const bool wholeRule : {false, true})
    for (auto rewrite = rewrites.rbegin(); rewrite != rewrites.rend(); ++rewrite)
      tries.push_back(experiments.refusing({wholeRule ? std::string(ruleOf(*rewrite)) : *rewrite}));
  tries.push_back(rewrites.empty() ? interpreting(experiments.original(), "scheduled")
                                   : experiments.refusing({"all"}));
  const auto found = std::ranges::find_if(
      tries, [&](const Context& context) { return experiments.passes(context); });
  return found == tries.end() ? onReference(experiments.original()) : *found;
}

std::string marked(std::span<const std::string_view> lines, char mark) {
  std::string text;
  for (const std::string_view line : lines.first(std::min(lines.size(), kMostLinesShown)))
    text += fmt::format("{} {}\n", mark, line);
  if (lines.size() > kMostLinesShown)
    text += fmt::format("{} ... and {} more lines\n", mark, lines.size() - kMostLinesShown);
  return text;
}

std::string difference(const std::string& before, const std::string& after) {
  const std::vector<std::string_view> a = split(trim(before), '\n');
  const std::vector<std::string_view> b = split(trim(after), '\n');
  const auto [first, otherFirst] = std::ranges::mismatch(a, b);
  const auto [last, otherLast] = std::mismatch(a.rbegin(), std::reverse_iterator(first), b.rbegin(),
                                               std::reverse_iterator(otherFirst));
  return marked({first, last.base()}, '-') + marked({otherFirst, otherLast.base()}, '+');
}

// Refusing everything would be slower still, so this looks for one change that helps.
Cause causeOfSlowness(Experiments& experiments) {
  const Context& original = experiments.original();
  const compiler::CompilerSettings settings(original);
  for (const auto& [name, value] : original.settings) {
    Context without = original;
    without.settings.erase(name);
    if (!experiments.passes(without)) continue;
    Names refused;
    if (name == compiler::kRefuseSetting && !settings.refused.contains("all")) {
      refused = smallestSubset({settings.refused.begin(), settings.refused.end()},
                               [&](const Names& some) {
                                 Context context = without;
                                 context.settings[name] = Arg::string(join(some, ","));
                                 return experiments.failsAlike(context);
                               });
    }
    return {.text = refused.empty() ? fmt::format("It is fast enough without the setting {}.", name)
                                    : fmt::format("It is slow without {}.", join(refused, ", ")),
            .rewrites = refused,
            .good = without};
  }
  for (const std::string& rule : rulesOf(experiments)) {
    if (!experiments.passes(experiments.refusing({rule}))) continue;
    return {.text = fmt::format("It is fast enough without the rewrite {}.", rule),
            .rewrites = {rule},
            .good = experiments.refusing({rule})};
  }
  throw Unsupported("no single setting or rewrite makes it slow")
      .withHint("pith shrink finds the calls that are slow");
}

// At the first stage that the last rewrite changes. If a side does not compile, the other is shown
// whole.
std::string changeOfIr(const Experiments& experiments, const Names& rewrites) {
  if (rewrites.empty()) return "";
  const RunnerOptions& options = experiments.options();
  const ScratchFolder scratch;
  const auto irOf = [&](const Names& allowed,
                        std::string_view stage) -> std::optional<std::string> {
    const Case subject = experiments.subject().with(experiments.refusing({"all"}, allowed));
    writeFile(scratch.file("case.pith"), printCase(subject, {.dataFolder = scratch.path()}));
    const Exit exit =
        runChild({options.pith,
                  {"compile", scratch.file("case.pith"), "--data", scratch.path(), "--emit",
                   std::string(stage), "--backend", subject.context().backend}},
                 options.limits);
    return exit.succeeded() ? std::optional(exit.output) : std::nullopt;
  };
  for (const std::string_view stage : compiler::kStages) {
    const std::optional<std::string> before = irOf({rewrites.begin(), rewrites.end() - 1}, stage);
    const std::optional<std::string> after = irOf(rewrites, stage);
    if (!before) return "";
    if (!after)
      return fmt::format("{}, before {}:\n{}", stage, rewrites.back(),
                         marked(split(trim(*before), '\n'), ' '));
    if (*before != *after)
      return fmt::format("{}, before and after {}:\n{}", stage, rewrites.back(),
                         difference(*before, *after));
  }
  return "";
}

}  // namespace

Cause bisectOurCompiler(Experiments& experiments) {
  if (experiments.isAboutSpeed()) return causeOfSlowness(experiments);
  Cause cause{.stage = stageOf(experiments), .rewrites = neededRewrites(experiments)};
  cause.good = nearestPassing(experiments, cause.rewrites);
  cause.ir = changeOfIr(experiments, cause.rewrites);
  if (cause.rewrites.empty()) {
    cause.text =
        "It fails with every optional rewrite refused, so the fault is in a step that is always "
        "taken.";
  } else {
    cause.text = fmt::format("It fails with only {}: {}.",
                             cause.rewrites.size() == 1 ? "this rewrite" : "these rewrites",
                             join(cause.rewrites, ", "));
  }
  if (!cause.stage.empty())
    cause.findings.push_back("It goes wrong at the stage " + cause.stage + ".");
  return cause;
}

}  // namespace pith::minifier
