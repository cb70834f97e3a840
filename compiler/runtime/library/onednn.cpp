#include "compiler/runtime/library/onednn.h"

#include <algorithm>
#include <oneapi/dnnl/dnnl.hpp>

#include "compiler/runtime/arena.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

using Descriptor = dnnl::memory::desc;
using Tag = dnnl::memory::format_tag;
constexpr auto kFloat = dnnl::memory::data_type::f32;
constexpr auto kDirect = dnnl::algorithm::convolution_direct;

const dnnl::engine& engine() {
  static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
  return cpu;
}

Descriptor describeLayout(const Layout& layout) {
  return {layout.sizes, layout.dtype == DType::BF16 ? dnnl::memory::data_type::bf16 : kFloat,
          layout.strides};
}

Descriptor laidOutAs(const Descriptor& like, Tag tag) {
  return {like.dims(), like.data_type(), tag};
}

dnnl::primitive_attr withOurScratch() {
  dnnl::primitive_attr attributes;
  attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
  return attributes;
}

int64_t channelAxisOf(const LibraryProblem& problem) {
  return problem.op == LibraryOp::Matmul ? 2 : 1;
}

// `result` has its channels along axis 1.
dnnl::primitive_attr withEpilogue(const std::vector<EpilogueStep>& steps,
                                  const Descriptor& result) {
  using Op = EpilogueStep::Op;
  using dnnl::algorithm;
  dnnl::memory::dims channels(result.dims().size(), 1);
  channels[1] = result.dims()[1];
  dnnl::post_ops added;
  for (const EpilogueStep& step : steps) {
    const auto number = static_cast<float>(step.number);
    if (step.readsTensor()) {
      added.append_binary(step.op == Op::Add        ? algorithm::binary_add
                          : step.op == Op::Subtract ? algorithm::binary_sub
                                                    : algorithm::binary_mul,
                          step.operand == EpilogueStep::Operand::PerElement
                              ? result
                              : Descriptor(channels, kFloat, contiguousStrides(channels)));
    } else if (step.op == Op::LeakyRelu) {
      added.append_eltwise(1, algorithm::eltwise_relu, number, 0);
    } else if (step.op == Op::Multiply) {
      // Only a negative zero leaves the sign of a zero product alone.
      added.append_eltwise(1, algorithm::eltwise_linear, number, -0.0F);
    } else {
      added.append_eltwise(1, algorithm::eltwise_linear, 1, step.op == Op::Add ? number : -number);
    }
  }
  dnnl::primitive_attr attributes = withOurScratch();
  attributes.set_post_ops(added);
  return attributes;
}

bool isSlow(const dnnl::primitive_desc& chosen) {
  const std::string_view kind = chosen.impl_info_str();
  return kind.starts_with("ref") || kind.find("gemm:") != std::string_view::npos;
}

// oneDNN 2.6 gives all the steps of one algorithm the numbers of the first.
bool libraryTakes(const std::vector<EpilogueStep>& steps) {
  const auto leaky = std::ranges::count(steps, EpilogueStep::Op::LeakyRelu, &EpilogueStep::op);
  const auto linear = std::ranges::count(steps, false, &EpilogueStep::readsTensor) - leaky;
  return !steps.empty() && leaky <= 1 && linear <= 1;
}

// An epilogue may cost the fast code, which would lose more than it saves.
bool isSameCode(const dnnl::primitive_desc& a, const dnnl::primitive_desc& b) {
  return std::string_view(a.impl_info_str()) == b.impl_info_str();
}

LibraryRoutine withEpilogueApart(LibraryRoutine routine, const LibraryProblem& problem) {
  if (problem.epilogue.empty()) return routine;
  routine.run = [run = routine.run, problem, count = elementCount(problem.result.sizes)](
                    const LibraryArguments& data, std::byte* workspace) {
    run(data, workspace);
    applyEpilogue(problem.epilogue, data.epilogueOperands,
                  std::span(static_cast<float*>(data.result), count),
                  problem.result.sizes[channelAxisOf(problem)]);
  };
  return routine;
}

// One argument of a primitive, which may want it in a blocked layout of its own.
struct Port {
  int role;
  Descriptor ours;
  Descriptor theirs;
};

