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
#include "core/support/files.h"
#include "core/support/text.h"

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

std::string emitFile(llvm::TargetMachine& machine, llvm::Module& module,
                     llvm::CodeGenFileType type) {
  llvm::SmallString<0> bytes;
  {
    llvm::raw_svector_ostream stream(bytes);
    llvm::legacy::PassManager passes;
    const bool failed = machine.addPassesToEmitFile(passes, stream, nullptr, type);
    CHECK(!failed);
    passes.run(module);
  }
  return std::string(bytes);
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

std::vector<std::string_view> allowedPasses(Gate& gate) {
  std::vector<std::string_view> allowed;
  for (const auto& [rule, pipeline] : kPasses)
    if (gate.allow(rule, nullptr)) allowed.push_back(pipeline);
  return allowed;
}

struct HostModule::State {
  std::unique_ptr<llvm::TargetMachine> machine;
  std::unique_ptr<llvm::LLVMContext> context = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> module = std::make_unique<llvm::Module>("pith", *context);
};

HostModule::HostModule(Processors processors) : state_(std::make_unique<State>()) {
  state_->machine = unwrap(describeHost(processors).createTargetMachine());
  state_->module->setTargetTriple(state_->machine->getTargetTriple().str());
  state_->module->setDataLayout(state_->machine->createDataLayout());
}

HostModule::~HostModule() = default;

llvm::Module& HostModule::module() { return *state_->module; }

void HostModule::optimise(const std::vector<std::string_view>& passes) {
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
  llvm::FunctionPassManager pipeline;
  for (const std::string_view pass : passes) check(builder.parsePassPipeline(pipeline, pass));
  for (llvm::Function& function : *state_->module)
    if (!function.isDeclaration()) pipeline.run(function, functions);
}

std::string HostModule::irText() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  state_->module->print(stream, nullptr);
  return text;
}

std::string HostModule::assemblyText() const {
  return emitFile(*state_->machine, *llvm::CloneModule(*state_->module),
                  llvm::CodeGenFileType::AssemblyFile);
}

std::string HostModule::object() && {
  const std::unique_ptr<State> state = std::move(state_);
  return emitFile(*state->machine, *state->module, llvm::CodeGenFileType::ObjectFile);
}

LoadedKernels loadObjects(const std::vector<std::string>& objects, int count) {
  if (count == 0) return {};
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

  LoadedKernels kernels{.owner = jit};
  for (int index = 0; index < count; ++index)
    kernels.functions.emplace_back(
        unwrap(jit->lookup(kernelName(index))).toPtr<KernelSignature*>());
  return kernels;
}

}  // namespace pith
