#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "cli/case_options.h"
#include "cli/output.h"
#include "compiler/device/device.h"
#include "compiler/device/nvidia_api.h"
#include "compiler/device/toolkit.h"
#include "core/formats/pith/text.h"
#include "core/process/interrupt.h"
#include "core/store/migrations.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/version.h"

namespace pith::cli {
namespace {

// Long enough for vector code, and with a call into the maths library.
constexpr const char* kSample = R"(pith 1
x = input f32[3, 40]
e = aten.tanh.default(x)
s = aten.sum.dim_IntList(e, [1])
return s
)";

struct DoctorOptions {
  TestOptions test;
  DatabaseOption database;
  bool json = false;
};

struct Check {
  std::string name;
  std::string neededFor;  // Empty if pith cannot work without it.
  // Says what it found, or throws an error whose hint is the cure.
  std::function<std::string()> examine;
};

// Each part is tried, since being there does not show that it works.
class Doctor {
 public:
  explicit Doctor(const DoctorOptions& options) : options_(options) {}

  std::vector<Check> checks() {
    return {
        {"scratch", "", [] { return parentFolder(ScratchFolder().path()); }},
        {"database", "", [this] { return database(); }},
        {"cpu", "", [this] { return agreement("cpu", "reinstall pith"); }},
        {"pytorch", "the back ends torch:*", [this] { return pytorch(); }},
        {"inductor", "--backend torch:inductor", [this] { return inductor(); }},
        {"viewer", "pith view", viewer},
        {"linker", "pith compile -o", [] { return program("cc", "install gcc"); }},
        {"cuda-toolkit", "--backend cuda and --emit ptx", toolkit},
        {"gpu", "--backend cuda", compiler::gpuName},
        {"cuda-libraries", "matmuls and convolutions on --backend cuda", cudaLibraries},
        {"slurm", "sweep --executor slurm",
         [] { return program("sbatch", "run pith on a node that submits jobs"); }},
    };
  }

 private:
  // Not made at once, since it needs a scratch folder.
  minifier::Judge& judge() { return judge_ ? *judge_ : judge_.emplace(options_.test.forJudge({})); }

  static Case sampleOn(const std::string& backend) {
    const Case sample = parseCase(kSample);
    Context context = sample.context();
    context.backend = backend;
    return sample.with(context);
  }

  static void requirePass(const Verdict& verdict, const std::string& cure) {
    if (!verdict.passed()) throw Unsupported(verdict.summary).withHint(cure);
  }

  std::string agreement(const std::string& backend, const std::string& cure) {
    requirePass(judge().test(sampleOn(backend)), cure);
    return "compiles a sample, and the result is right";
  }

  std::string database() const {
    const std::string path = absolutePath(options_.database.chosen());
    std::string existing = path;
    while (!pathExists(existing)) existing = parentFolder(existing);
    // SQLite keeps its journal beside the file.
    const std::string folder = existing == path ? parentFolder(resolvedPath(path)) : existing;
    if (access(existing.c_str(), W_OK) != 0 || access(folder.c_str(), W_OK) != 0 ||
        !isFolder(folder)) {
      throw Unsupported(fmt::format("{} cannot be written", path))
          .withHint("choose another file with --db or $PITH_DB");
    }
    if (existing != path) return path + ", which is not made yet";
    Database database(path, Database::Access::ReadOnly);
    return fmt::format("{}, version {}", path, checkedVersion(database));
  }

  std::string pytorch() {
    const std::string versions = judge().versions(sampleOn("torch:eager"));
    if (versions.starts_with("torch 1.") || versions.starts_with("torch 2.0."))
      throw Unsupported(versions + " is too old").withHint("install torch 2.1 or later");
    hasPyTorch_ = true;
    return fmt::format("{}, in {}", versions,
                       findProgram(judge().options().running.python).value_or(""));
  }

