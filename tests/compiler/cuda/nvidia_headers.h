// Compiles only if each function that pith declares is called as NVIDIA's of the same name is, and
// each constant has its value.
#include <cublas_v2.h>
#include <cuda.h>
#include <cudnn.h>

#include <type_traits>

#include "compiler/device/nvidia_api.h"

namespace pith::compiler::nvidia {

// A handle, which points to a type that has no definition, is as good as a void*.
template <typename Ours, typename Theirs>
constexpr bool passesAs() {
  using Mine = std::remove_cv_t<Ours>;
  using Other = std::remove_cv_t<Theirs>;
  if constexpr (std::is_pointer_v<Mine> && std::is_pointer_v<Other>) {
    return passesAs<std::remove_pointer_t<Mine>, std::remove_pointer_t<Other>>();
  } else if constexpr (std::is_void_v<Mine>) {
    return std::is_void_v<Other> || !requires { sizeof(Other); };
  } else if constexpr (std::is_enum_v<Other> || std::is_class_v<Other>) {
    return sizeof(Mine) == sizeof(Other) && (std::is_same_v<Mine, int> == std::is_enum_v<Other>);
  } else {
    return std::is_same_v<Mine, Other>;
  }
}

template <typename Result, typename... Ours, typename... Theirs>
constexpr bool isCalledAs(int (*)(Ours...), Result (*)(Theirs...)) {
  return passesAs<int, Result>() && (passesAs<Ours, Theirs>() && ...);
}

// The toolkit's header renames this one to a second version, and declares the first only for
// itself.
#undef cuEventElapsedTime
extern "C" decltype(cuEventElapsedTime_v2) cuEventElapsedTime;

#define SAME_FUNCTION(name, parameters) \
  static_assert(isCalledAs(static_cast<int(*) parameters>(nullptr), name), #name);
PITH_DRIVER_FUNCTIONS(SAME_FUNCTION)
PITH_CUBLAS_FUNCTIONS(SAME_FUNCTION)
PITH_CUDNN_FUNCTIONS(SAME_FUNCTION)

#define SAME_CONSTANT(ours, theirs, value) static_assert(ours == theirs, #theirs);
PITH_NVIDIA_CONSTANTS(SAME_CONSTANT)

template <typename Theirs>
constexpr bool kRanksAlike = offsetof(Theirs, algo) == offsetof(RankedAlgorithm, algorithm) &&
                             offsetof(Theirs, status) == offsetof(RankedAlgorithm, status);
static_assert(kRanksAlike<cudnnConvolutionFwdAlgoPerf_t> &&
              kRanksAlike<cudnnConvolutionBwdDataAlgoPerf_t> &&
              kRanksAlike<cudnnConvolutionBwdFilterAlgoPerf_t>);

}  // namespace pith::compiler::nvidia
