#include "minifier/reduce/result_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "core/formats/pith/text.h"
#include "core/formats/script_writer.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/oracle/endings.h"
#include "minifier/oracle/plugin.h"
#include "minifier/oracle/shared_draws.h"
#include "minifier/oracle/torch_environment.h"
#include "minifier/reduce/report.h"
#include "minifier/reduce/script_variants.h"

namespace pith::minifier {
namespace {

constexpr std::string_view kTorchImport = "\nimport torch\n";
// Each run in a fresh process takes seconds.
constexpr int kMostAttempts = 20;
constexpr int64_t kFewCalls = 50;
constexpr double kSecondsForFewCalls = 180;

int attemptsFor(const Reduced& reduced) {
  // A memory bug may show every time in a fork, but not in a fresh process.
  const int least = reduced.verdict.signature.kind == kSignalKind ? 3 : 1;
  return std::clamp(std::max(reduced.rate.runsToShow(), reduced.firstRate.runsToShow()), least,
                    kMostAttempts);
}

// The loader and the allocator read their variables before Python runs any line of a script.
std::string restartSource(const Case& subject, const Signature& signature) {
  const auto& environment = subject.context().environment;
  const bool checksHeap =
      signature.matches(signalSignature("SIGSEGV", "")) && !environment.contains("MALLOC_CHECK_");
  if (!checksHeap && std::ranges::none_of(environment, [](const auto& variable) {
        return variable.first.starts_with("LD_") || variable.first.starts_with("MALLOC_");
      }))
    return "";
  return fmt::format(
      "import os, sys\nif 'REPRO_RESTARTED' not in os.environ:{}\n"
      "    os.environ.update(REPRO_RESTARTED='1'{})\n"
      "    os.execv(sys.executable, [sys.executable, *sys.argv])\n\n",
      checksHeap ? "  # With glibc's checks, a heap overflow cannot pass by luck." : "",
      checksHeap
          ? fmt::format(", MALLOC_CHECK_='3', LD_PRELOAD=os.getenv('LD_PRELOAD', '') + ' {}'",
                        kHeapCheckLibrary)
          : "");
}

std::string outcomeText(const Verdict& verdict) {
  return verdict.passed() ? "it passes" : verdict.summary;
}

// Ctrl-C asks for the result, so it does not stop these last tests. A second one ends pith.
template <typename Work>
auto inBackground(const Work& work) {
  return std::async(std::launch::async, [work] {
    std::atomic<bool> never = false;
    const CancelledBy nothing(never);
    return work();
  });
}

// The case has been run by now, so the writers need not ask again whether it is safe.
class FolderWriter {
 public:
  FolderWriter(const std::string& folder, const Reduced& reduced, const OracleOptions& options)
      : folder_(absolutePath(folder)),
        subject_(reduced.best),
        verdict_(reduced.verdict),
        attempts_(attemptsFor(reduced)),
        options_(options),
        isMismatch_(verdict_.signature.kind == kMismatchKind) {}

  ResultFolder write() {
    saveBestSoFar(folder_, subject_);
    saveRepro(subject_);
    // The script times itself against eager, which says nothing of another back end.
    const bool isTimed = options_.slowerThan > 0;
    if (options_.command || !isPyTorchBackend(subject_.context().backend) ||
        (isTimed && !options_.against.empty() && options_.against != "torch:eager")) {
      save(standaloneFiles(standaloneVariants().front()), folder_);
      const Confirmation confirmation =
          options_.command ? confirmByCommand(*options_.command) : confirmCase();
      return {{confirmation}, confirmation.failsTheSameWay};
    }
    if (isTimed) {
      const std::vector<Confirmation> inTurn = {confirmCase(), writeConfirmedStandalone()};
      return {inTurn, inTurn[0].failsTheSameWay && inTurn[1].failsTheSameWay};
    }
    // Each has to import torch and probe the C++ compiler, so they run side by side.
    auto reread = inBackground([this] { return confirmCase(); });
    auto stock = inBackground([this] { return confirmRepro(); });
    // Any difference fails the script's comparison, so with no compiler it has to find none.
    auto control = inBackground(
        [this] { return isMismatch_ ? runInEager(standaloneVariants()[0]) : Verdict(); });
    Confirmation standalone = writeConfirmedStandalone();
    if (const Verdict eager = control.get();
        eager.failed() && eager.signature == verdict_.signature)
      standalone = {standalone.file, false, "it finds a difference even between two eager runs"};
    const Confirmation repro = stock.get();
    ResultFolder result{{reread.get(), repro, standalone}};
    result.isConfirmed = result.confirmations[0].failsTheSameWay;
    result.isConfirmed &= standalone.failsTheSameWay && (repro.failsTheSameWay || reproCanMiss());
    return result;
  }

