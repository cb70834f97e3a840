#include "compiler/cuda/ptx.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Module.h>
#include <llvm/Linker/Linker.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>

#include "compiler/cuda/emit_kernel.h"
#include "compiler/device/toolkit.h"
#include "compiler/emit/elements.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::compiler {
namespace {

constexpr const char* kTriple = "nvptx64-nvidia-cuda";

// ptxas schedules, unrolls and predicates, so little is left to do here.
constexpr OptionalPass kPasses[] = {
    {"llvm-mem2reg", "mem2reg"},
    {"llvm-early-cse", "early-cse"},
    {"llvm-instcombine", "instcombine<no-verify-fixpoint>"},
    {"llvm-simplifycfg", "simplifycfg"},
    {"llvm-licm", "loop-mssa(licm)"},
};

std::unique_ptr<llvm::TargetMachine> gpuMachine(const std::string& architecture) {
  static const llvm::Target* const target = [] {
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    std::string problem;
    return llvm::TargetRegistry::lookupTarget(kTriple, problem);
  }();
  CHECK(target, "this LLVM cannot generate PTX");
  llvm::TargetOptions options;
  options.AllowFPOpFusion = llvm::FPOpFusion::Strict;
  // From PTX 8.1 on, a kernel can take more than 512 parameters.
  return std::unique_ptr<llvm::TargetMachine>(target->createTargetMachine(
      kTriple, architecture, "+ptx81", options, {}, {}, llvm::CodeGenOptLevel::Default));
}

const std::string& libdevice() {
  static const std::string bitcode = [] {
    const std::string path = toolkitFile("nvvm/libdevice/libdevice.10.bc");
    if (!path.empty()) return readFile(path);
    throw MissingBackend(
        Unsupported("GPU code for this graph needs the CUDA toolkit's libdevice, and there is none")
            .withHint("set CUDA_HOME to a toolkit; --backend cuda-sim needs none"));
  }();
  return bitcode;
}

bool isMaths(const llvm::Function& function) {
  return function.getName().starts_with(kLibdevicePrefix);
}

void linkLibdevice(CodeModule& code) {
  llvm::Module& module = code.module();
  if (std::ranges::none_of(module, isMaths)) return;
  auto library = llvm::getLazyBitcodeModule({libdevice(), "libdevice"}, module.getContext());
  if (!library) throw Unsupported("cannot read libdevice: " + llvm::toString(library.takeError()));
  (*library)->setTargetTriple(kTriple);
  (*library)->setDataLayout(module.getDataLayout());
  const bool failed =
      llvm::Linker::linkModules(module, std::move(*library), llvm::Linker::LinkOnlyNeeded);
  CHECK(!failed, "libdevice does not link");
  for (llvm::Function& function : module)
    if (!function.isDeclaration() && function.getName().starts_with("__"))
      function.setLinkage(llvm::GlobalValue::InternalLinkage);
  // Its functions hold a version for each rounding mode and architecture until they are asked.
  code.runModulePasses("function(nvvm-reflect),always-inline,globaldce");
}

}  // namespace

CodeModule gpuModule(const std::vector<const Kernel*>& kernels, const Plan& plan,
                     const std::string& architecture, Gate& gate) {
  const std::vector<std::string_view> passes = allowedPasses(kPasses, gate);
  CodeModule code(gpuMachine(architecture));
  cuda::emitKernels(code.module(), kernels, plan, gate);
  code.optimise(passes);
  linkLibdevice(code);
  return code;
}

}  // namespace pith::compiler
