#include "compiler/emit/elements.h"

#include <fmt/core.h>
#include <llvm/IR/Module.h>

#include <algorithm>
#include <numeric>

#include "compiler/emit/float8.h"
#include "core/support/error.h"

namespace pith::compiler {

using llvm::Value;
namespace intrinsic = llvm::Intrinsic;

llvm::Type* Elements::shapedLike(llvm::Type* element, const Value* like) {
  return isVector(like) ? like->getType()->getWithNewType(element) : element;
}

llvm::Type* Elements::vectorOf(llvm::Type* element) const {
  return llvm::FixedVectorType::get(element, lanes_);
}

Value* Elements::toVector(Value* value) {
  return isVector(value) ? value : ir_.CreateVectorSplat(lanes_, value);
}

llvm::Type* Elements::registerType(DType dtype) const {
  if (dtype == DType::Bool) return ir_.getInt1Ty();
  if (!isFloat(dtype)) return memoryType(dtype);
  return dtype == DType::F64 ? ir_.getDoubleTy() : ir_.getFloatTy();
}

llvm::Type* Elements::memoryType(DType dtype) const {
  if (dtype == DType::F32 || dtype == DType::F64) return registerType(dtype);
  return ir_.getIntNTy(8 * byteWidth(dtype));
}

Value* Elements::fromMemory(Value* stored, DType dtype) {
  llvm::Type* type = shapedLike(registerType(dtype), stored);
  switch (dtype) {
    case DType::Bool: return ir_.CreateIsNotNull(stored);
    case DType::F16:
      return ir_.CreateFPExt(ir_.CreateBitCast(stored, shapedLike(ir_.getHalfTy(), stored)), type);
    case DType::BF16:
      return ir_.CreateBitCast(
          ir_.CreateShl(ir_.CreateZExt(stored, shapedLike(ir_.getInt32Ty(), stored)), 16), type);
    default: return isFloat8(dtype) ? decodeFloat8(ir_, stored, dtype) : stored;
  }
}

Value* Elements::toMemory(Value* value, DType dtype) {
  llvm::Type* type = shapedLike(memoryType(dtype), value);
  switch (dtype) {
    case DType::Bool: return ir_.CreateZExt(value, type);
    case DType::F16:
      return ir_.CreateBitCast(ir_.CreateFPTrunc(value, shapedLike(ir_.getHalfTy(), value)), type);
    case DType::BF16: {
      // By hand, since LLVM would call a helper that libgcc lacks.
      Value* bits = ir_.CreateBitCast(value, shapedLike(ir_.getInt32Ty(), value));
      Value* odd = ir_.CreateAnd(ir_.CreateLShr(bits, 16), 1);
      Value* half = ir_.CreateAdd(odd, llvm::ConstantInt::get(bits->getType(), 0x7fff));
      Value* rounded = ir_.CreateTrunc(ir_.CreateLShr(ir_.CreateAdd(bits, half), 16), type);
      return ir_.CreateSelect(ir_.CreateFCmpUNO(value, value), llvm::ConstantInt::get(type, 0x7fc0),
                              rounded);
    }
    default: return isFloat8(dtype) ? encodeFloat8(ir_, value, dtype) : value;
  }
}

Value* Elements::constant(DType dtype, const Scalar& value) {
  if (value.isExact() || isInteger(dtype))
    return convert(ir_.getInt64(value.integer()), DType::I64, dtype);
  return convert(llvm::ConstantFP::get(ir_.getDoubleTy(), value.real()), DType::F64, dtype);
}

Value* Elements::convert(Value* value, DType from, DType to) {
  if (from == to) return value;
  llvm::Type* type = shapedLike(registerType(to), value);
  if (to == DType::Bool) {
    return isFloat(from) ? ir_.CreateFCmpUNE(value, llvm::Constant::getNullValue(value->getType()))
                         : ir_.CreateIsNotNull(value);
  }
  if (isInteger(to)) {
    if (!isFloat(from)) return ir_.CreateIntCast(value, type, isSigned(from));
    // Through int64, so that narrow types wrap as PyTorch's do. Out of range would be poison.
    Value* wide = ir_.CreateFreeze(ir_.CreateFPToSI(value, shapedLike(ir_.getInt64Ty(), value)));
    return ir_.CreateTrunc(wide, type);
  }
  if (isFloat(from)) {
    value = ir_.CreateFPCast(value, type);
  } else {
    value = isSigned(from) ? ir_.CreateSIToFP(value, type) : ir_.CreateUIToFP(value, type);
  }
  return fromMemory(toMemory(value, to), to);
}

Value* Elements::compute(Fn fn, DType from, DType to, const std::vector<Value*>& args) {
  if (fn == Fn::Convert) return convert(args[0], from, to);
  if (fn != Fn::Bitcast) return apply(fn, from, args);
  return fromMemory(ir_.CreateBitCast(toMemory(args[0], from), shapedLike(memoryType(to), args[0])),
                    to);
}

Value* Elements::apply(Fn fn, DType dtype, std::vector<Value*> args) {
  const auto firstValue = args.begin() + (fn == Fn::Select && !isVector(args[0]) ? 1 : 0);
  if (std::any_of(firstValue, args.end(), isVector))
    std::transform(firstValue, args.end(), firstValue,
                   [this](Value* arg) { return toVector(arg); });
  if (fn == Fn::Select) return ir_.CreateSelect(args[0], args[1], args[2]);
  return isFloat(dtype) ? applyToFloats(fn, args) : applyToIntegers(fn, dtype, args);
}

Value* Elements::applyToFloats(Fn fn, const std::vector<Value*>& args) {
  if (infoOf(fn).isLibraryCall) return callMaths(fn, args);
  Value* a = args.front();
  Value* b = args.back();
  const auto keepFirstIf = [&](Value* condition) {
    return ir_.CreateSelect(ir_.CreateFCmpUNO(a, a), a, ir_.CreateSelect(condition, a, b));
  };
  switch (fn) {
    case Fn::Neg: return ir_.CreateFNeg(a);
    case Fn::Abs: return ir_.CreateUnaryIntrinsic(intrinsic::fabs, a);
    case Fn::Floor: return ir_.CreateUnaryIntrinsic(intrinsic::floor, a);
    case Fn::Ceil: return ir_.CreateUnaryIntrinsic(intrinsic::ceil, a);
    case Fn::Trunc: return ir_.CreateUnaryIntrinsic(intrinsic::trunc, a);
    case Fn::Round: return ir_.CreateUnaryIntrinsic(intrinsic::nearbyint, a);
    case Fn::Sqrt: return ir_.CreateUnaryIntrinsic(intrinsic::sqrt, a);
    case Fn::Add: return ir_.CreateFAdd(a, b);
    case Fn::Sub: return ir_.CreateFSub(a, b);
    case Fn::Mul: return ir_.CreateFMul(a, b);
    case Fn::Div: return ir_.CreateFDiv(a, b);
    // On a GPU, LLVM would go by a rounded quotient.
    case Fn::Rem: return maths_ == Maths::Libdevice ? callMaths(fn, args) : ir_.CreateFRem(a, b);
    case Fn::Min: return keepFirstIf(ir_.CreateFCmpOLT(a, b));
    case Fn::Max: return keepFirstIf(ir_.CreateFCmpOGT(a, b));
    case Fn::Equal: return ir_.CreateFCmpOEQ(a, b);
    case Fn::NotEqual: return ir_.CreateFCmpUNE(a, b);
    case Fn::Less: return ir_.CreateFCmpOLT(a, b);
    case Fn::LessEqual: return ir_.CreateFCmpOLE(a, b);
    default: failCheck(__FILE__, __func__, "", fmt::format("{} of floats", infoOf(fn).name));
  }
}

Value* Elements::applyToIntegers(Fn fn, DType dtype, const std::vector<Value*>& args) {
  Value* a = args.front();
  Value* b = args.back();
  const auto less = [&](Value* x, Value* y) {
    return isSigned(dtype) ? ir_.CreateICmpSLT(x, y) : ir_.CreateICmpULT(x, y);
  };
  switch (fn) {
    case Fn::Neg: return ir_.CreateNeg(a);
    case Fn::Abs:
      return isSigned(dtype) ? ir_.CreateBinaryIntrinsic(intrinsic::abs, a, ir_.getFalse()) : a;
    case Fn::Not: return ir_.CreateNot(a);
    case Fn::Add: return dtype == DType::Bool ? ir_.CreateOr(a, b) : ir_.CreateAdd(a, b);
    case Fn::Sub: return ir_.CreateSub(a, b);
    case Fn::Mul: return dtype == DType::Bool ? ir_.CreateAnd(a, b) : ir_.CreateMul(a, b);
    case Fn::Div:
    case Fn::Rem: return divideIntegers(fn, dtype, a, b);
    case Fn::Min: return ir_.CreateSelect(less(a, b), a, b);
    case Fn::Max: return ir_.CreateSelect(less(b, a), a, b);
    case Fn::And: return ir_.CreateAnd(a, b);
    case Fn::Or: return ir_.CreateOr(a, b);
    case Fn::Xor: return ir_.CreateXor(a, b);
    case Fn::ShiftLeft:
    case Fn::ShiftRight: {
      // LLVM's shifts are poison beyond the width.
      Value* most = llvm::ConstantInt::get(b->getType(), 8 * byteWidth(dtype) - 1);
      Value* fits = ir_.CreateICmpULE(b, most);
      Value* count = ir_.CreateSelect(fits, b, most);
      if (fn == Fn::ShiftRight && isSigned(dtype)) return ir_.CreateAShr(a, count);
      return ir_.CreateSelect(
          fits, fn == Fn::ShiftLeft ? ir_.CreateShl(a, count) : ir_.CreateLShr(a, count),
          llvm::Constant::getNullValue(a->getType()));
    }
    case Fn::Equal: return ir_.CreateICmpEQ(a, b);
    case Fn::NotEqual: return ir_.CreateICmpNE(a, b);
    case Fn::Less: return less(a, b);
    case Fn::LessEqual: return ir_.CreateNot(less(b, a));
    default: failCheck(__FILE__, __func__, "", fmt::format("{} of integers", infoOf(fn).name));
  }
}

// Masked lanes hold any value, so no divisor may trap: neither 0 nor, for the lowest integer, -1.
Value* Elements::divideIntegers(Fn fn, DType dtype, Value* a, Value* b) {
  llvm::Type* type = a->getType();
  Value* zero = llvm::Constant::getNullValue(type);
  Value* isZero = ir_.CreateICmpEQ(b, zero);
  Value* isMinusOne =
      isSigned(dtype) ? ir_.CreateICmpEQ(b, llvm::Constant::getAllOnesValue(type)) : isZero;
  Value* safe =
      ir_.CreateSelect(ir_.CreateOr(isZero, isMinusOne), llvm::ConstantInt::get(type, 1), b);
  if (fn == Fn::Rem) return isSigned(dtype) ? ir_.CreateSRem(a, safe) : ir_.CreateURem(a, safe);
  Value* quotient = isSigned(dtype) ? ir_.CreateSDiv(a, safe) : ir_.CreateUDiv(a, safe);
  return ir_.CreateSelect(isZero, zero, ir_.CreateSelect(isMinusOne, ir_.CreateNeg(a), quotient));
}

Value* Elements::callMaths(Fn fn, const std::vector<Value*>& args) {
  llvm::Type* type = args[0]->getType();
  const bool isDouble = type->getScalarType()->isDoubleTy();
  if (maths_ == Maths::Libdevice) {
    return callPure(fmt::format("{}{}{}", kLibdevicePrefix,
                                fn == Fn::Rem ? "fmod" : infoOf(fn).name, isDouble ? "" : "f"),
                    args);
  }
  const uint64_t bits = type->getPrimitiveSizeInBits().getFixedValue();
  if (isVector(args[0]) && bits < 128) {
    Value* result = llvm::PoisonValue::get(type);
    for (uint64_t lane = 0; lane < static_cast<uint64_t>(lanes_); ++lane) {
      std::vector<Value*> scalars;
      for (Value* arg : args) scalars.push_back(ir_.CreateExtractElement(arg, lane));
      result = ir_.CreateInsertElement(result, callMaths(fn, scalars), lane);
    }
    return result;
  }
  std::string shape = isDouble ? "" : "f";
  if (isVector(args[0])) shape = fmt::format("{}{}", isDouble ? "d" : "f", lanes_);
  const std::string_view isa = bits == 512 ? "avx512f" : bits == 256 ? "avx2" : "";
  return callPure(fmt::format("Sleef_{}{}_{}{}", infoOf(fn).name, shape, infoOf(fn).bound, isa),
                  args);
}

Value* Elements::callPure(const std::string& name, const std::vector<Value*>& args) {
  llvm::Type* type = args[0]->getType();
  const std::vector<llvm::Type*> parameters(args.size(), type);
  llvm::CallInst* call = ir_.CreateCall(ir_.GetInsertBlock()->getModule()->getOrInsertFunction(
                                            name, llvm::FunctionType::get(type, parameters, false)),
                                        args);
  call->setDoesNotAccessMemory();
  call->setDoesNotThrow();
  return call;
}

Value* Elements::reduceLanes(Fn combine, DType dtype, Value* vector) {
  for (int half = lanes_ / 2; half > 0; half /= 2) {
    std::vector<int> low(half);
    std::vector<int> high(half);
    std::iota(low.begin(), low.end(), 0);
    std::iota(high.begin(), high.end(), half);
    vector = apply(combine, dtype,
                   {ir_.CreateShuffleVector(vector, low), ir_.CreateShuffleVector(vector, high)});
  }
  return ir_.CreateExtractElement(vector, uint64_t{0});
}

}  // namespace pith::compiler