 private:
  void saveRepro(const Case& subject) const {
    save(writeRepro(subject, {.accuracy = isMismatch_, .headerComments = header(), .trust = true}),
         folder_);
  }

  // An after-AOT script does not decompose its graph, and an after-Dynamo script does.
  Confirmation confirmRepro() const {
    const Confirmation asItCame = confirmScript("repro.py", {"run"});
    Context context = subject_.context();
    if (asItCame.failsTheSameWay || context.level != Level::Aot || reproCanMiss()) return asItCame;
    context.level = Level::Dynamo;
    saveRepro(subject_.with(context));
    return confirmScript("repro.py", {"run"});
  }

  // repro.py judges results by PyTorch's own rule, which lets many wrong ones through. It has
  // Dynamo trace subgraphs again, which it may not be able to. After AOT it knows no back end but
  // Inductor.
  bool reproCanMiss() const {
    const Context& context = subject_.context();
    const bool hasSubgraphs = std::ranges::any_of(subject_.graph().nodes(), [](const Node& node) {
      return node.target.starts_with("higher_order.");
    });
    return isMismatch_ || options_.failsOnNan || hasSubgraphs ||
           (context.level == Level::Aot && context.backend != "torch:inductor");
  }

  std::vector<std::string> header() const {
    std::vector<std::string> lines = {"Shrunk by pith. " + verdict_.summary};
    if (!options_.command && !isPyTorchBackend(subject_.context().backend)) {
      lines.push_back(fmt::format(
          "The failure is in {}, so PyTorch is expected to pass.",
          subject_.context().backend == kPluginBackend ? "a plug-in" : "pith's own compiler"));
      lines.push_back("To see it, run: " + checkCommandFor(subject_, verdict_, options_));
    }
    if (!subject_.context().fault.empty())
      lines.push_back("It was planted with --inject " + subject_.context().fault + ".");
    return lines;
  }

  // Has a script load what --import named. A file is copied, so that the folder can move.
  std::string withImports(std::string script, const std::string& folder) const {
    if (std::ranges::all_of(options_.backends.imports, isPluginPath)) return script;
    std::string lines = "import importlib, os, runpy\n";
    for (const std::string& module : options_.backends.imports) {
      if (isPluginPath(module)) continue;
      if (!module.ends_with(".py")) {
        lines += fmt::format("importlib.import_module({})\n", pythonString(module));
        continue;
      }
      const std::string copy = "imports/" + module.substr(module.rfind('/') + 1);
      writeFile(folder + "/" + copy, readFile(module));
      lines += fmt::format("runpy.run_path(os.path.join(os.path.dirname(__file__), {}))\n",
                           pythonString(copy));
    }
    return script.insert(script.find(kTorchImport) + kTorchImport.size(), lines);
  }

  void save(const std::vector<ScriptFile>& files, const std::string& folder) const {
    std::string script = withImports(files[0].bytes, folder);
    if (isPyTorchBackend(subject_.context().backend))
      script.insert(script.find(kTorchImport) + 1, restartSource(subject_, verdict_.signature));
    writeFile(folder + "/" + files[0].path, script);
    for (const ScriptFile& file : std::span(files).subspan(1))
      writeFile(folder + "/" + file.path, file.bytes);
  }

  Confirmation confirm(const std::string& file, const std::function<Verdict()>& run) const {
    Verdict verdict;
    for (int attempt = 0; attempt < attempts_; ++attempt) {
      verdict = run();
      if (verdict.failed() && verdict.signature.matches(verdict_.signature)) return {file, true};
    }
    return {file, false, outcomeText(verdict)};
  }

  Confirmation confirmCase() const {
    const Case reread = parseCase(readFile(folder_ + "/case.pith"));
    return confirm("case.pith", [&] { return Oracle(options_).test(reread); });
  }

  Confirmation confirmByCommand(const TestCommand& command) const {
    return confirm(command.fileName(), [&] {
      return runTestCommand(command, folder_ + "/" + command.fileName(), options_.backends);
    });
  }

