#include "minifier/toolchains/torch/scripts.h"

#include <algorithm>

#include "core/ir/calls.h"
#include "core/support/files.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/torch/script/writers.h"
#include "minifier/toolchains/torch/script_runs.h"

namespace pith::minifier {
namespace {

using Entry = StandaloneOptions::Entry;

// The case has been run by now, so the writers need not ask again whether it is safe.
class ScriptChooser {
 public:
  explicit ScriptChooser(const ScriptRequest& request)
      : request_(request),
        subject_(request.subject),
        check_(request.check),
        backend_(torchBackendOf(subject_.context())) {}

  void writePlainest() const {
    saveRepro(subject_.context().level);
    save(writeStandalone(subject_, variants()[0]), request_.folder);
  }

  std::vector<Confirmation> writeConfirmed() const {
    saveRepro(subject_.context().level);
    if (check_.isTimed) return {confirmedStandalone()};
    // Each has to import torch and probe the C++ compiler, so they run side by side.
    auto repro = uninterrupted([this] { return confirmedRepro(); });
    // Any difference fails the script's comparison, so with no compiler it has to find none.
    auto control = uninterrupted(
        [this] { return check_.comparesResults ? runInEager(variants()[0]) : Verdict(); });
    Confirmation standalone = confirmedStandalone();
    if (const Verdict eager = control.get(); eager.failed() && request_.showsFailure(eager))
      standalone = {standalone.file, false, "it finds a difference even between two eager runs"};
    return {repro.get(), standalone};
  }

 private:
  ScriptHeader header() const {
    ScriptHeader header{.comments = request_.comments,
                        .restarts = subject_.context().backend.starts_with(kTorchPrefix),
                        .checksHeap = check_.mayDamageHeap};
    std::ranges::remove_copy_if(request_.options.imports, std::back_inserter(header.imports),
                                isPluginPath);
    return header;
  }

  // An imported file is copied, so that the folder can move.
  void save(const std::vector<ScriptFile>& files, const std::string& folder) const {
    for (const ScriptFile& file : files) writeFile(folder + "/" + file.path, file.bytes);
    for (const std::string& module : header().imports)
      if (const std::string copy = copyOfImport(module); !copy.empty())
        writeFile(folder + "/" + copy, readFile(module));
  }

  void saveRepro(Level level) const {
    ReproOptions options{.accuracy = check_.comparesResults, .header = header(), .trust = true};
    if (needsTorchCompile(subject_)) {
      options.header.comments.emplace_back(
          "This form holds only the last call, and no option of torch.compile. "
          "standalone.py has the whole case.");
    }
    Context context = subject_.context();
    context.level = level;
    save(writeRepro(onlyCall(subject_, subject_.timesCalled() - 1).with(context), options),
         request_.folder);
  }

  // repro.py has Dynamo trace subgraphs again, which it may not be able to. After AOT it knows no
  // back end of torch.compile but Inductor.
  bool reproCanMiss() const {
    const bool hasSubgraphs = std::ranges::any_of(subject_.graph().nodes(), [](const Node& node) {
      return node.target.starts_with("higher_order.");
    });
    return !check_.reproShowsIt || hasSubgraphs || needsTorchCompile(subject_) ||
           (subject_.context().level == Level::Aot &&
            subject_.context().backend != kInductorBackend);
  }

  // An after-AOT script does not decompose its graph, and an after-Dynamo script does.
  Confirmation confirmedRepro() const {
    Confirmation confirmation = confirmScript("repro.py", {"run"});
    confirmation.isRequired = !reproCanMiss();
    if (confirmation.failsTheSameWay || subject_.context().level != Level::Aot || reproCanMiss())
      return confirmation;
    saveRepro(Level::Dynamo);
    return confirmScript("repro.py", {"run"});
  }

  Confirmation confirmScript(const std::string& file, const std::vector<std::string>& args) const {
    return confirm(
        file, request_.attempts,
        [&] { return runScript(request_.folder + "/" + file, args, request_); },
        request_.showsFailure);
  }

  // The ways of entering the compiler, plainest first.
  std::vector<StandaloneOptions> variants() const {
    std::vector<Entry> entries = {Entry::TorchCompile};
    if (backend_.name == "inductor" && subject_.context().level == Level::Aot &&
        !needsTorchCompile(subject_))
      entries.push_back(Entry::Inductor);
    if (!backend_.hasOwnLauncher()) entries.insert(entries.end(), {Entry::OneCall, Entry::Breaks});
    std::vector<StandaloneOptions> variants;
    variants.reserve(entries.size());
    for (const Entry entry : entries)
      variants.push_back({entry, backend_.name, true, check_, header(), true});
    return variants;
  }

  // Random data spares the script its data files. But the script has to pass once the bug is fixed,
  // which it would not with indices out of range.
  bool canUseRandomData(StandaloneOptions variant) const {
    if (check_.dependsOnData || writeStandalone(subject_, variant).size() == 1) return false;
    variant.exactData = false;
    return runInEager(variant).passed();
  }

  Verdict runInEager(StandaloneOptions variant) const {
    const ScratchFolder scratch;
    variant.backend = "eager";
    save(writeStandalone(subject_, variant), scratch.path());
    return runScriptInFork(scratch.file("standalone.py"), request_);
  }

  Confirmation confirmedStandalone() const {
    std::vector<StandaloneOptions> forms = variants();
    if (canUseRandomData(forms[0])) {
      forms.insert(forms.begin(), forms[0]);
      forms[0].exactData = false;
    }
    Confirmation plainest;
    for (const StandaloneOptions& form : forms) {
      save(writeStandalone(subject_, form), request_.folder);
      Confirmation confirmation = confirmScript("standalone.py", {});
      confirmation.usesPublicEntry = form.entry != Entry::Inductor;
      if (confirmation.failsTheSameWay) return confirmation;
      if (plainest.file.empty()) plainest = confirmation;
    }
    save(writeStandalone(subject_, forms[0]), request_.folder);
    return plainest;
  }

  const ScriptRequest& request_;
  const Case& subject_;
  const ScriptCheck& check_;
  TorchBackend backend_;
};

}  // namespace

void writeTorchScripts(const ScriptRequest& request) { ScriptChooser(request).writePlainest(); }

std::vector<Confirmation> writeConfirmedTorchScripts(const ScriptRequest& request) {
  return ScriptChooser(request).writeConfirmed();
}

}  // namespace pith::minifier
