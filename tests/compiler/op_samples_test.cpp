#include "tests/support/op_samples.h"

#include "compiler/graph/decompose.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith {
namespace {

TEST(Compiler, EveryOpSampleAgreesWithTheReference) {
  size_t refused = 0;
  const std::vector<Sample> samples = opSamples();
  for (const Sample& sample : samples) {
    EXPECT_TRUE(uncompilableTargets(sample.content.graph()).empty()) << sample.name;
    try {
      EXPECT_TRUE(compilesRight(sample.content, 0)) << sample.name;
    } catch (const Unsupported&) {
      ++refused;  // Some dtypes and data-dependent sizes, each with a message.
    } catch (const std::exception& error) {
      ADD_FAILURE() << sample.name << ": " << error.what();
    }
  }
  EXPECT_LT(refused, samples.size() / 8);
}

}  // namespace
}  // namespace pith
