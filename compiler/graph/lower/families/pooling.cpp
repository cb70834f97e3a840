// Pooling, and windows as columns.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

// A domain with the axes of the pooled tensor and then one for each axis of a window.
struct Windows {
  Sizes domain;
  IndexMap map;  // To the image. Its conditions fail in the padding.
  std::vector<int64_t> inner;
  Expr place = 0;    // Row-major within the image's plane.
  Expr divisor = 1;  // Of a mean; it depends only on the pooled position.

  Val spread(Val pooled) const {
    Sizes targets = coordinates(domain);
    targets.resize(pooled.rank());
    return reindex(pooled, domain, targets);
  }
};

struct Sliding {
  int64_t kernel;
  int64_t stride;
  int64_t padding;
  int64_t dilation;
};

Sliding slidingOf(const Call& call, int64_t axes, int64_t i) {
  const int64_t kernel = call.integers("kernel_size", axes)[i];
  return {kernel, call.sizes("stride").empty() ? kernel : call.integers("stride", axes)[i],
          call.integers("padding", axes)[i],
          call.has("dilation") ? call.integers("dilation", axes)[i] : 1};
}

Windows windowsOf(const Call& call, const Sizes& image, const Sizes& pooled, int64_t axes) {
  const int64_t rank = std::ssize(pooled);
  Windows windows{pooled, {coordinates(pooled)}, axisRange(rank, axes)};
  for (int64_t axis = rank - axes; axis < rank; ++axis) {
    const Expr& size = image[axis];
    Expr& position = windows.map.targets[axis];
    Expr start;
    Expr end;
    int64_t step = 1;
    if (call.has("kernel_size")) {
      const Sliding sliding = slidingOf(call, axes, axis - rank + axes);
      windows.domain.emplace_back(sliding.kernel);
      step = sliding.dilation;
      start = position * sliding.stride - sliding.padding;
      end = size;
      const int64_t margin = call.flag("count_include_pad") ? sliding.padding : 0;
      windows.divisor = windows.divisor *
                        (minimum(start + sliding.kernel, size + margin) - maximum(start, -margin));
    } else {
      const bool divides = call.constraints().equal(mod(size, pooled[axis]), 0);
      windows.domain.push_back(floorDiv(size, pooled[axis]) + (divides ? 0 : 2));
      start = divides ? position * windows.domain.back() : floorDiv(position * size, pooled[axis]);
      end = divides ? start + windows.domain.back() : ceilDiv((position + 1) * size, pooled[axis]);
      windows.divisor = windows.divisor * (end - start);
    }
    position = start + coordinates(windows.domain).back() * step;
    windows.map.conditions.insert(windows.map.conditions.end(), {position, end - 1 - position});
    windows.place = windows.place * size + position;
  }
  if (call.has("divisor_override")) windows.divisor = call.size("divisor_override");
  return windows;
}

Val divisorLike(Val pooled, const Windows& windows) {
  return convert(pooled.builder->index(pooled.sizes(), windows.divisor), pooled.dtype());
}

Lowering meanPool(int64_t axes) {
  return [=](Call& call) {
    const Val self = working(call, "self");
    const Windows windows = windowsOf(call, self.sizes(), call.result().sizes, axes);
    const Val sums = reduce(gather(self, windows.domain, windows.map, {}), Fn::Add, windows.inner);
    return sums / divisorLike(sums, windows);
  };
}

Val zerosOfResult(const Call& call, Val like) {
  return call.builder().constant(like.dtype(), 0, call.result().sizes);
}

Lowering meanPoolGradient(int64_t axes) {
  return [=](Call& call) {
    const Val grad = working(call, "grad_output");
    const Windows windows = windowsOf(call, call.result().sizes, grad.sizes(), axes);
    return scatter(zerosOfResult(call, grad), windows.spread(grad / divisorLike(grad, windows)),
                   windows.map, {}, Fn::Add);
  };
}

enum class Places : uint8_t { InPlane, InWindow };

Lowered maxPool(const Call& call, int64_t axes, Places places) {
  const Val self = working(call, "self");
  const Type& result = call.resultType();
  const Windows windows = windowsOf(
      call, self.sizes(), (result.isList() ? result.items()[0] : result).tensor().sizes, axes);
  const Val x = gather(self, windows.domain, windows.map, {}, identityOf(Fn::Max, self.dtype()));
  const Val top = reduce(x, Fn::Max, windows.inner);
  if (!result.isList()) return top;

  Builder& builder = call.builder();
  const Val inside = gather(builder.constant(DType::Bool, true, self.sizes()), windows.domain,
                            windows.map, {}, false);
  const Val place = places == Places::InPlane
                        ? builder.index(windows.domain, windows.place)
                        : positions(builder, {windows.domain.end() - axes, windows.domain.end()});
  const Val first = reduce(select(inside & equal(x, windows.spread(top)), place, INT64_MAX),
                           Fn::Min, windows.inner);
  const Val lastNan = reduce(select(isNan(x), place, 0), Fn::Max, windows.inner);
  return std::vector<Lowered>{top, select(isNan(top), lastNan, first)};
}

