#include "compiler/cpu/codegen.h"

#include <algorithm>
#include <numeric>

#include "compiler/cpu/emit_kernel.h"
#include "compiler/loop/passes/schedule.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

// A function costs LLVM about as much as this many instructions do.
constexpr int64_t kKernelOverhead = 20;
constexpr int64_t kLeastForAModule = 150;

// The numbers of the kernels for each module.
std::vector<std::vector<int>> shareOut(const std::vector<const Kernel*>& kernels) {
  std::vector<int64_t> sizes;
  for (const Kernel* kernel : kernels)
    sizes.push_back(kKernelOverhead + kernel->instructionCount());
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

}  // namespace pith::compiler
