#include "compiler/cpu/tiles.h"

#include <fmt/core.h>
#include <llvm/IR/Module.h>

#include <numeric>

namespace pith::compiler::cpu {
namespace {

using llvm::Value;

// Exchanges the off-diagonal blocks of each size in turn.
void transposeVectors(llvm::IRBuilder<>& ir, std::vector<Value*>& vectors) {
  const int lanes = static_cast<int>(vectors.size());
  for (int block = 1; block < lanes; block *= 2) {
    std::vector<int> low(lanes);
    std::vector<int> high(lanes);
    for (int lane = 0; lane < lanes; ++lane) {
      low[lane] = (lane & block) != 0 ? lanes + lane - block : lane;
      high[lane] = low[lane] + block;
    }
    for (int row = 0; row < lanes; ++row) {
      if ((row & block) != 0) continue;
      Value* upper = vectors[row];
      Value* lower = vectors[row + block];
      vectors[row] = ir.CreateShuffleVector(upper, lower, low);
      vectors[row + block] = ir.CreateShuffleVector(upper, lower, high);
    }
  }
}

void defineTranspose(llvm::Function& function, int elementBytes, int lanes, bool isWhole) {
  llvm::IRBuilder<> ir(llvm::BasicBlock::Create(function.getContext(), "", &function));
  llvm::Type* element = ir.getIntNTy(8 * elementBytes);
  llvm::Type* vector = llvm::FixedVectorType::get(element, lanes);
  const llvm::Align alignment(elementBytes);
  std::vector<uint32_t> numbers(lanes);
  std::iota(numbers.begin(), numbers.end(), 0);
  // The first `width` lanes of the first `count` lines.
  const auto mask = [&](int line, unsigned count, unsigned width) -> Value* {
    if (isWhole) return llvm::Constant::getAllOnesValue(vector->getWithNewType(ir.getInt1Ty()));
    Value* length =
        ir.CreateSelect(ir.CreateICmpSLT(ir.getInt64(line), function.getArg(count)),
                        ir.CreateTrunc(function.getArg(width), ir.getInt32Ty()), ir.getInt32(0));
    return ir.CreateICmpSLT(llvm::ConstantDataVector::get(ir.getContext(), numbers),
                            ir.CreateVectorSplat(lanes, length));
  };
  std::vector<Value*> vectors;
  Value* address = function.getArg(0);
  for (int row = 0; row < lanes; ++row) {
    vectors.push_back(ir.CreateMaskedLoad(vector, address, alignment, mask(row, 4, 5),
                                          llvm::Constant::getNullValue(vector)));
    address = ir.CreateGEP(element, address, function.getArg(1));
  }
  transposeVectors(ir, vectors);
  address = function.getArg(2);
  for (int column = 0; column < lanes; ++column) {
    ir.CreateMaskedStore(vectors[column], address, alignment, mask(column, 5, 4));
    address = ir.CreateGEP(element, address, function.getArg(3));
  }
  ir.CreateRetVoid();
}

}  // namespace

void emitTranspose(llvm::IRBuilder<>& ir, int elementBytes, int lanes, Rows from, Rows to,
                   Value* rows, Value* columns) {
  const bool isWhole = rows == ir.getInt64(lanes) && columns == rows;
  const std::string name =
      fmt::format("transpose{}x{}{}", lanes, elementBytes, isWhole ? "" : "masked");
  llvm::Module& module = *ir.GetInsertBlock()->getModule();
  llvm::Function* function = module.getFunction(name);
  if (!function) {
    llvm::Type* number = ir.getInt64Ty();
    function = llvm::Function::Create(
        llvm::FunctionType::get(
            ir.getVoidTy(), {ir.getPtrTy(), number, ir.getPtrTy(), number, number, number}, false),
        llvm::Function::InternalLinkage, name, module);
    function->setDoesNotThrow();
    defineTranspose(*function, elementBytes, lanes, isWhole);
  }
  ir.CreateCall(function, {from.first, from.stride, to.first, to.stride, rows, columns});
}

}  // namespace pith::compiler::cpu
