#pragma once

// What differs among PyTorch's back ends, for the worker and for written scripts alike.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"

namespace pith::minifier {

constexpr std::string_view kTorchPrefix = "torch:";
constexpr const char* kEagerBackend = "torch:eager";
constexpr const char* kAotEagerBackend = "torch:aot_eager";
constexpr const char* kInductorBackend = "torch:inductor";

struct TorchBackend {
  // With any other than TorchCompile, graphpith/launch/backends/NAME.py enters the compiler.
  enum class Entry : uint8_t {
    TorchCompile,
    Export,       // For inference, at one set of sizes, with a copy of the module's tensors.
    TorchScript,  // With the module's tensors as further inputs.
  };

  std::string name;  // Without "torch:".
  Entry entry = Entry::TorchCompile;
  bool usesInductor = false;

  bool hasOwnLauncher() const { return entry != Entry::TorchCompile; }
};

// With or without "torch:". An unknown name is taken for a back end of torch.compile.
TorchBackend torchBackendNamed(std::string_view name);
// Inductor for a case of another toolchain.
TorchBackend torchBackendOf(const Context& context);
std::vector<std::string> knownTorchBackends();

// What torch.compile calls the back end.
std::string compileNameOf(const TorchBackend& backend);
// The keywords of torch.compile but for `backend`, as Python literals. `fullgraph` is among them
// only if the case sets it.
std::map<std::string, std::string> compileOptionsOf(const Case& subject,
                                                    const TorchBackend& backend);
// The settings that are assigned to PyTorch's modules, or passed to its setters.
std::map<std::string, Arg> globalSettingsOf(const Case& subject);
// Whether only torch.compile can take the case, as it has several calls or sets one of its options.
bool needsTorchCompile(const Case& subject);
bool runsBackward(const Case& subject);

}  // namespace pith::minifier
