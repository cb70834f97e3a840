// The windows of an image as the columns of a matrix, and back.
#include <functional>

#include "core/ops/families/families.h"
#include "core/ops/families/movement/sliding.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

// The sizes of the columns of an image, [..., channels, height, width].
Sizes columnSizes(const Infer& in, const Sizes& image) {
  in.require(image.size() == 3 || image.size() == 4, "the tensor has the wrong rank");
  const Window window = geometryOf(in, 2);
  Sizes sizes(image.begin(), image.end() - 2);
  sizes.back() = sizes.back() * elementCount(window.kernel);
  sizes.push_back(placesAlong(in, window, 0, image.end()[-2]) *
                  placesAlong(in, window, 1, image.back()));
  return sizes;
}

// Calls visit(position in the image, position in the columns) outside the padding.
void forEachColumnElement(const Args& args, const Shape& image,
                          const std::function<void(int64_t, int64_t)>& visit) {
  Window window = geometryOf(args, 2);
  window.input = {image.end() - 2, image.end()};
  for (const int64_t i : {0, 1})
    window.output.push_back(placesAlong(Infer(args), window, i, window.input[i]).hint());
  const std::vector<Positions> taps = tapsOf(window);
  const int64_t area = elementCount(window.input);
  int64_t cell = 0;
  for (int64_t start = 0; start < elementCount(image); start += area) {
    for (const Positions& tap : taps) {
      for (const int64_t position : tap) {
        if (position != kPadding) visit(start + position, cell);
        ++cell;
      }
    }
  }
}

}  // namespace

std::vector<OpDef> columnOps() {
  const std::string window =
      "int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor";
  std::vector<OpDef> ops;
  ops.push_back({
      .signature = "aten.im2col.default(Tensor self, " + window,
      .infer =
          [](Infer& in) {
            return TensorType{in.tensor("self").dtype, columnSizes(in, in.tensor("self").sizes)};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const std::vector<Complex> image = load<Complex>(args.tensor("self"));
        std::vector<Complex> columns(out.count());
        forEachColumnElement(args, args.tensor("self").sizes(),
                             [&](int64_t pixel, int64_t cell) { columns[cell] = image[pixel]; });
        store(out, columns);
      }),
      .samples = {"f32[2,2,5,4], [2,3], [2,1], [1,0], [2,1]"},
  });
  ops.push_back({
      .signature = "aten.col2im.default(Tensor self, SymInt[2] output_size, " + window,
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.require(self.rank() >= 2 && in.sizes("output_size").size() == 2,
                       "the tensor or 'output_size' has the wrong rank");
            Sizes image(self.sizes.begin(), self.sizes.end() - 1);
            image.back() = floorDiv(image.back(), elementCount(geometryOf(in, 2).kernel));
            for (const Expr& size : in.newSizes("output_size")) image.push_back(size);
            in.requireSameSizes(self.sizes, columnSizes(in, image));
            return TensorType{self.dtype, image};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const std::vector<Complex> columns = load<Complex>(args.tensor("self"));
        std::vector<Complex> image(out.count());
        forEachColumnElement(args, out.sizes(),
                             [&](int64_t pixel, int64_t cell) { image[pixel] += columns[cell]; });
        store(out, image);
      }),
      .samples = {"f32[2,12,6], [5,4], [2,3], [2,1], [1,0], [2,1]"},
  });
  return ops;
}

}  // namespace pith::inline core
