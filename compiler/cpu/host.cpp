#include "compiler/cpu/host.h"

#include <llvm/ExecutionEngine/Orc/ExecutionUtils.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "core/support/error.h"

namespace pith {
namespace {

// Kernels are emitted as vector code already, so a few cheap passes do all that O2 would.
constexpr std::pair<std::string_view, std::string_view> kPasses[] = {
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

llvm::orc::JITTargetMachineBuilder describeHost() {
  static const bool hasTarget =
      !llvm::InitializeNativeTarget() && !llvm::InitializeNativeTargetAsmPrinter();
  CHECK(hasTarget, "this LLVM cannot generate code for this machine");
  auto host = unwrap(llvm::orc::JITTargetMachineBuilder::detectHost());
  host.setCodeGenOptLevel(llvm::CodeGenOptLevel::Less);
  host.getOptions().AllowFPOpFusion = llvm::FPOpFusion::Strict;
  return host;
}

}  // namespace

int hostVectorBytes() {
  static const int bytes = [] {
    const llvm::StringMap<bool> features = llvm::sys::getHostCPUFeatures();
    if (features.lookup("avx512f")) return 64;
    return features.lookup("avx2") && features.lookup("fma") ? 32 : 16;
  }();
  return bytes;
}

struct HostModule::State {
  llvm::orc::JITTargetMachineBuilder host = describeHost();
  std::unique_ptr<llvm::TargetMachine> machine = unwrap(host.createTargetMachine());
  std::unique_ptr<llvm::LLVMContext> context = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> module = std::make_unique<llvm::Module>("pith", *context);
};

HostModule::HostModule() : state_(std::make_unique<State>()) {
  state_->module->setTargetTriple(state_->machine->getTargetTriple().str());
  state_->module->setDataLayout(state_->machine->createDataLayout());
}

HostModule::~HostModule() = default;

llvm::Module& HostModule::module() { return *state_->module; }

void HostModule::optimise(Gate& gate) {
  std::string problems;
  llvm::raw_string_ostream stream(problems);
  CHECK(!llvm::verifyModule(*state_->module, &stream), "the emitted IR is malformed: " + problems);

  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  llvm::PassBuilder builder(state_->machine.get());
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  for (const auto& [rule, pipeline] : kPasses) {
    if (!gate.allow(rule, nullptr)) continue;
    llvm::FunctionPassManager passes;
    check(builder.parsePassPipeline(passes, pipeline));
    for (llvm::Function& function : *state_->module)
      if (!function.isDeclaration()) passes.run(function, functions);
  }
}

std::string HostModule::irText() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  state_->module->print(stream, nullptr);
  return text;
}

std::string HostModule::assemblyText() const {
  llvm::SmallString<0> text;
  {
    llvm::raw_svector_ostream stream(text);
    const std::unique_ptr<llvm::Module> copy = llvm::CloneModule(*state_->module);
    llvm::legacy::PassManager passes;
    const bool failed = state_->machine->addPassesToEmitFile(passes, stream, nullptr,
                                                             llvm::CodeGenFileType::AssemblyFile);
    CHECK(!failed);
    passes.run(*copy);
  }
  return std::string(text);
}

LoadedKernels HostModule::load(int count) && {
  if (count == 0) return {};
  const std::shared_ptr<llvm::orc::LLJIT> jit =
      unwrap(llvm::orc::LLJITBuilder().setJITTargetMachineBuilder(state_->host).create());
  auto sleef = llvm::orc::DynamicLibrarySearchGenerator::Load("libsleef.so.3", '\0');
  if (!sleef) {
    throw Unsupported("cannot load SLEEF: " + llvm::toString(sleef.takeError()))
        .withHint("install the package libsleef3");
  }
  jit->getMainJITDylib().addGenerator(std::move(*sleef));
  check(jit->addIRModule({std::move(state_->module), std::move(state_->context)}));

  LoadedKernels kernels{.owner = jit};
  for (int index = 0; index < count; ++index)
    kernels.functions.push_back(unwrap(jit->lookup(kernelName(index))).toPtr<KernelFunction>());
  return kernels;
}

}  // namespace pith
