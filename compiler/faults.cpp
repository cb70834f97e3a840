#include "compiler/faults.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

constexpr FaultInfo kFaults[] = {
    {Fault::MergeViewsCrash, "merge-views-crash",
     "the pass that merges views loses an axis when a slice follows a permute"},
    {Fault::GatherSegfault, "gather-segfault",
     "a kernel that indexes with a tensor computes a wild address", FaultInfo::Home::Cpu},
    {Fault::SimplifyHang, "simplify-hang",
     "the simplifier swaps the operands of a negated difference for ever"},
    {Fault::SumDropsTail, "sum-drops-tail",
     "a vectorised sum leaves out the elements after the last full vector", FaultInfo::Home::Cpu},
    {Fault::FusedReluSum, "fused-relu-sum", "a relu is lost when it is fused into a sum"},
    {Fault::IgnoredStrides, "ignored-strides", "a non-contiguous input is read as contiguous"},
    {Fault::ScatterOverwrites, "scatter-overwrites",
     "an accumulating index_put overwrites instead of adding"},
    {Fault::FusedShiftLost, "fused-shift-lost",
     "a difference loses its right side when its exp is fused into a sum"},
    {Fault::TailOverruns, "tail-overruns",
     "a vectorised cos handles a whole vector after the last full one; --sanitize shows it",
     FaultInfo::Home::Cpu},
    {Fault::SlowRun, "slow-run", "each run takes 30% longer; only a timing shows it",
     FaultInfo::Home::Cpu},
    {Fault::MissingBarrier, "missing-barrier",
     "on a GPU, a reduction reads the totals of the other warps without waiting for them",
     FaultInfo::Home::Gpu},
    {Fault::WrongTailGuard, "wrong-tail-guard",
     "on a GPU, a thread takes a whole vector if only its first element is in range",
     FaultInfo::Home::Gpu},
};

}  // namespace

bool canPlant(std::string_view fault, Hardware hardware) {
  const auto* info = std::ranges::find(kFaults, faultNamed(fault), &FaultInfo::fault);
  if (info == std::end(kFaults)) return false;
  return info->home == FaultInfo::Home::AnyTarget ||
         (info->home == FaultInfo::Home::Gpu) == (hardware != Hardware::Cpu);
}

std::span<const FaultInfo> allFaults() { return kFaults; }

Fault faultNamed(std::string_view name) {
  if (name.empty()) return Fault::None;
  for (const FaultInfo& info : kFaults)
    if (info.name == name) return info.fault;
  throw InputError(fmt::format("there is no fault named {}", pythonString(name)))
      .withHint("the faults are " +
                join(kFaults, ", ", [](const FaultInfo& info) { return std::string(info.name); }));
}

}  // namespace pith::compiler
