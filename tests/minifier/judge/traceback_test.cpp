#include <gtest/gtest.h>

#include "minifier/toolchains/torch/errors.h"

namespace pith::minifier {
namespace {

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
}  // namespace pith::minifier
