#include "core/compare/signature.h"

#include <gtest/gtest.h>

namespace pith {
namespace {

TEST(Mask, HidesWhatChangesAsAGraphShrinks) {
  EXPECT_EQ(maskMessage("((3, 8192), (24576,))"), maskMessage("((4,), (2, 2))"));
  EXPECT_EQ(maskMessage("(((2*s3 + 9)//s3))*Max(1, u0)**2 > 25"), maskMessage("s1 > 4"));
  EXPECT_EQ(maskMessage("'buf157'"), maskMessage("'buf1'"));
  EXPECT_EQ(maskMessage("name 'arg12_1' at 0x7f3a, off by -1.5e-07"), "name 'argN' at N, off by N");
  EXPECT_EQ(maskMessage("cannot open /tmp/ab/cd12.so: gone\nmore"), "cannot open PATH: gone");
}

TEST(Mask, KeepsWhatTellsBugsApart) {
  EXPECT_NE(maskMessage("expected 3 inputs"), maskMessage("expected 3 outputs"));
  EXPECT_EQ(maskMessage("s0//2 and/or more"), "N and/or more");
  EXPECT_NE(maskMessage("s0 > 2"), maskMessage("s0 < 2"));
}

TEST(Signature, MemorySignalsAreOneClass) {
  EXPECT_TRUE(signalSignature("SIGSEGV", "run").matches(signalSignature("SIGABRT", "")));
  EXPECT_FALSE(signalSignature("SIGSEGV", "run").matches(signalSignature("SIGFPE", "run")));
  EXPECT_FALSE(signalSignature("SIGSEGV", "run").matches(signalSignature("SIGSEGV", "lower")));
}

}  // namespace
}  // namespace pith
