#include "compiler/emit/module.h"

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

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

std::vector<std::string_view> allowedPasses(std::span<const OptionalPass> passes, Gate& gate) {
  std::vector<std::string_view> allowed;
  for (const auto& [rule, pipeline] : passes)
    if (gate.allow(rule, nullptr)) allowed.push_back(pipeline);
  return allowed;
}

struct CodeModule::State {
  std::unique_ptr<llvm::TargetMachine> machine;
  std::unique_ptr<llvm::LLVMContext> context = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> module = std::make_unique<llvm::Module>("pith", *context);
};

CodeModule::CodeModule(std::unique_ptr<llvm::TargetMachine> machine)
    : state_(std::make_unique<State>()) {
  state_->machine = std::move(machine);
  state_->module->setTargetTriple(state_->machine->getTargetTriple().str());
  state_->module->setDataLayout(state_->machine->createDataLayout());
}

CodeModule::CodeModule(CodeModule&&) noexcept = default;
CodeModule& CodeModule::operator=(CodeModule&&) noexcept = default;
CodeModule::~CodeModule() = default;

llvm::Module& CodeModule::module() { return *state_->module; }

void CodeModule::optimise(const std::vector<std::string_view>& functionPasses) {
  std::string problems;
  llvm::raw_string_ostream stream(problems);
  CHECK(!llvm::verifyModule(*state_->module, &stream), "the emitted IR is malformed: " + problems);
  if (functionPasses.empty()) return;
  const auto asText = [](std::string_view pass) { return std::string(pass); };
  runModulePasses("function(" + join(functionPasses, ",", asText) + ")");
}

void CodeModule::runModulePasses(std::string_view pipeline) {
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
  llvm::ModulePassManager passes;
  if (llvm::Error error = builder.parsePassPipeline(passes, pipeline))
    failCheck(__FILE__, __func__, "", llvm::toString(std::move(error)));
  passes.run(*state_->module, modules);
}

std::string CodeModule::irText() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  state_->module->print(stream, nullptr);
  return text;
}

std::string CodeModule::assemblyText() const {
  return emitFile(*state_->machine, *llvm::CloneModule(*state_->module),
                  llvm::CodeGenFileType::AssemblyFile);
}

std::string CodeModule::object() && {
  const std::unique_ptr<State> state = std::move(state_);
  return emitFile(*state->machine, *state->module, llvm::CodeGenFileType::ObjectFile);
}

}  // namespace pith::compiler
