#include "minifier/reduce/result_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <future>

#include "core/formats/pith_text.h"
#include "core/formats/script_writer.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/oracle/torch_backend.h"
#include "minifier/reduce/report.h"

namespace pith {
namespace {

// Memory bugs do not show on every run.
int attemptsFor(const Signature& signature) {
  return signature.kind == FailureKind::Signal ? 3 : 1;
}

std::string outcomeText(const Verdict& verdict) {
  return verdict.passed() ? "it passes" : verdict.summary;
}

// The case has been run by now, so the writers need not ask again whether it is safe.
class FolderWriter {
 public:
  FolderWriter(const std::string& folder, const Reduced& reduced, const OracleOptions& options)
      : folder_(absolutePath(folder)),
        subject_(reduced.best),
        verdict_(reduced.verdict),
        options_(options),
        isMismatch_(verdict_.signature.kind == FailureKind::Mismatch) {}

  ResultFolder write() {
    writeFile(folder_ + "/case.pith", printCase(subject_));
    save(
        writeRepro(subject_, {.accuracy = isMismatch_, .headerComments = header(), .trust = true}));
    if (!isPyTorchBackend(subject_.context().backend)) {
      save(writeStandalone(subject_, standaloneVariants().front()));
      const Confirmation confirmation = confirmCase();
      return {{confirmation}, confirmation.failsTheSameWay};
    }
    // Each has to import torch and probe the C++ compiler, so they run side by side.
    auto reread = std::async(std::launch::async, [this] { return confirmCase(); });
    auto stock =
        std::async(std::launch::async, [this] { return confirmScript("repro.py", {"run"}); });
    const Confirmation standalone = writeConfirmedStandalone();
    const Confirmation repro = stock.get();
    ResultFolder result{{reread.get(), repro, standalone}};
    result.isConfirmed = result.confirmations[0].failsTheSameWay;
    // repro.py judges results by PyTorch's own rule, which lets many wrong ones through, and an
    // after-AOT script knows no back end but Inductor.
    const Context& context = subject_.context();
    const bool reproCanMiss =
        isMismatch_ || (context.level == Level::Aot && context.backend != "torch:inductor");
    result.isConfirmed &= standalone.failsTheSameWay && (repro.failsTheSameWay || reproCanMiss);
    return result;
  }

 private:
  std::vector<std::string> header() const {
    std::vector<std::string> lines = {"Shrunk by pith. " + verdict_.summary};
    if (!isPyTorchBackend(subject_.context().backend)) {
      lines.emplace_back("The failure is in pith's own compiler, so PyTorch is expected to pass.");
      lines.emplace_back("To see it, run: pith check case.pith");
    }
    if (!subject_.context().fault.empty())
      lines.push_back("It was planted with --inject " + subject_.context().fault + ".");
    return lines;
  }

  // Has a script load what --import named. A file is copied, so that the folder can move.
  std::string withImports(std::string script) const {
    if (options_.backends.imports.empty()) return script;
    std::string lines = "import importlib, os, runpy\n";
    for (const std::string& module : options_.backends.imports) {
      if (!module.ends_with(".py")) {
        lines += fmt::format("importlib.import_module({})\n", pythonString(module));
        continue;
      }
      const std::string copy = "imports/" + module.substr(module.rfind('/') + 1);
      writeFile(folder_ + "/" + copy, readFile(module));
      lines += fmt::format("runpy.run_path(os.path.join(os.path.dirname(__file__), {}))\n",
                           pythonString(copy));
    }
    constexpr std::string_view kAnchor = "\nimport torch\n";
    return script.insert(script.find(kAnchor) + kAnchor.size(), lines);
  }

  void save(const std::vector<ScriptFile>& files) const {
    writeFile(folder_ + "/" + files[0].path, withImports(files[0].bytes));
    for (const ScriptFile& file : std::span(files).subspan(1))
      writeFile(folder_ + "/" + file.path, file.bytes);
  }

  Confirmation confirm(const std::string& file, const std::function<Verdict()>& run) const {
    Verdict verdict;
    for (int attempt = 0; attempt < attemptsFor(verdict_.signature); ++attempt) {
      verdict = run();
      if (verdict.failed() && verdict.signature.matches(verdict_.signature)) return {file, true};
    }
    return {file, false, outcomeText(verdict)};
  }

