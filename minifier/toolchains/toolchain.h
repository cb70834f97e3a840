#pragma once

// A toolchain is a family of back ends that are run, blamed and bisected in one way. Only code
// below minifier/toolchains knows what a back end's name means.

#include <memory>
#include <string>
#include <vector>

#include "minifier/toolchains/exchange.h"
#include "minifier/toolchains/experiments.h"
#include "minifier/toolchains/job.h"
#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

// For a case that names none.
constexpr const char* kDefaultBackend = "cpu";

// Runs cases on the back ends of one toolchain, each in a process of its own.
class Runner {
 public:
  virtual ~Runner() = default;

  // Whatever the case does comes back as a verdict. Throws Unsupported if the back end is missing.
  virtual Outcome run(const std::string& backend, const Case& subject, const Job& job) = 0;
  // "torch 2.3.0, Python 3.11.9"
  virtual std::string versions() = 0;
  // Makes later runs of such cases cheaper, at the price of a used process.
  virtual void warmUp(const Case&) {}
};

class Toolchain {
 public:
  virtual ~Toolchain() = default;

  // "pith's own compiler"
  virtual std::string_view title() const = 0;
  // Those that it knows by name. It may have more.
  virtual std::vector<std::string> backends() const = 0;
  virtual bool has(std::string_view backend) const;
  // The back end that says what is right.
  virtual std::string reference() const = 0;
  virtual std::unique_ptr<Runner> makeRunner(const RunnerOptions& options,
                                             Exchange& exchange) const = 0;

  // Then --python chooses the version under test, and a written script shows its failures.
  virtual bool runsInPython() const { return false; }
  // Whether a Job can have it share its random numbers, and round by chance.
  virtual bool controlsChance() const { return false; }
  // Whether it can compile for symbolic sizes that the case does not have.
  virtual bool makesSizesSymbolic() const { return false; }
  // Whether it takes only the ops that users write, and none of a compiler's inner ones.
  virtual bool takesOnlyPublicOps() const { return false; }
  virtual bool needsGpu(std::string_view /*backend*/) const { return false; }
  // For the `dev` column of PyTorch's tables. Empty where the case decides.
  virtual std::string deviceOf(const std::string& backend) const { return backend; }
  virtual bool canPlant(std::string_view /*fault*/, std::string_view /*backend*/) const {
    return false;
  }

  // The full name of a setting that the user gave by a short one. Throws InputError.
  virtual std::string settingName(const std::string& name, const std::string& backend) const;
  // The context as the back end that it names will take it. Throws InputError for a bad setting.
  virtual Context fitted(Context context) const { return context; }
  // The case through the entry that users call, if the back end would be entered by another.
  virtual std::optional<Case> throughPublicEntry(const Case&) const { return std::nullopt; }

  // Throws Unsupported if there is nothing to bisect.
  virtual Cause bisect(Experiments& experiments) const = 0;
  // Writes the scripts of a result, and runs those that can show its failure. By default these are
  // PyTorch scripts that are expected to pass, which tell a reader what the right results are.
  virtual std::vector<Confirmation> writeScripts(const ScriptRequest& request) const;
};

// Null if none has the back end.
const Toolchain* findToolchain(std::string_view backend);
// Throws InputError.
const Toolchain& toolchainOf(std::string_view backend);
inline const Toolchain& toolchainOf(const Case& subject) {
  return toolchainOf(subject.context().backend);
}
std::vector<std::string> knownBackends();

// These are false for a name that is no back end.
bool runsInPython(std::string_view backend);
bool canPlant(std::string_view fault, std::string_view backend);

// Makes the runner of each toolchain once.
class Runners {
 public:
  explicit Runners(RunnerOptions options) : options_(std::move(options)) {}
  Runners(const Runners&) = delete;
  Runners& operator=(const Runners&) = delete;

  // Throws InputError for a name that is no back end.
  Runner& of(std::string_view backend);
  Outcome run(const std::string& backend, const Case& subject, const Job& job) {
    return of(backend).run(backend, subject, job);
  }
  const RunnerOptions& options() const { return options_; }
  void setTimeLimit(double seconds) { options_.limits.seconds = seconds; }

 private:
  RunnerOptions options_;
  Exchange exchange_;
  std::map<const Toolchain*, std::unique_ptr<Runner>> runners_;
};

}  // namespace pith::minifier
