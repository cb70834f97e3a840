#include <fmt/core.h>

#include <algorithm>

#include "cli/case_options.h"
#include "cli/output.h"
#include "compiler/graph/lower/control.h"
#include "compiler/graph/lower/decompose.h"
#include "compiler/pipeline.h"
#include "compiler/staged.h"
#include "compiler/target.h"
#include "core/formats/input_files.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/toolchains/builtin/toolchain.h"

namespace pith::cli {
namespace {

struct CompileCommandOptions {
  CaseOptions subject;
  std::string target;
  std::string architecture;
  std::string stage;
  std::string output;
};

// Ends the compilation, so that a stage can be read even if a later one breaks.
struct StageReached {
  std::string text;
};

// A graph that depends on data has no code until it runs, and then some for each stretch.
void compileEach(const Case& subject,
                 const std::function<compiler::Executable(const Case&)>& compileOne,
                 bool isStaged) {
  if (!isStaged) {
    compileOne(subject);
    return;
  }
  note("sizes depend on data, so the case is run, and compiled in stretches on the way");
  // For a GPU that need not be there, the stretches are run on this processor.
  const auto toRun = [&](const Case& part) {
    compiler::Executable compiled = compileOne(part);
    if (!compiled.plan().gpu) return compiled;
    return compiler::compile(compiler::forHardware(part, compiler::Hardware::Cpu));
  };
  compiler::stage(subject, toRun).run(makeInputs(subject));
}

bool dependsOnData(const Case& subject) {
  if (!compiler::uncompilableTargets(subject.graph()).empty()) return false;
  GraphTypes types = inferTypes(subject.graph());
  return compiler::needsStaging(subject.graph(), types);
}

std::string emit(const Case& subject, const std::string& wanted) {
  const bool isStaged = dependsOnData(subject);
  std::string all;
  const auto afterStage = [&](std::string_view stage, const std::function<std::string()>& text) {
    if (stage == wanted && !isStaged) throw StageReached{text()};
    if (wanted == "all" || stage == wanted) all += fmt::format("==== {} ====\n{}\n", stage, text());
  };
  try {
    compileEach(
        subject,
        [&](const Case& part) { return compiler::compile(part, {.afterStage = afterStage}); },
        isStaged);
  } catch (const StageReached& reached) {
    return reached.text;
  }
  return all;
}

void summarise(const Case& subject, const std::string& packagePath, bool asJson) {
  const Stopwatch watch;
  int64_t kernels = 0;
  int64_t libraryCalls = 0;
  const auto count = [&](const compiler::Plan& plan) {
    for (const compiler::Procedure& procedure : plan.procedures) {
      for (const compiler::PlanStep& step : procedure.steps) {
        kernels += std::holds_alternative<compiler::KernelCall>(step) ? 1 : 0;
        libraryCalls += std::holds_alternative<compiler::LibraryCall>(step) ? 1 : 0;
      }
    }
  };
  const auto compileAndCount = [&](const Case& part) {
    compiler::Executable compiled = compiler::compile(part);
    count(compiled.plan());
    return compiled;
  };
  if (packagePath.empty()) {
    compileEach(subject, compileAndCount, dependsOnData(subject));
  } else {
    const compiler::Package package = compiler::compileAhead(subject);
    compiler::writePackage(packagePath, package);
    count(package.plan);
    note(fmt::format("wrote {} for {}; pith-run runs it", packagePath,
                     package.plan.gpu ? "NVIDIA GPUs" : package.processor + " processors"));
  }
  if (asJson) {
    printJson({{"nodes", subject.graph().callCount()},
               {"kernels", kernels},
               {"library_calls", libraryCalls},
               {"seconds", watch.seconds()}});
    return;
  }
  say(fmt::format("{} became {} and {} in {}", counted(subject.graph().callCount(), "call"),
                  counted(kernels, "kernel"), counted(libraryCalls, "library call"),
                  secondsText(watch.seconds())));
}

// The default unless the file names one of pith's compiler.
std::string filesOwnBackend(CaseOptions subject) {
  if (subject.file == "-") throw InputError("--target file needs a file");
  subject.backend.clear();
  const std::string named = subject.read(false, [](std::string_view) {}).content.context().backend;
  return minifier::hardwareOf(named) ? named : minifier::kDefaultBackend;
}

int compileCase(CompileCommandOptions options) {
  refuseToReplaceInput(options.output, options.subject.file);
  std::string& backend = options.subject.backend;
  if (!backend.empty() && !minifier::hardwareOf(backend))
    throw InputError("compile shows only what pith's own compiler makes")
        .withHint("leave --backend out");
  if (options.stage.empty() && options.output == "-")
    throw InputError("a package is no text")
        .withHint("name a file, or add --emit, such as --emit asm");
  const bool needsGpu = options.stage == "ptx" || !options.architecture.empty();
  if (!options.target.empty())
    backend = options.target == "file" ? filesOwnBackend(options.subject) : options.target;
  const std::string gpu = minifier::backendFor(compiler::Hardware::Gpu);
  if (backend.empty()) backend = needsGpu ? gpu : minifier::kDefaultBackend;
  if (needsGpu && minifier::hardwareOf(backend) == compiler::Hardware::Cpu)
    throw InputError("--emit ptx and --arch are for a GPU").withHint("add --target cuda");
  if (options.stage == "ptx") backend = gpu;
  if (!options.architecture.empty())
    options.subject.settings.push_back("arch=" + options.architecture);
  const Case subject =
      compiler::forHardware(options.subject.load(), *minifier::hardwareOf(backend));
  if (!subject.context().fault.empty())
    note("compiling with the planted fault " + subject.context().fault);
  if (options.stage.empty()) {
    summarise(subject, options.output, options.subject.json);
    return kDone;
  }
  const std::string text = emit(subject, options.stage == "ptx" ? "asm" : options.stage);
  const bool toFile = !options.output.empty() && options.output != "-";
  if (toFile) writeFile(options.output, text);
  if (options.subject.json) {
    printJson({{"stage", options.stage}, {"text", text}});
  } else if (!toFile) {
    put(stdout, text);
  }
  return kDone;
}

}  // namespace

CommandDef compileCommand() {
  return {"compile", "What does pith's compiler make of it?", [](Arguments& arguments) {
            const auto options = std::make_shared<CompileCommandOptions>();
            options->subject.declare(arguments);
            std::vector<std::string> stages(compiler::kStages.begin(), compiler::kStages.end());
            stages.insert(stages.end(), {"ptx", "all"});
            arguments.choice("--target", options->target, {"cpu", "cuda", "file"},
                             "The machine to compile for; cpu by default, and with file, that of "
                             "the file's back end");
            arguments.choice("--arch", options->architecture, {"sm_80", "sm_90"},
                             "The oldest GPU to compile for; sm_80 by default");
            arguments.choice("--emit", options->stage, stages,
                             "Print the program after this stage");
            arguments.option("-o,--output", options->output, "OUT",
                             "Write a package for pith-run; with --emit, that text");
            arguments.example("pith compile repro.py --emit asm");
            arguments.example("pith compile repro.py -o model.pithpkg");
            return [options] { return compileCase(*options); };
          }};
}

}  // namespace pith::cli
