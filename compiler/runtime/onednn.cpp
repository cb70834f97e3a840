#include "compiler/runtime/onednn.h"

#include <algorithm>
#include <oneapi/dnnl/dnnl.hpp>

#include "compiler/runtime/arena.h"
#include "core/support/error.h"

namespace pith {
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
                                       const Descriptor& bias, const Shape& after, Tag tag) {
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
      withOurScratch(), engine());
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
  const Descriptor left = describeLayout(asMatrices(problem.left));
  const Descriptor right = describeLayout(asMatrices(problem.right));
  const Descriptor result = describeLayout(problem.result);
  const Descriptor bias = problem.hasBias
                              ? Descriptor({1, 1, problem.result.sizes[2]}, kFloat, Tag::abc)
                              : Descriptor();
  return Routine(
             dnnl::matmul::primitive_desc({left, right, bias, result}, withOurScratch(), engine()),
             {{{DNNL_ARG_SRC, left, left},
               {DNNL_ARG_WEIGHTS, right, right},
               {DNNL_ARG_DST, result, result}}},
             bias)
      .finish();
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
  dnnl::primitive_desc chosen =
      chooseConvolution(problem, ours, bias, after,
                        isChannelsLast ? kChannelsLast[input.sizes.size() - 3] : Tag::any);
  // Its own layouts have fast code for more shapes, which is then worth the reorders.
  const std::string_view kind = chosen.impl_info_str();
  if (isChannelsLast && (kind.starts_with("ref") || kind.find("gemm:") != std::string_view::npos))
    chosen = chooseConvolution(problem, ours, bias, after, Tag::any);

  const auto port = [&](int role, const Descriptor& layout) {
    return Port{role, layout, chosen.query_md(dnnl::query::exec_arg_md, role)};
  };
  const Port source = port(isForward || givesWeight ? DNNL_ARG_SRC : DNNL_ARG_DIFF_SRC, ours.input);
  const Port weights = port(givesWeight ? DNNL_ARG_DIFF_WEIGHTS : DNNL_ARG_WEIGHTS, ours.weight);
  const Port target = port(isForward ? DNNL_ARG_DST : DNNL_ARG_DIFF_DST, ours.output);
  return Routine(chosen,
                 isForward     ? std::array{source, weights, target}
                 : givesWeight ? std::array{target, source, weights}
                               : std::array{target, weights, source},
                 bias)
      .finish();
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

}  // namespace pith