  Confirmation confirmCase() const {
    const Case reread = parseCase(readFile(folder_ + "/case.pith"));
    return confirm("case.pith", [&] { return Oracle(options_).test(reread); });
  }

  Verdict runScript(const std::string& path, std::vector<std::string> args) const {
    const ScratchFolder elsewhere;
    args.insert(args.begin(), path);
    // The script has to set the case's own variables itself.
    Command command{options_.backends.python, args, testEnvironment({}), elsewhere.path()};
    Limits limits = options_.backends.limits;
    // Unlike a forked test, a script has to import torch first.
    if (limits.seconds > 0) limits.seconds += 60;
    const Exit exit = runChild(command, limits);

    if (exit.succeeded()) return {};
    if (exit.timedOut) return Verdict::fail({.kind = FailureKind::Timeout}, "it runs out of time");
    if (exit.signal != 0)
      return Verdict::fail(signalSignature(signalName(exit.signal), ""),
                           "killed by " + signalName(exit.signal));
    Verdict verdict = verdictOfTraceback(exit.errors);
    const bool saysResultsDiffer = verdict.signature.type == "AccuracyError" ||
                                   (verdict.signature.type == "AssertionError" &&
                                    contains(verdict.detail, "torch/testing/_comparison.py"));
    if (isMismatch_ && saysResultsDiffer) verdict.signature = verdict_.signature;
    return verdict;
  }

  Confirmation confirmScript(const std::string& file, const std::vector<std::string>& args) const {
    return confirm(file, [&] { return runScript(folder_ + "/" + file, args); });
  }

  // Plainest first.
  std::vector<StandaloneOptions> standaloneVariants() const {
    using Entry = StandaloneOptions::Entry;
    const std::string& backend = subject_.context().backend;
    StandaloneOptions base{.entry = Entry::TorchCompile,
                           .compareResults = isMismatch_,
                           .headerComments = header(),
                           .trust = true};
    if (isPyTorchBackend(backend)) base.backend = backend.substr(backend.find(':') + 1);
    // Halfway, on a logarithmic scale, between what rounding explains and the error that was seen.
    const auto [error, allowed] = verdict_.deviation;
    const bool isMeasured = allowed > 0 && std::isfinite(error);
    base.atol = isMeasured ? std::sqrt(error * allowed) : 1e-2;
    base.rtol = isMeasured ? std::min(1e-3, 1e-5 * std::sqrt(error / allowed)) : 1e-2;

    std::vector<StandaloneOptions> variants;
    for (const Entry entry : {Entry::TorchCompile, Entry::Inductor}) {
      if (entry == Entry::Inductor &&
          (base.backend != "inductor" || subject_.context().level != Level::Aot))
        continue;
      base.entry = entry;
      variants.push_back(base);
    }
    return variants;
  }

  // Noise spares the script its data files. But only a failure of compilation cannot depend on
  // data, and the script has to pass once the bug is fixed, which it would not with indices out of
  // range.
  bool noiseWillDo(StandaloneOptions variant) const {
    if (verdict_.signature.kind != FailureKind::Exception || verdict_.signature.phase == "run" ||
        !isPyTorchBackend(subject_.context().backend) ||
        writeStandalone(subject_, variant).size() == 1)
      return false;
    variant.exactData = false;
    variant.backend = "eager";
    save(writeStandalone(subject_, variant));
    return runScript(folder_ + "/standalone.py", {}).passed();
  }

  Confirmation writeConfirmedStandalone() const {
    std::vector<StandaloneOptions> variants = standaloneVariants();
    if (noiseWillDo(variants[0])) {
      variants.insert(variants.begin(), variants[0]);
      variants[0].exactData = false;
    }
    Confirmation confirmation;
    for (const StandaloneOptions& variant : variants) {
      save(writeStandalone(subject_, variant));
      confirmation = confirmScript("standalone.py", {});
      if (confirmation.failsTheSameWay) break;
    }
    return confirmation;
  }

  std::string folder_;
  const Case& subject_;
  const Verdict& verdict_;
  const OracleOptions& options_;
  bool isMismatch_;
};

}  // namespace

ResultFolder writeResultFolder(const std::string& folder, const Case& start, const Reduced& reduced,
                               const OracleOptions& options, const std::string& versions) {
  const ResultFolder result = FolderWriter(folder, reduced, options).write();
  writeFile(folder + "/report.md",
            reportText({start, reduced, result, versions, readFile(folder + "/standalone.py")}));
  return result;
}

}  // namespace pith
