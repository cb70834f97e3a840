#include "core/formats/safety.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/process_state.h"
#include "core/formats/common/source.h"
#include "core/formats/python/lexer.h"
#include "core/formats/python/targets.h"
#include "core/ir/calls.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// Each list is words with a blank on either side.

// Modules that hold tensor functions and little else.
constexpr std::string_view kTensorModules =
    " torch torch.Tensor torch.functional torch.nn.functional torch.nn.init torch.linalg torch.fft"
    " torch.special torch.sparse torch._VF torch._C._nn torch._C._linalg torch._C._fft"
    " torch._C._special torch._C._VariableFunctions torch._C._VariableFunctionsClass"
    " torch._C._functorch torch._functorch.predispatch torch._refs torch._refs.nn.functional math ";

constexpr std::string_view kOtherFunctions =
    " builtins.abs builtins.bool builtins.complex builtins.divmod builtins.float builtins.int"
    " builtins.len builtins.list builtins.max builtins.min builtins.pow builtins.round builtins.sum"
    " builtins.tuple operator.abs operator.contains operator.getitem operator.index operator.is_"
    " operator.is_not operator.setitem operator.truth torch.Size torch.Tensor torch.BoolTensor"
    " torch.FloatTensor torch.IntTensor torch.LongTensor torch._C._set_grad_enabled"
    " torch._C._log_api_usage_once torch._C._set_fwd_grad_enabled"
    " torch._C._autograd._saved_tensors_hooks_disable"
    " torch._C._autograd._saved_tensors_hooks_enable"
    " torch.amp.autocast_mode._enter_autocast torch.amp.autocast_mode._exit_autocast"
    " torch.autograd.grad_mode._enter_inference_mode torch.autograd.grad_mode._exit_inference_mode"
    " torch._functorch.vmap.lazy_load_decompositions"
    " torch._functorch.predispatch.lazy_load_decompositions"
    " torch._functorch.eager_transforms._set_tensor_requires_grad"
    " torch._functorch.eager_transforms._autograd_grad torch._C._autograd._get_data_attr"
    " torch.autograd.function.FunctionCtx torch.autograd.grad"
    " torch._C._set_deterministic_algorithms"
    " torch._C._are_functorch_transforms_active torch._C._enter_dual_level"
    " torch._C._exit_dual_level torch.autograd.forward_ad.make_dual"
    " torch.autograd.forward_ad.unpack_dual torch.nn.attention._backend_from_string"
    " torch.nn.attention._sdpa_kernel torch.nn.utils.rnn.pad_sequence"
    " torch.utils.checkpoint.checkpoint"
    " torch._utils._element_size torch.cuda.synchronize torch.cuda.current_device"
    " torch.cuda.get_device_capability torch.cuda.current_stream torch.cuda.set_stream"
    " torch.cuda.streams.Stream torch._C._cuda_exchangeDevice torch._C._cuda_maybeExchangeDevice"
    " torch.fx.experimental.symbolic_shapes._constrain_range_for_size ";

// Words that mark the functions and methods, among those, that reach beyond tensors.
constexpr std::string_view kReachingWords =
    " apply asm compile ctypes deps dlpack dump dumps environment eval exec export file files"
    " format hook hooks import ir jit lib library load loads module numpy open parse path pickle"
    " preload ptr register save script share shared subclass system tofile torchbind typed"
    " untyped ";

constexpr std::string_view kOperatorDunders =
    " abs add and eq floordiv ge getitem gt iadd iand ilshift imul invert ior irshift isub itruediv"
    " ixor le lshift lt matmul mod mul ne neg or pow radd rand rmul ror rpow rshift rsub rtruediv"
    " rxor setitem sub truediv xor ";

constexpr std::string_view kTensorFields =
    " H L LD LU P Q R S T U V Vh data device dtype eigenvalues eigenvectors grad imag indices info"
    " inverse is_cpu is_cuda is_leaf is_meta is_nested is_sparse layout logabsdet mH mT max min"
    " ndim pivots real requires_grad shape sign solution values ";