  std::string inductor() {
    if (!hasPyTorch_) throw Unsupported("there is no PyTorch").withHint("see the cure for pytorch");
    note("compiling a sample with Inductor, which can take half a minute");
    const Case sample = sampleOn("torch:inductor");
    // Only a timed run tells whether it vectorises.
    const Verdict verdict = judge().runBackend(sample, {.benchSeconds = 0.01}).verdict;
    requirePass(verdict,
                "Inductor needs g++, Python's headers and setuptools; on Debian, install g++ and "
                "python3-dev");
    if (std::ranges::none_of(verdict.notes,
                             [](const auto& text) { return contains(text, "scalar code"); }))
      return "compiles a sample";
    throw Unsupported("it works, but makes only scalar code, so bugs in vector code will not show")
        .withHint("with conda-forge's PyTorch, set LD_PRELOAD to its lib/libsleef.so.3");
  }

  static std::string viewer() {
    std::string path = findViewer();
    const ScratchFolder folder;
    const Command draw{path, {"--db", folder.file("db"), "--screenshot", folder.file("png")}};
    if (runChild(draw, {.seconds = 60}).succeeded()) return path;
    throw Unsupported(path + " cannot draw a window")
        .withHint("install Qt's platform plug-ins; on Debian, qt6-qpa-plugins");
  }

  static std::string program(const std::string& name, const std::string& cure) {
    if (const std::optional<std::string> path = findProgram(name)) return *path;
    throw Unsupported(fmt::format("there is no {} on PATH", name)).withHint(cure);
  }

  static std::string toolkit() {
    std::string libdevice = compiler::toolkitFile("nvvm/libdevice/libdevice.10.bc");
    if (!libdevice.empty()) return libdevice;
    throw Unsupported("there is no libdevice")
        .withHint("set CUDA_HOME to a CUDA toolkit; --backend cuda-sim needs none");
  }

  static std::string cudaLibraries() {
    compiler::nvidia::cublas();
    compiler::nvidia::cudnn();
    return "cuBLAS and cuDNN load";
  }

  const DoctorOptions& options_;
  std::optional<minifier::Judge> judge_;
  bool hasPyTorch_ = false;
};

JsonOutput resultOf(const Check& check) {
  JsonOutput result = {{"name", check.name}, {"ok", true}, {"required", check.neededFor.empty()}};
  try {
    result["detail"] = check.examine();
  } catch (const UserError& error) {
    result.update({{"ok", false}, {"detail", error.what()}, {"cure", error.hint()}});
  }
  return result;
}

void print(const Check& check, const JsonOutput& result) {
  const bool isOk = result["ok"];
  const std::string line =
      fmt::format("{:<15} {}", check.name, result["detail"].get<std::string>());
  if (isOk) return sayMarked("ok      ", Colour::Green, line);
  if (check.neededFor.empty()) {
    sayMarked("BROKEN  ", Colour::Red, line);
  } else {
    sayMarked("missing ", Colour::Yellow, line);
    say(fmt::format("{:24}needed only for {}", "", check.neededFor));
  }
  say(fmt::format("{:24}cure: {}", "", result["cure"].get<std::string>()));
}

int examine(const DoctorOptions& options) {
  catchInterrupts();
  if (!options.json) say(nameAndVersion());
  Doctor doctor(options);
  JsonOutput results = JsonOutput::array();
  bool works = true;
  for (const Check& check : doctor.checks()) {
    results.push_back(resultOf(check));
    works &= results.back()["ok"].get<bool>() || !check.neededFor.empty();
    if (!options.json) print(check, results.back());
  }
  if (options.json) printJson({{"version", nameAndVersion()}, {"checks", results}});
  return works ? kDone : kUntested;
}

}  // namespace

CommandDef doctorCommand() {
  return {"doctor", "What is installed, and what is missing?", [](Arguments& arguments) {
            const auto options = std::make_shared<DoctorOptions>();
            options->test.declareRunning(arguments);
            options->database.declare(arguments);
            arguments.jsonFlag(options->json);
            arguments.example("pith doctor --python venv/bin/python");
            return [options] { return examine(*options); };
          }};
}

}  // namespace pith::cli