  Verdict runScript(const std::string& path, std::vector<std::string> args) const {
    const ScratchFolder elsewhere;
    args.insert(args.begin(), path);
    // The script has to set the case's own variables itself.
    Command command{options_.backends.python, args, testEnvironment({}), elsewhere.path()};
    if (environmentVariable("TORCHINDUCTOR_CACHE_DIR").empty())
      command.environment["TORCHINDUCTOR_CACHE_DIR"] =
          kernelCacheFor(subject_.context().environment);
    Limits limits = options_.backends.limits;
    // Unlike a forked test, a script has to import torch first.
    if (limits.seconds > 0) limits.seconds += 60;
    // A damaged heap may hang the allocator instead, and another attempt is then due.
    if (verdict_.signature.kind == kSignalKind && subject_.graph().callCount() <= kFewCalls)
      limits.seconds =
          limits.seconds > 0 ? std::min(limits.seconds, kSecondsForFewCalls) : kSecondsForFewCalls;
    const Exit exit = runChild(command, limits);

    if (exit.succeeded()) return {};
    if (exit.timedOut) return Verdict::fail({.kind = kTimeoutKind}, "it runs out of time");
    if (exit.signal != 0) return verdictOfSignal(exit.signal);
    Verdict verdict = verdictOfTraceback(exit.errors);
    const bool saysResultsDiffer = verdict.signature.type == "AccuracyError" ||
                                   (verdict.signature.type == "AssertionError" &&
                                    contains(verdict.detail, "torch/testing/_comparison.py"));
    const bool saysNotFinite = verdict.signature.type == "FloatingPointError";
    const bool saysSlow = options_.slowerThan > 0 && contains(verdict.summary, kSlownessMessage);
    if (saysSlow || (isMismatch_ ? saysResultsDiffer : options_.failsOnNan && saysNotFinite))
      verdict.signature = verdict_.signature;
    return verdict;
  }

  Confirmation confirmScript(const std::string& file, const std::vector<std::string>& args) const {
    return confirm(file, [&] { return runScript(folder_ + "/" + file, args); });
  }

  std::vector<StandaloneOptions> standaloneVariants() const {
    return scriptVariants(
        subject_, verdict_,
        {.slowerThan = options_.slowerThan, .headerComments = header(), .trust = true});
  }

  std::vector<ScriptFile> standaloneFiles(const StandaloneOptions& variant) const {
    return writeStandalone(variant.sharedDraws.empty() ? subject_ : withEagerDraws(subject_),
                           variant);
  }

  // Noise spares the script its data files. But only a failure of compilation cannot depend on
  // data, and the script has to pass once the bug is fixed, which it would not with indices out of
  // range.
  bool noiseWillDo(StandaloneOptions variant) const {
    if (verdict_.signature.kind != kExceptionKind || verdict_.signature.phase == "run" ||
        !isPyTorchBackend(subject_.context().backend) || standaloneFiles(variant).size() == 1)
      return false;
    variant.exactData = false;
    return runInEager(variant).passed();
  }

  Verdict runInEager(StandaloneOptions variant) const {
    const ScratchFolder scratch;
    variant.backend = "eager";
    save(standaloneFiles(variant), scratch.path());
    return runScript(scratch.file("standalone.py"), {});
  }

  Confirmation writeConfirmedStandalone() const {
    std::vector<StandaloneOptions> variants = standaloneVariants();
    if (noiseWillDo(variants[0])) {
      variants.insert(variants.begin(), variants[0]);
      variants[0].exactData = false;
    }
    Confirmation plainest;
    for (const StandaloneOptions& variant : variants) {
      save(standaloneFiles(variant), folder_);
      const Confirmation confirmation = confirmScript("standalone.py", {});
      if (confirmation.failsTheSameWay) return confirmation;
      if (plainest.file.empty()) plainest = confirmation;
    }
    save(standaloneFiles(variants[0]), folder_);
    return plainest;
  }

  std::string folder_;
  const Case& subject_;
  const Verdict& verdict_;
  int attempts_;
  const OracleOptions& options_;
  bool isMismatch_;
};

}  // namespace

void saveBestSoFar(const std::string& folder, const Case& best) {
  writeFile(folder + "/case.pith", printCase(best));
}

ResultFolder writeResultFolder(const std::string& folder, const Case& start, const Reduced& reduced,
                               const OracleOptions& options, const std::string& versions) {
  const ResultFolder result =
      inBackground([&] { return FolderWriter(folder, reduced, options).write(); }).get();
  if (const auto& nearest = reduced.findings.nearest; nearest && result.isConfirmed)
    writeFile(folder + "/passing.pith", printCase(nearest->content));
  for (size_t i = 0; i < reduced.sideFindings.size(); ++i)
    writeFile(folder + "/" + sideFindingPath(i), printCase(reduced.sideFindings[i].content));
  writeFile(folder + "/report.md",
            reportText({start, reduced, result, versions, readFile(folder + "/standalone.py"),
                        checkCommandFor(reduced.best, reduced.verdict, options)}));
  return result;
}

}  // namespace pith::minifier
