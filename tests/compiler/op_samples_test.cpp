#include "core/samples/op_samples.h"

#include "compiler/graph/lower/decompose.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

TEST(Compiler, EveryOpSampleAgreesWithTheReference) {
  for (const Sample& sample : opSamples()) {
    EXPECT_TRUE(uncompilableTargets(sample.content.graph()).empty()) << sample.name;
    try {
      EXPECT_TRUE(compilesRight(sample.content, 0)) << sample.name;
      EXPECT_TRUE(interpretsRight(sample.content)) << sample.name;
    } catch (const std::exception& error) {
      ADD_FAILURE() << sample.name << ": " << error.what();
    }
  }
}

}  // namespace
}  // namespace pith::compiler
