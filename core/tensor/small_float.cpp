#include "core/tensor/small_float.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/support/error.h"

namespace pith::inline core {
namespace {

struct Format {
  int width;
  int mantissaBits;
  int bias;
  uint16_t largest;  // The bits of the largest finite value.
  uint16_t nan;
  bool hasInfinity;

  uint16_t signBit() const { return 1U << (width - 1); }
  // The "fnuz" types spend negative zero on their only NaN.
  bool hasNegativeZero() const { return nan != signBit(); }
};

Format formatOf(DType dtype) {
  switch (dtype) {
    case DType::F16: return {16, 10, 15, 0x7bff, 0x7e00, true};
    case DType::F8E4M3FN: return {8, 3, 7, 0x7e, 0x7f, false};
    case DType::F8E5M2: return {8, 2, 15, 0x7b, 0x7f, true};
    case DType::F8E4M3FNUZ: return {8, 3, 8, 0x7f, 0x80, false};
    case DType::F8E5M2FNUZ: return {8, 2, 16, 0x7f, 0x80, false};
    default: UNREACHABLE();
  }
}

float powerOfTwo(int exponent) { return std::bit_cast<float>((exponent + 127) << 23); }

}  // namespace

float decodeSmallFloat(DType dtype, uint16_t bits) {
  if (dtype == DType::BF16) return std::bit_cast<float>(uint32_t{bits} << 16);
  const Format format = formatOf(dtype);
  if (bits == format.nan) return NAN;
  const float sign = bits & format.signBit() ? -1 : 1;
  const int magnitude = bits & (format.signBit() - 1);
  if (magnitude > format.largest)
    return format.hasInfinity && magnitude == format.largest + 1 ? sign * INFINITY : NAN;

  const int exponent = std::max(magnitude >> format.mantissaBits, 1);
  const int steps = magnitude - ((exponent - 1) << format.mantissaBits);
  return sign * static_cast<float>(steps) *
         powerOfTwo(exponent - format.bias - format.mantissaBits);
}

uint16_t encodeSmallFloat(DType dtype, float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  if (dtype == DType::BF16)
    return std::isnan(value) ? 0x7fc0 : (bits + 0x7fff + ((bits >> 16) & 1)) >> 16;
  const Format format = formatOf(dtype);
  if (std::isnan(value)) return format.nan;
  const uint16_t sign = std::signbit(value) ? format.signBit() : 0;

  int magnitude = format.largest + 1;
  if (std::abs(value) < 0x1p20F) {
    const int exponent = std::max(static_cast<int>((bits >> 23) & 255) - 127 + format.bias, 1);
    const float steps = std::abs(value) * powerOfTwo(format.bias + format.mantissaBits - exponent);
    magnitude = ((exponent - 1) << format.mantissaBits) + static_cast<int>(std::nearbyint(steps));
  }
  if (magnitude > format.largest)
    return format.hasInfinity ? sign | (format.largest + 1) : sign | format.nan;
  return magnitude == 0 && !format.hasNegativeZero() ? 0 : sign | magnitude;
}

}  // namespace pith::inline core
