#include "minifier/oracle/backend.h"

#include <fmt/core.h>

#include "compiler/target.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/oracle/builtin_backend.h"
#include "minifier/oracle/plugin.h"
#include "minifier/oracle/torch_backend.h"

namespace pith::minifier {

constexpr std::string_view kTorchPrefix = "torch:";

Verdict unlessLeftToEager(Verdict verdict, const Outcome& outcome) {
  if (!verdict.passed() || outcome.leftToEager.empty()) return verdict;
  return Verdict::untested(Status::Unsupported,
                           "some of the graph ran in eager instead. " + outcome.leftToEager);
}

bool isPyTorchBackend(std::string_view name) { return name.starts_with(kTorchPrefix); }

std::string referenceFor(std::string_view name) {
  return isPyTorchBackend(name) ? "torch:eager" : "ref";
}

void requireBackendName(const std::string& name) {
  if (name == "ref" || name == kPluginBackend || isOurCompiler(name) ||
      (isPyTorchBackend(name) && name != kTorchPrefix))
    return;
  throw InputError(fmt::format("there is no back end named {}", pythonString(name)))
      .withHint(
          "use ref, cpu, cuda, cuda-sim, plugin, or torch: and the name of a PyTorch back end, "
          "such as torch:inductor");
}

struct Backends::Shared {
  Exchange exchange;
  TorchWorker worker;

  explicit Shared(const BackendOptions& options) : worker(options, exchange) {}
};

Backends::Backends(BackendOptions options)
    : options_(std::move(options)), shared_(std::make_unique<Shared>(options_)) {}

Backends::~Backends() = default;

Backend& Backends::operator[](const std::string& name) {
  if (const auto found = made_.find(name); found != made_.end()) return *found->second;
  requireBackendName(name);
  std::unique_ptr<Backend> backend;
  if (isPyTorchBackend(name)) {
    backend = std::make_unique<TorchBackend>(name.substr(kTorchPrefix.size()), options_,
                                             shared_->exchange, shared_->worker);
  } else {
    backend = std::make_unique<BuiltinBackend>(name, options_, shared_->exchange);
  }
  return *(made_[name] = std::move(backend));
}

}  // namespace pith::minifier
