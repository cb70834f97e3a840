#include "core/tensor/elements.h"

#include <complex>
#include <type_traits>

#include "core/tensor/scalar.h"
#include "core/tensor/small_float.h"

namespace pith::inline core {
namespace {

// Stored forms that have no C++ arithmetic type.
enum class StoredBool : uint8_t {};
template <typename Bits>
struct SmallFloat {
  Bits bits;
};

template <typename T>
constexpr bool kIsComplex = requires(T value) { value.imag(); };
template <typename T>
constexpr bool kIsSmallFloat = requires(T value) { value.bits; };

template <typename To, typename From>
To convert(From value, DType dtype) {
  if constexpr (std::is_same_v<From, StoredBool>) {
    return convert<To>(int64_t{value != StoredBool{}}, dtype);
  } else if constexpr (kIsSmallFloat<From>) {
    return convert<To>(decodeSmallFloat(dtype, value.bits), dtype);
  } else if constexpr (std::is_same_v<To, StoredBool>) {
    return static_cast<StoredBool>(value != From{});
  } else if constexpr (kIsComplex<To> && kIsComplex<From>) {
    return To(value);
  } else if constexpr (kIsComplex<To>) {
    return To(static_cast<typename To::value_type>(value));
  } else if constexpr (kIsComplex<From>) {
    return convert<To>(value.real(), dtype);
  } else if constexpr (kIsSmallFloat<To>) {
    return {static_cast<decltype(To::bits)>(encodeSmallFloat(dtype, static_cast<float>(value)))};
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    return static_cast<To>(Scalar::truncate(value));
  } else {
    return static_cast<To>(value);
  }
}

template <typename Body>
void withStoredType(DType dtype, Body body) {
  switch (dtype) {
    case DType::Bool: return body(StoredBool{});
    case DType::U8: return body(uint8_t{});
    case DType::I8: return body(int8_t{});
    case DType::I16: return body(int16_t{});
    case DType::I32: return body(int32_t{});
    case DType::I64: return body(int64_t{});
    case DType::U16: return body(uint16_t{});
    case DType::U32: return body(uint32_t{});
    case DType::U64: return body(uint64_t{});
    case DType::F32: return body(float{});
    case DType::F64: return body(double{});
    case DType::C64: return body(std::complex<float>{});
    case DType::C128: return body(std::complex<double>{});
    case DType::F16:
    case DType::BF16: return body(SmallFloat<uint16_t>{});
    case DType::F8E4M3FN:
    case DType::F8E5M2:
    case DType::F8E4M3FNUZ:
    case DType::F8E5M2FNUZ: return body(SmallFloat<uint8_t>{});
  }
}

}  // namespace

template <typename T>
void loadElements(DType dtype, const std::byte* first, int64_t stride, std::span<T> values) {
  withStoredType(dtype, [&]<typename Stored>(Stored) {
    const auto* elements = reinterpret_cast<const Stored*>(first);
    for (int64_t i = 0; i < std::ssize(values); ++i)
      values[i] = convert<T>(elements[i * stride], dtype);
  });
}

template <typename T>
void storeElements(DType dtype, std::byte* first, int64_t stride, std::span<const T> values) {
  withStoredType(dtype, [&]<typename Stored>(Stored) {
    auto* elements = reinterpret_cast<Stored*>(first);
    for (int64_t i = 0; i < std::ssize(values); ++i)
      elements[i * stride] = convert<Stored>(values[i], dtype);
  });
}

template void loadElements(DType, const std::byte*, int64_t, std::span<int64_t>);
template void loadElements(DType, const std::byte*, int64_t, std::span<double>);
template void loadElements(DType, const std::byte*, int64_t, std::span<std::complex<double>>);
template void storeElements(DType, std::byte*, int64_t, std::span<const int64_t>);
template void storeElements(DType, std::byte*, int64_t, std::span<const double>);
template void storeElements(DType, std::byte*, int64_t, std::span<const std::complex<double>>);

}  // namespace pith::inline core