constexpr std::string_view kLayerFamilies =
    " AdaptiveAvgPool AdaptiveMaxPool AlphaDropout AvgPool BatchNorm BCELoss BCEWithLogitsLoss"
    " Bilinear CELU ChannelShuffle ConstantPad Conv ConvTranspose CosineSimilarity CrossEntropyLoss"
    " Dropout ELU Embedding EmbeddingBag Flatten Fold GELU GLU GRU GRUCell GroupNorm Hardshrink"
    " Hardsigmoid Hardswish Hardtanh Identity InstanceNorm L1Loss LPPool LSTM LSTMCell LayerNorm"
    " LeakyReLU Linear LocalResponseNorm LogSigmoid LogSoftmax MSELoss MaxPool MaxUnpool Mish"
    " MultiheadAttention NLLLoss PReLU PixelShuffle PixelUnshuffle RMSNorm RNN RNNCell RReLU ReLU"
    " ReLU6 ReflectionPad ReplicationPad SELU SiLU Sigmoid Softmax Softmin Softplus Softshrink"
    " Softsign Tanh Tanhshrink Threshold Unflatten Unfold Upsample UpsamplingBilinear"
    " UpsamplingNearest ZeroPad ";

constexpr std::string_view kConfigModules[] = {
    "torch._dynamo.config.",          "torch._inductor.config.", "torch._functorch.config.",
    "torch.fx.experimental._config.", "torch.compiler.config.",  "torch._export.config."};

// Words that mark a setting or a variable as naming a program, a place or a server.
constexpr std::string_view kNamingWords =
    " bin cc cflags clang cmd command compiler cxx dir directory dirs exe executable extensions"
    " file filename files flags folder gcc header home host import imports include ld ldflags lib"
    " libraries library libs linker nvcc os out path paths plugin plugins prefix preload ptxas"
    " python redis remote root script socket src sys torch upload url ";

constexpr std::string_view kOtherVariables =
    " ATEN_CPU_CAPABILITY CUBLAS_WORKSPACE_CONFIG CUDA_LAUNCH_BLOCKING CUDA_VISIBLE_DEVICES"
    " DNNL_MAX_CPU_ISA MKL_NUM_THREADS NVIDIA_TF32_OVERRIDE OMP_NUM_THREADS ONEDNN_MAX_CPU_ISA ";

// These make PyTorch write logs, scripts or dumps of its own.
constexpr std::string_view kWritingSwitches =
    " TORCH_TRACE TORCH_DTRACE TORCH_COMPILE_DEBUG TORCHDYNAMO_REPRO_AFTER TORCHDYNAMO_REPRO_LEVEL"
    " AOTINDUCTOR_REPRO_LEVEL repro_after trace.enabled aot_inductor.dump_aoti_minifier ";

bool listed(std::string_view list, std::string_view word) {
  for (size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    if (at > 0 && list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' '))
      return !contains(word, " ");
  }
  return false;
}

bool hasWordFrom(std::string_view list, std::string_view name) {
  const std::string words = replaced(lowerCase(name), ".", "_");
  return std::ranges::any_of(split(words, '_'),
                             [&](std::string_view word) { return listed(list, word); });
}

// An identifier that leads into no internals of Python's.
bool isPlainName(std::string_view name) {
  if (!name.starts_with("__")) return isIdentifier(name);
  return name.size() > 4 && name.ends_with("__") &&
         listed(kOperatorDunders, name.substr(2, name.size() - 4));
}

bool isPlainPath(std::string_view path) {
  return std::ranges::all_of(split(path, '.'), [](std::string_view part) {
    return !part.starts_with("__") && isIdentifier("_" + std::string(part));
  });
}

bool isSafeName(std::string_view name) {
  return isPlainName(name) && !hasWordFrom(kReachingWords, name);
}

bool isSafeOp(std::string_view op) {
  if (listed(" prim.dtype prim.device aten.numpy_T aten.numpy_T.default ", op)) return true;
  const std::vector<std::string_view> parts = split(op, '.');
  if (parts.size() < 2 || parts.size() > 3 || parts[0] == "prim" || parts[0] == "debugprims")
    return false;
  if (op == "higher_order.autograd_function_apply") return true;
  return isSafeName(parts[0]) && isSafeName(parts[1]) &&
         (parts.size() == 2 || isPlainName(parts[2]));
}

