#include "core/compare/signature.h"

#include <gtest/gtest.h>

#include "core/compare/traceback.h"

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

constexpr const char* kFrames = R"(Traceback (most recent call last):
  File "repro.py", line 9, in <module>
    main()
  File "/env/torch/_inductor/compile_fx.py", line 1, in compile_fx_inner
    step()
  File "/env/torch/_inductor/scheduler.py", line 2, in fuse_nodes
    step()
    ^^^^^^
  File "/env/sympy/core.py", line 3, in helper
    step()
)";

Signature signatureAfter(const std::string& ending) {
  return signatureOf(*parseTraceback(kFrames + ending));
}

TEST(Traceback, NamesTheInnermostFrameOfTheCompiler) {
  EXPECT_EQ(signatureAfter("KeyError: 'buf7'\n").text(),
            "[schedule] KeyError at _inductor/scheduler.py:fuse_nodes: 'bufN'");
}

TEST(Traceback, WrappersDoNotChangeTheSignature) {
  const Signature plain = signatureAfter("KeyError: 'buf7'\n");
  EXPECT_EQ(signatureAfter("torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:\n"
                           "KeyError: 'buf2'\n\nSome advice\n"),
            plain);
  EXPECT_EQ(
      signatureAfter("torch._inductor.exc.InductorError: LoweringException: KeyError: 'buf1'\n"),
      plain);
}

TEST(Traceback, OutputAfterABareExceptionIsNotItsMessage) {
  EXPECT_EQ(signatureAfter("AssertionError\nshutting down\n"), signatureAfter("AssertionError\n"));
  EXPECT_EQ(signatureAfter("torch._inductor.exc.InductorError: AssertionError: \n\nSome advice\n"),
            signatureAfter("AssertionError\n"));
}

TEST(Traceback, ACompileErrorIsKnownByTheCompilersFirstError) {
  EXPECT_EQ(signatureAfter("torch._inductor.exc.CppCompileError: C++ compile error\n\nOutput:\n"
                           "/tmp/a/b.cpp:3:4: error: 'tmp2' was not declared\n")
                .message,
            "'tmpN' was not declared");
}

TEST(Traceback, OtherOutputHasNone) { EXPECT_FALSE(parseTraceback("ValueError: no traceback\n")); }

}  // namespace
}  // namespace pith
