#include "compiler/emit/float8.h"

#include <cmath>

namespace pith::compiler {
namespace {

using llvm::Value;

// Codes are the seven bits after the sign.
struct Format {
  int fractionBits;
  int bias;
  int largestFinite;
  int overflow;  // The code of what is larger than that.
  // The byte that would be -0 is the one NaN.
  bool hasOneZero = false;
};

Format formatOf(DType dtype) {
  switch (dtype) {
    case DType::F8E4M3FN: return {3, 7, 0x7e, 0x7f};
    case DType::F8E5M2: return {2, 15, 0x7b, 0x7c};
    case DType::F8E4M3FNUZ: return {3, 8, 0x7f, 0x80, true};
    default: return {2, 16, 0x7f, 0x80, true};
  }
}

}  // namespace

Value* decodeFloat8(llvm::IRBuilder<>& ir, Value* byte, DType dtype) {
  const Format format = formatOf(dtype);
  llvm::Type* words = byte->getType()->getWithNewType(ir.getInt32Ty());
  llvm::Type* floats = byte->getType()->getWithNewType(ir.getFloatTy());
  const auto word = [&](int value) { return llvm::ConstantInt::get(words, value); };
  const auto number = [&](double value) { return llvm::ConstantFP::get(floats, value); };

  Value* bits = ir.CreateZExt(byte, words);
  Value* code = ir.CreateAnd(bits, 0x7f);
  Value* normal = ir.CreateBitCast(
      ir.CreateAdd(ir.CreateShl(code, 23 - format.fractionBits), word((127 - format.bias) << 23)),
      floats);
  Value* tiny = ir.CreateFMul(ir.CreateSIToFP(code, floats),
                              number(std::ldexp(1, 1 - format.bias - format.fractionBits)));
  Value* size =
      ir.CreateSelect(ir.CreateICmpULT(code, word(1 << format.fractionBits)), tiny, normal);
  Value* isNan = format.hasOneZero ? ir.CreateICmpEQ(bits, word(0x80))
                                   : ir.CreateICmpUGT(code, word(format.largestFinite));
  size = ir.CreateSelect(isNan, number(NAN), size);
  if (dtype == DType::F8E5M2)
    size = ir.CreateSelect(ir.CreateICmpEQ(code, word(format.overflow)), number(HUGE_VAL), size);
  return ir.CreateSelect(ir.CreateICmpEQ(bits, code), size, ir.CreateFNeg(size));
}

Value* encodeFloat8(llvm::IRBuilder<>& ir, Value* value, DType dtype) {
  const Format format = formatOf(dtype);
  llvm::Type* words = value->getType()->getWithNewType(ir.getInt32Ty());
  const auto word = [&](int constant) { return llvm::ConstantInt::get(words, constant); };
  const auto power = [&](int exponent) {
    return llvm::ConstantFP::get(value->getType(), std::ldexp(1, exponent));
  };

  const int dropped = 23 - format.fractionBits;
  Value* size = ir.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, value);
  Value* bits = ir.CreateBitCast(size, words);
  Value* half =
      ir.CreateAdd(ir.CreateAnd(ir.CreateLShr(bits, dropped), 1), word((1 << (dropped - 1)) - 1));
  Value* normal = ir.CreateSub(ir.CreateLShr(ir.CreateAdd(bits, half), dropped),
                               word((127 - format.bias) << format.fractionBits));
  Value* steps =
      ir.CreateUnaryIntrinsic(llvm::Intrinsic::nearbyint,
                              ir.CreateFMul(size, power(format.bias - 1 + format.fractionBits)));
  Value* code = ir.CreateSelect(ir.CreateFCmpOLT(size, power(1 - format.bias)),
                                ir.CreateFPToSI(steps, words), normal);
  code = ir.CreateSelect(ir.CreateICmpUGT(code, word(format.largestFinite)), word(format.overflow),
                         code);
  code =
      ir.CreateSelect(ir.CreateFCmpUNO(value, value), word(format.hasOneZero ? 0x80 : 0x7f), code);

  Value* sign = ir.CreateAnd(ir.CreateLShr(ir.CreateBitCast(value, words), 24), 0x80);
  if (format.hasOneZero) sign = ir.CreateSelect(ir.CreateIsNull(code), word(0), sign);
  return ir.CreateTrunc(ir.CreateOr(code, sign), value->getType()->getWithNewType(ir.getInt8Ty()));
}

}  // namespace pith::compiler