bool isSafeConstant(std::string_view name) {
  return listed(" Ellipsis torch.contiguous_format torch.preserve_format ", name) ||
         (contains(name, ".") && isSafeFunction(python::targetOfCallee(name)));
}

// Text that can be no path, and no second word on a command line.
bool isPlainText(std::string_view text) {
  return !text.starts_with('-') && !contains(text, "..") && std::ranges::all_of(text, [](char c) {
    return python::isWordChar(c) || contains(".,:;+-", std::string_view(&c, 1));
  });
}

// What is unsafe about a call, or "".
std::string hazardOf(const Node& node, const Context& context) {
  const std::vector<Arg>& args = node.args;
  bool safe = true;
  if (node.kind == NodeKind::Attribute) {
    safe = isPlainPath(node.target);
  } else if (node.kind == NodeKind::Module) {
    if (!context.layers.contains(node.target))
      throw Unsupported(
          fmt::format("the module {} is called but never defined", excerpt(node.target)));
  } else if (node.kind == NodeKind::Method) {
    safe =
        isSafeName(node.target) && node.target != "storage" && !args.empty() && args[0].isValue();
  } else if (node.target == "builtins.getattr") {
    safe = args.size() == 2 && args[1].kind() == Arg::Kind::String &&
           listed(kTensorFields, args[1].text());
  } else if (node.target == "operator.call") {
    safe = !args.empty() && args[0].kind() == Arg::Kind::Subgraph;
  } else if (node.kind == NodeKind::Function) {
    safe = isSafeFunction(node.target);
  }
  if (safe) return "";
  return fmt::format(
      "{} in '{}'",
      excerpt(node.kind == NodeKind::Function ? python::calleeOfTarget(node.target) : node.target),
      node.name);
}

[[noreturn]] void refuse(const std::string& what) {
  throw Unsupported(what + " could load code or touch files")
      .withHint("if you trust the author of this file, pass --trust");
}

void requireSafeConstant(const Arg& arg) {
  if (arg.kind() == Arg::Kind::Name && !isSafeConstant(arg.text()))
    refuse("the constant " + excerpt(arg.text()));
}

void requireSafeGraph(const Graph& graph, const Context& context) {
  for (const Node& node : graph.nodes()) {
    if (const std::string hazard = hazardOf(node, context); !hazard.empty()) refuse(hazard);
    node.visitArgs([&](const Arg& arg) {
      requireSafeConstant(arg);
      if (arg.body()) requireSafeGraph(*arg.body(), context);
    });
    const std::function<void(const Type&)> checkLiteral = [&](const Type& type) {
      if (type.isList()) {
        std::ranges::for_each(type.items(), checkLiteral);
      } else if (!type.isTensor() && !type.isInteger() && !type.isUnknown() &&
                 !type.isRuntimeNumber()) {
        type.constant().visit(requireSafeConstant);
      }
    };
    if (node.input) checkLiteral(node.input->type);
  }
  graph.result().visit(requireSafeConstant);
}

void requireSafeLayer(const std::string& path, const Layer& layer) {
  std::string_view family = layer.type;
  if (family.ends_with("1d") || family.ends_with("2d") || family.ends_with("3d"))
    family.remove_suffix(2);
  if (!listed(kLayerFamilies, family) || !isPlainPath(path))
    refuse("the layer " + excerpt(layer.type));
  for (const Arg& arg : layer.args) arg.visit(requireSafeConstant);
  for (const Keyword& keyword : layer.keywords) {
    if (!isIdentifier(keyword.name)) refuse("the keyword " + excerpt(keyword.name));
    keyword.value.visit(requireSafeConstant);
  }
}