// A primitive with its reorders. All that a run needs is made once, so that small calls are cheap.
class Routine {
 public:
  Routine(const dnnl::primitive_desc& chosen, const std::array<Port, 3>& ports,
          const Descriptor& bias)
      : primitive_(chosen),
        scratch_(chosen.scratchpad_desc(), engine(), nullptr),
        workspaceBytes_(inWholeLines(static_cast<int64_t>(chosen.scratchpad_desc().get_size()))) {
    arguments_.push_back({DNNL_ARG_SCRATCHPAD, scratch_.get()});
    if (!bias.is_zero()) {
      bias_ = dnnl::memory(bias, engine(), nullptr);
      arguments_.push_back({DNNL_ARG_BIAS, bias_.get()});
    }
    // The attributes own the list.
    const dnnl::primitive_attr attributes = chosen.get_primitive_attr();
    const dnnl::post_ops epilogue = attributes.get_post_ops();
    for (int i = 0; i < epilogue.len(); ++i) {
      if (epilogue.kind(i) != dnnl::primitive::kind::binary) continue;
      const int role = DNNL_ARG_ATTR_MULTIPLE_POST_OP(i) | DNNL_ARG_SRC_1;
      dnnl::algorithm algorithm{};
      Descriptor operand;
      epilogue.get_params_binary(i, algorithm, operand);
      epilogueOperands_.emplace_back(operand, engine(), nullptr);
      arguments_.push_back({role, epilogueOperands_.back().get()});
    }
    for (size_t i = 0; i < ports.size(); ++i) {
      Link& link = links_[i];
      link.theirs = link.ours = dnnl::memory(ports[i].ours, engine(), nullptr);
      if (ports[i].ours != ports[i].theirs) {
        link.theirs = dnnl::memory(ports[i].theirs, engine(), nullptr);
        link.reorder = i == kResult ? dnnl::reorder(link.theirs, link.ours)
                                    : dnnl::reorder(link.ours, link.theirs);
        link.offset = workspaceBytes_;
        workspaceBytes_ += inWholeLines(static_cast<int64_t>(ports[i].theirs.get_size()));
      }
      arguments_.push_back({ports[i].role, link.theirs.get()});
    }
  }

  void operator()(const LibraryArguments& data, std::byte* workspace) {
    scratch_.set_data_handle(workspace);
    if (bias_) bias_.set_data_handle(data.bias);
    for (size_t i = 0; i < epilogueOperands_.size(); ++i)
      epilogueOperands_[i].set_data_handle(data.epilogueOperands[i]);
    const std::array addresses = {data.left, data.right, data.result};
    for (size_t i = 0; i < links_.size(); ++i) {
      Link& link = links_[i];
      link.ours.set_data_handle(addresses[i]);
      if (!link.reorder) continue;
      link.theirs.set_data_handle(workspace + link.offset);
      if (i != kResult) link.reorder.execute(stream_, link.ours, link.theirs);
    }
    dnnl::error::wrap_c_api(
        dnnl_primitive_execute(primitive_.get(), stream_.get(), static_cast<int>(arguments_.size()),
                               arguments_.data()),
        "oneDNN could not run a primitive");
    if (Link& result = links_[kResult]; result.reorder)
      result.reorder.execute(stream_, result.theirs, result.ours);
    stream_.wait();
  }

  LibraryRoutine finish() const { return {*this, workspaceBytes_}; }

 private:
  static constexpr size_t kResult = 2;

  struct Link {
    dnnl::memory ours;
    dnnl::memory theirs;
    dnnl::reorder reorder;
    int64_t offset = 0;
  };

  dnnl::primitive primitive_;
  dnnl::stream stream_{engine()};
  dnnl::memory scratch_;
  dnnl::memory bias_;
  std::vector<dnnl::memory> epilogueOperands_;
  int64_t workspaceBytes_;
  std::array<Link, 3> links_;
  std::vector<dnnl_exec_arg_t> arguments_;
};

// oneDNN wants groups as an axis of the weights.
Layout groupedWeights(Layout layout, int64_t groups) {
  if (groups == 1) return layout;
  layout.sizes[0] /= groups;
  layout.strides.insert(layout.strides.begin(), layout.sizes[0] * layout.strides[0]);
  layout.sizes.insert(layout.sizes.begin(), groups);
  return layout;
}

struct Images {
  Descriptor input;
  Descriptor weight;
  Descriptor output;
};

// `tag` is the layout that the primitive is to use for the input and the output.
dnnl::primitive_desc chooseConvolution(const LibraryProblem& problem, const Images& ours,
                                       const Descriptor& bias, const Shape& after, Tag tag,
                                       bool hasEpilogue = false) {
  const ConvolutionGeometry& geometry = problem.geometry;
  Shape gaps = geometry.dilation;
  for (int64_t& gap : gaps) --gap;
  const Descriptor input = laidOutAs(ours.input, tag);
  const Descriptor weight = laidOutAs(ours.weight, Tag::any);
  const Descriptor output = laidOutAs(ours.output, tag);
  const bool isForward = problem.op == LibraryOp::Convolution;
  const dnnl::convolution_forward::primitive_desc forward(
      {isForward ? dnnl::prop_kind::forward_inference : dnnl::prop_kind::forward_training, kDirect,
       input, weight, bias, output, geometry.stride, gaps, geometry.padding, after},
      hasEpilogue ? withEpilogue(problem.epilogue, output) : withOurScratch(), engine());
  if (isForward) return forward;
  if (problem.op == LibraryOp::ConvolutionInputGrad) {
    return dnnl::convolution_backward_data::primitive_desc(
        {kDirect, input, weight, output, geometry.stride, gaps, geometry.padding, after},
        withOurScratch(), engine(), forward);
  }
  return dnnl::convolution_backward_weights::primitive_desc(
      {kDirect, input, weight, output, geometry.stride, gaps, geometry.padding, after},
      withOurScratch(), engine(), forward);
}

}  // namespace

