#include "core/formats/common/process_state.h"

#include <algorithm>

namespace pith::inline core {
namespace {

constexpr std::string_view kSetters[] = {"torch.set_default_dtype",
                                         "torch.set_float32_matmul_precision",
                                         "torch.set_num_threads",
                                         "torch.use_deterministic_algorithms",
                                         "torch.backends.cuda.enable_cudnn_sdp",
                                         "torch.backends.cuda.enable_flash_sdp",
                                         "torch.backends.cuda.enable_math_sdp",
                                         "torch.backends.cuda.enable_mem_efficient_sdp"};

constexpr std::string_view kFlags[] = {
    "torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction",
    "torch.backends.cuda.matmul.allow_fp16_accumulation",
    "torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction",
    "torch.backends.cuda.matmul.allow_tf32",
    "torch.backends.cuda.matmul.fp32_precision",
    "torch.backends.cudnn.allow_tf32",
    "torch.backends.cudnn.benchmark",
    "torch.backends.cudnn.conv.fp32_precision",
    "torch.backends.cudnn.deterministic",
    "torch.backends.cudnn.enabled",
    "torch.backends.mkldnn.conv.fp32_precision",
    "torch.backends.mkldnn.deterministic",
    "torch.backends.mkldnn.enabled",
    "torch.backends.mkldnn.matmul.fp32_precision"};

}  // namespace

bool isCompileOption(std::string_view setting) {
  return setting == "torch.compile.mode" || setting == "torch.compile.dynamic" ||
         setting == "torch.compile.fullgraph";
}

bool isProcessState(std::string_view setting) {
  return isSetter(setting) || std::ranges::count(kFlags, setting) > 0;
}

bool isSetter(std::string_view setting) { return std::ranges::count(kSetters, setting) > 0; }

}  // namespace pith::inline core