bool isSafeSetting(std::string_view name, const Arg& value) {
  const auto module = std::ranges::find_if(
      kConfigModules, [&](std::string_view prefix) { return name.starts_with(prefix); });
  // pith's own settings only name rewrites and stages.
  if (name.starts_with("pith.") && isPlainName(name.substr(5)))
    return value.kind() == Arg::Kind::String || value.kind() == Arg::Kind::Number;
  if (isProcessState(name) || isCompileOption(name)) {
    return value.kind() == Arg::Kind::None || value.kind() == Arg::Kind::Number ||
           value.kind() == Arg::Kind::DType ||
           (value.kind() == Arg::Kind::String && isPlainText(value.text()));
  }
  if (module == std::end(kConfigModules) && contains(name, ".")) return false;
  if (module != std::end(kConfigModules)) name.remove_prefix(module->size());
  const std::vector<std::string_view> parts = split(name, '.');
  if (parts.size() > 2 || !std::ranges::all_of(parts, isPlainName)) return false;
  // The modules that a config module imports can be reached through it.
  if (parts.size() == 2 && listed(" os sys torch ", parts[0])) return false;

  const bool naming = hasWordFrom(kNamingWords, name) && name != "_cache_config_ignore_prefix";
  const bool switchesOn = listed(kWritingSwitches, name) || hasWordFrom(" remote ", name);
  bool safe = true;
  value.visit([&](const Arg& part) {
    if (part.kind() == Arg::Kind::String)
      safe &= part.text().empty() || (!naming && !switchesOn && isPlainText(part.text()));
    if (part.kind() == Arg::Kind::Number) safe &= !switchesOn || !part.number().truth();
    safe &= part.kind() != Arg::Kind::Name && !part.isValue() && part.kind() != Arg::Kind::Subgraph;
  });
  return safe;
}

bool isSafeVariableName(std::string_view name) {
  if (listed(kOtherVariables, name)) return true;
  constexpr std::string_view kPrefixes[] = {"TORCH",  "PYTORCH", "INDUCTOR", "DYNAMO",
                                            "TRITON", "AOT",     "_TORCH"};
  const auto prefix = std::ranges::find_if(
      kPrefixes, [&](std::string_view start) { return name.starts_with(start); });
  return prefix != std::end(kPrefixes) && isIdentifier(name) && !listed(kWritingSwitches, name) &&
         !hasWordFrom(kNamingWords, name.substr(prefix->size()));
}

}  // namespace

bool isSafeFunction(std::string_view target) {
  if (!isPythonFunction(target))
    return isSafeOp(target.starts_with("torch.ops.") ? target.substr(10) : target);
  if (listed(kOtherFunctions, target) || python::operatorOfTarget(target)) return true;
  const size_t dot = target.rfind('.');
  const std::string_view name = target.substr(dot + 1);
  // Capitals mark classes, whose constructors do all sorts of things.
  return listed(kTensorModules, target.substr(0, dot)) && name == lowerCase(name) &&
         isSafeName(name) && name != "storage";
}

bool isSafeVariable(std::string_view name, std::string_view value) {
  // A list of architectures or of logs may have blanks in it.
  return isSafeVariableName(name) && std::ranges::all_of(split(value, ' '), isPlainText);
}

Context withoutUnsafeParts(Context context, std::vector<std::string>& notes) {
  std::vector<std::string> dropped;
  const auto drops = [&](const std::string& name, bool safe) {
    if (!safe) dropped.push_back(excerpt(name));
    return !safe;
  };
  std::erase_if(context.settings, [&](const auto& entry) {
    return drops(entry.first, isSafeSetting(entry.first, entry.second));
  });
  std::erase_if(context.environment, [&](const auto& entry) {
    return drops(entry.first, isSafeVariable(entry.first, entry.second));
  });
  if (!dropped.empty()) {
    notes.push_back("left out because they could load code or touch files (--trust keeps them): " +
                    join(dropped, ", "));
  }
  return context;
}

void requireSafeToRun(const Case& subject) {
  const Context& context = subject.context();
  for (const auto& [name, value] : context.settings)
    if (!isSafeSetting(name, value)) refuse("the setting " + excerpt(name));
  for (const auto& [name, value] : context.environment)
    if (!isSafeVariable(name, value)) refuse("the variable " + excerpt(name));
  for (const auto& [path, layer] : context.layers) requireSafeLayer(path, layer);
  for (const Case& call : splitCalls(subject)) requireSafeGraph(call.graph(), context);
}

}  // namespace pith::inline core
