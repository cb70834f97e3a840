#include "compiler/cpu/codegen.h"

#include <algorithm>
#include <numeric>

#include <dlfcn.h>
#include <array>
#include <climits>
#include "compiler/cpu/emit_kernel.h"
#include "compiler/loop/schedule.h"
#include "core/process/child.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pith {
namespace {

// A function costs LLVM about as much as this many instructions do.
constexpr int64_t kKernelOverhead = 20;
constexpr int64_t kLeastForAModule = 150;

// The numbers of the kernels for each module.
std::vector<std::vector<int>> shareOut(const std::vector<const Kernel*>& kernels) {
  std::vector<int64_t> sizes(kernels.size(), kKernelOverhead);
  for (size_t i = 0; i < kernels.size(); ++i) kernels[i]->visit([&](const Instr&) { ++sizes[i]; });
  const int64_t worthwhile = std::reduce(sizes.begin(), sizes.end()) / kLeastForAModule + 1;
  std::vector<int64_t> loads(std::min({worthwhile, int64_t{coreCount()}, std::ssize(kernels)}));
  std::vector<std::vector<int>> shares(loads.size());
  for (int i = 0; i < std::ssize(kernels); ++i) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += sizes[i];
    shares[lightest - loads.begin()].push_back(i);
  }
  return shares;
}

void forEachAtOnce(size_t count, const std::function<void(int64_t)>& work) {
  parallelFor(static_cast<int64_t>(count), 1, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) work(i);
  });
}

}  // namespace

HostCode::HostCode(const std::vector<const Kernel*>& kernels, const Plan& plan,
                   Processors processors, Gate& gate) {
  const std::vector<std::string_view> passes = allowedHostPasses(gate);
  const std::vector<std::vector<int>> shares = shareOut(kernels);
  for (size_t i = 0; i < shares.size(); ++i) modules_.push_back(hostModule(processors));
  forEachAtOnce(shares.size(), [&](int64_t i) {
    for (const int number : shares[i]) {
      cpu::emitKernel(modules_[i].module(), kernelName(number), *kernels[number],
                      lanesOf(*kernels[number], hostVectorBytes()), plan, gate);
    }
    modules_[i].optimise(passes);
  });
}

std::string HostCode::irText() const {
  return join(modules_, "\n", [](const CodeModule& module) { return module.irText(); });
}

std::string HostCode::assemblyText() const {
  return join(modules_, "\n", [](const CodeModule& module) { return module.assemblyText(); });
}

std::vector<std::string> HostCode::objects() && {
  std::vector<std::string> objects(modules_.size());
  forEachAtOnce(objects.size(), [&](int64_t i) { objects[i] = std::move(modules_[i]).object(); });
  return objects;
}

std::string linkObjects(const std::vector<std::string>& objects) {
  if (objects.empty()) return "";
  if (!findProgram("cc")) {
    throw Unsupported("writing a package needs a linker, and there is no cc on PATH")
        .withHint("install the package gcc");
  }
  const ScratchFolder scratch;
  Command link{"cc", {"-shared", "-s", "-o", "kernels.so"}, {}, scratch.path()};
  for (size_t i = 0; i < objects.size(); ++i)
    writeFile(scratch.file(link.args.emplace_back(std::to_string(i) + ".o")), objects[i]);
  // A wheel brings its own copy, which the linker knows nothing of.
  std::array<char, PATH_MAX> folder{};
  if (void* sleef = dlopen("libsleef.so.3", RTLD_LAZY);
      sleef && dlinfo(sleef, RTLD_DI_ORIGIN, folder.data()) == 0)
    link.args.insert(link.args.end(), {"-L", folder.data()});
  link.args.insert(link.args.end(), {"-Wl,--as-needed,-z,defs", "-l:libsleef.so.3", "-lm"});
  if (const Exit exit = runChild(link); !exit.succeeded())
    throw Unsupported("cc could not link the kernels: " + std::string(trim(exit.errors)));
  return readFile(scratch.file("kernels.so"));
}

}  // namespace pith