bool libraryTakesBfloat16() {
  constexpr auto kNeeded = static_cast<unsigned>(dnnl::cpu_isa::avx512_core_bf16);
  return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & kNeeded) == kNeeded;
}

LibraryRoutine oneDnnMatmul(const LibraryProblem& problem) {
  // oneDNN takes axis 1 for the channels of an epilogue, so such a product has no batch axis.
  const auto describeMatrices = [&](Layout layout) {
    if (!problem.epilogue.empty())
      for (Shape* shape : {&layout.sizes, &layout.strides}) shape->erase(shape->begin());
    return describeLayout(layout);
  };
  const Descriptor left = describeMatrices(asMatrices(problem.left));
  const Descriptor right = describeMatrices(asMatrices(problem.right));
  const Descriptor result = describeMatrices(problem.result);
  const Shape row = {1, 1, problem.result.sizes[2]};
  const Descriptor bias =
      problem.hasBias ? describeMatrices({DType::F32, row, contiguousStrides(row)}) : Descriptor();
  const auto choose = [&](const dnnl::primitive_attr& attributes) {
    return dnnl::matmul::primitive_desc({left, right, bias, result}, attributes, engine());
  };
  const auto routineOf = [&](const dnnl::primitive_desc& chosen) {
    return Routine(chosen,
                   {{{DNNL_ARG_SRC, left, left},
                     {DNNL_ARG_WEIGHTS, right, right},
                     {DNNL_ARG_DST, result, result}}},
                   bias)
        .finish();
  };
  const dnnl::primitive_desc plain = choose(withOurScratch());
  if (libraryTakes(problem.epilogue)) {
    const dnnl::primitive_desc fused = choose(withEpilogue(problem.epilogue, result));
    if (isSameCode(fused, plain)) return routineOf(fused);
  }
  return withEpilogueApart(routineOf(plain), problem);
}

LibraryRoutine oneDnnConvolution(const LibraryProblem& problem, const Shape& after) {
  const bool isForward = problem.op == LibraryOp::Convolution;
  const bool givesWeight = problem.op == LibraryOp::ConvolutionWeightGrad;
  const Layout& input = isForward ? problem.left : givesWeight ? problem.right : problem.result;
  const Layout& weight = givesWeight ? problem.result : problem.right;
  const Layout& output = isForward ? problem.result : problem.left;
  const Images ours{
      describeLayout(withPlainUnitStrides(input)),
      describeLayout(withPlainUnitStrides(groupedWeights(weight, problem.geometry.groups))),
      describeLayout(withPlainUnitStrides(output))};
  const Descriptor bias =
      problem.hasBias ? Descriptor({output.sizes[1]}, kFloat, Tag::a) : Descriptor();

  constexpr Tag kChannelsLast[] = {Tag::nwc, Tag::nhwc, Tag::ndhwc};
  const bool isChannelsLast = input.strides[1] == 1 || output.strides[1] == 1;
  const Tag tag = isChannelsLast ? kChannelsLast[input.sizes.size() - 3] : Tag::any;
  dnnl::primitive_desc chosen = chooseConvolution(problem, ours, bias, after, tag);
  bool isFused = false;
  if (isChannelsLast && isSlow(chosen)) {
    // Its own layouts have fast code for more shapes, which is then worth the reorders.
    chosen = chooseConvolution(problem, ours, bias, after, Tag::any);
  } else if (libraryTakes(problem.epilogue)) {
    const dnnl::primitive_desc fused = chooseConvolution(problem, ours, bias, after, tag, true);
    isFused = isChannelsLast && isSameCode(fused, chosen);
    if (isFused) chosen = fused;
  }

  const auto port = [&](int role, const Descriptor& layout) {
    return Port{role, layout, chosen.query_md(dnnl::query::exec_arg_md, role)};
  };
  const Port source = port(isForward || givesWeight ? DNNL_ARG_SRC : DNNL_ARG_DIFF_SRC, ours.input);
  const Port weights = port(givesWeight ? DNNL_ARG_DIFF_WEIGHTS : DNNL_ARG_WEIGHTS, ours.weight);
  const Port target = port(isForward ? DNNL_ARG_DST : DNNL_ARG_DIFF_DST, ours.output);
  const LibraryRoutine routine = Routine(chosen,
                                         isForward     ? std::array{source, weights, target}
                                         : givesWeight ? std::array{target, source, weights}
                                                       : std::array{target, weights, source},
                                         bias)
                                     .finish();
  return isFused ? routine : withEpilogueApart(routine, problem);
}

void multiplyBlock(int64_t rows, const float* left, const Layout& leftLayout, const float* right,
                   const Layout& rightLayout, float* result) {
  const auto order = [](const Layout& matrices) { return isByRows(matrices) ? 'N' : 'T'; };
  const int64_t columns = rightLayout.sizes[2];
  const dnnl::status status = dnnl::sgemm(order(leftLayout), order(rightLayout), rows, columns,
                                          leftLayout.sizes[2], 1, left, leadingStride(leftLayout),
                                          right, leadingStride(rightLayout), 0, result, columns);
  CHECK(status == dnnl::status::success);
}

}  // namespace pith::compiler