Lowering maxPoolOver(int64_t axes) {
  return [=](Call& call) { return maxPool(call, axes, Places::InPlane); };
}

Lowering maxPoolGradient(int64_t axes) {
  return [=](Call& call) {
    const auto planes = [&](Val value) {
      const Sizes sizes = value.sizes();
      return reshape(value, {product({sizes.begin(), sizes.end() - axes}),
                             product({sizes.end() - axes, sizes.end()})});
    };
    const Val grad = working(call, "grad_output");
    return reshape(putAlong(planes(zerosOfResult(call, grad)), 1, planes(call.tensor("indices")),
                            planes(grad), Fn::Add),
                   call.result().sizes);
  };
}

Lowered offsetsToIndices(Call& call) {
  const bool hasOnlyWidths = call.has("kernel_width");
  const int64_t axes = hasOnlyWidths ? 2 : std::ssize(call.sizes("kernel_size"));
  Val offsets = working(call, "self");
  Val indices = constantLike(offsets, 0);
  Expr step = 1;
  for (int64_t i = axes - 1; i >= 0; --i) {
    const Val kernel = constantLike(
        offsets, hasOnlyWidths ? call.integer("kernel_width") : call.integers("kernel_size")[i]);
    const Val within = i == 0 ? offsets : apply(Fn::Rem, {offsets, kernel});
    const Val start =
        coordinateAlong(offsets, offsets.rank() - axes + i) * call.integers("stride", axes)[i] -
        call.integers("padding", axes)[i];
    indices = indices +
              (start + within * (hasOnlyWidths ? int64_t{1} : call.integers("dilation", axes)[i])) *
                  numberLike(start, step);
    offsets = offsets / kernel;
    step = step * (hasOnlyWidths ? call.size("input_width") : call.sizes("input_size")[i]);
  }
  return indices;
}

// The windows of an image, and the order of their axes in which they are columns.
std::pair<Windows, std::vector<int64_t>> columnsOf(const Call& call, const Sizes& image) {
  const int64_t first = std::ssize(image) - 2;
  Sizes places = image;
  for (const int64_t i : {0, 1}) {
    const Sliding s = slidingOf(call, 2, i);
    places[first + i] =
        floorDiv(image[first + i] + 2 * s.padding - s.dilation * (s.kernel - 1) - 1, s.stride) + 1;
  }
  std::vector<int64_t> order = axisRange(0, first);
  order.insert(order.end(), {first + 2, first + 3, first, first + 1});
  return {windowsOf(call, image, places, 2), order};
}

Lowered imageToColumns(Call& call) {
  const Val self = call.tensor("self");
  const auto [windows, order] = columnsOf(call, self.sizes());
  return reshape(permute(gather(self, windows.domain, windows.map, {}), order),
                 call.result().sizes);
}

Lowered columnsToImage(Call& call) {
  const Val self = working(call, "self");
  const auto [windows, order] = columnsOf(call, call.result().sizes);
  Sizes sizes;
  for (const int64_t axis : order) sizes.push_back(windows.domain[axis]);
  // Exchanging two pairs of axes is its own inverse.
  return scatter(zerosOfResult(call, self), permute(reshape(self, sizes), order), windows.map, {},
                 Fn::Add);
}

}  // namespace

std::vector<LoweringDef> poolingLowerings() {
  std::vector<LoweringDef> defs = {
      {{"aten.avg_pool1d", "aten.adaptive_avg_pool1d"}, meanPool(1)},
      {{"aten.adaptive_avg_pool2d"}, meanPool(2)},
      {{"prims._low_memory_max_pool_with_offsets", "prims._low_memory_max_pool2d_with_offsets"},
       [](Call& call) {
         return maxPool(call, std::ssize(call.sizes("kernel_size")), Places::InWindow);
       }},
      {{"prims._low_memory_max_pool_offsets_to_indices",
        "prims._low_memory_max_pool2d_offsets_to_indices"},
       offsetsToIndices},
      {{"aten.im2col"}, imageToColumns},
      {{"aten.col2im"}, columnsToImage},
  };
  for (const int64_t axes : {2, 3}) {
    const std::string pool = "_pool" + std::to_string(axes) + "d";
    for (const std::string& name : {"aten.avg" + pool, "aten._adaptive_avg" + pool}) {
      defs.push_back({{name}, meanPool(axes)});
      defs.push_back({{name + "_backward"}, meanPoolGradient(axes)});
    }
    defs.push_back({{"aten.max" + pool}, maxPoolOver(axes)});
    for (const std::string& name :
         {"aten.max" + pool + "_with_indices", "aten.adaptive_max" + pool}) {
      defs.push_back({{name}, maxPoolOver(axes)});
      defs.push_back({{name + "_backward"}, maxPoolGradient(axes)});
    }
  }
  return defs;
}

}  // namespace pith::compiler
