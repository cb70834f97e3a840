#include "compiler/cpu/host.h"

#include <llvm/ExecutionEngine/Orc/ExecutionUtils.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

// Kernels are emitted as vector code already, so a few cheap passes do all that O2 would.
constexpr OptionalPass kPasses[] = {
    {"llvm-mem2reg", "mem2reg"},
    {"llvm-early-cse", "early-cse"},
    {"llvm-licm", "loop-mssa(licm)"},
};

void check(llvm::Error error) {
  if (error) failCheck(__FILE__, "llvm", "", llvm::toString(std::move(error)));
}

template <typename T>
T unwrap(llvm::Expected<T> expected) {
  check(expected.takeError());
  return std::move(*expected);
}

llvm::orc::JITTargetMachineBuilder describeHost(Processors processors) {
  static const bool hasTarget =
      !llvm::InitializeNativeTarget() && !llvm::InitializeNativeTargetAsmPrinter();
  CHECK(hasTarget, "this LLVM cannot generate code for this machine");
  auto host = unwrap(llvm::orc::JITTargetMachineBuilder::detectHost());
  host.setCodeGenOptLevel(llvm::CodeGenOptLevel::Less);
  host.getOptions().AllowFPOpFusion = llvm::FPOpFusion::Strict;
  host.setRelocationModel(llvm::Reloc::PIC_).setCodeModel(llvm::CodeModel::Small);
  if (processors == Processors::ThisKind) host.setCPU(hostProcessorKind()).setFeatures("");
  return host;
}

}  // namespace

int hostVectorBytes() {
  static const int bytes = [] {
    const llvm::StringMap<bool> features = llvm::sys::getHostCPUFeatures();
    // A narrower width can be asked for, to test its code on a machine that has a wider one.
    const int64_t most = parseInteger(environmentVariable("PITH_VECTOR_BYTES")).value_or(64);
    if (most < 32) return 16;
    if (most >= 64 && features.lookup("avx512bw") && features.lookup("avx512vl")) return 64;
    return features.lookup("avx2") && features.lookup("fma") ? 32 : 16;
  }();
  return bytes;
}

std::string hostProcessorKind() {
  if (llvm::Triple(llvm::sys::getProcessTriple()).getArch() != llvm::Triple::x86_64)
    return "generic";
  return hostVectorBytes() == 64 ? "x86-64-v4" : hostVectorBytes() == 32 ? "x86-64-v3" : "x86-64";
}

std::vector<std::string_view> allowedHostPasses(Gate& gate) { return allowedPasses(kPasses, gate); }

CodeModule hostModule(Processors processors) {
  return CodeModule(unwrap(describeHost(processors).createTargetMachine()));
}

SymbolLookup loadObjects(const std::vector<std::string>& objects) {
  if (objects.empty()) return nullptr;
  const std::shared_ptr<llvm::orc::LLJIT> jit =
      unwrap(llvm::orc::LLJITBuilder()
                 .setJITTargetMachineBuilder(describeHost(Processors::ThisOne))
                 .create());
  auto sleef = llvm::orc::DynamicLibrarySearchGenerator::Load("libsleef.so.3", '\0');
  if (!sleef) {
    throw Unsupported("cannot load SLEEF: " + llvm::toString(sleef.takeError()))
        .withHint("install the package libsleef3");
  }
  jit->getMainJITDylib().addGenerator(std::move(*sleef));
  for (const std::string& object : objects)
    check(jit->addObjectFile(llvm::MemoryBuffer::getMemBufferCopy(object)));

  return [jit](const std::string& name) { return unwrap(jit->lookup(name)).toPtr<void*>(); };
}

}  // namespace pith::compiler
