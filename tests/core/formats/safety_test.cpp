#include "core/formats/safety.h"

#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

TEST(Safety, RefusesWhatCouldLoadCodeOrTouchFiles) {
  for (const char* call : {"builtins.os.system('id')",
                           "builtins.eval('1')",
                           "torch.load('f')",
                           "torch.hub.load('a')",
                           "torch.os.system('id')",
                           "torch.from_file('f')",
                           "aten.from_file.default('f')",
                           "torch.ops.load_library('f')",
                           "torch._C._jit_eval('f')",
                           "debugprims.load_tensor.default('f')",
                           "torch.PyTorchFileWriter('f')",
                           "operator.attrgetter('a')",
                           "operator.call(x)",
                           "builtins.getattr(x, '__class__')",
                           "method __reduce_ex__(x, 2)",
                           "method numpy(x)",
                           "method untyped_storage(x)",
                           "method format('{0.a}', x)",
                           "module nowhere(x)",
                           "aten.add.__init__(x)",
                           "higher_order.wrap(torch.load, 'f')",
                           "higher_order.wrap(builtins.getattr, x, 'a')",
                           "attribute '__class__' f32[1]"}) {
    const Case subject = parseCase(std::string("x = input f32[2]\ny = ") + call + "\nreturn y");
    EXPECT_THROW(requireSafeToRun(subject), Unsupported) << call;
    EXPECT_THROW(minifier::writeRepro(subject), Unsupported) << call;
    EXPECT_THROW(minifier::writeStandalone(subject), Unsupported) << call;
  }
  EXPECT_THROW(requireSafeToRun(parseCase("layer m = DataParallel()\nreturn")), Unsupported);
}

TEST(Safety, AllowsOrdinaryGraphs) {
  for (const char* call :
       {"aten.__and__.Tensor(x, x)", "mylib.fused.default(x)", "torch._C._nn.linear(x, x)",
        "aten.clone.default(x, memory_format=torch.contiguous_format)", "method storage_offset(x)",
        "torch.amp.autocast_mode._enter_autocast('cuda')", "aten.numpy_T(x)",
        "torch.nn.attention._backend_from_string('MATH')", "torch._C._autograd._get_data_attr(x)"})
    EXPECT_NO_THROW(
        requireSafeToRun(parseCase(std::string("x = input f32[2]\ny = ") + call + "\nreturn y")))
        << call;
}

TEST(Safety, SettingsAndVariablesThatNameProgramsAreDroppedUnlessTrusted) {
  constexpr std::string_view kText = R"(pith 1
    set torch._inductor.config.cpp.cxx = ('evil',)
    set torch._inductor.config.cpp.march = 'native -fplugin=evil.so'
    set torch._inductor.config.sys.executable = 'evil'
    set torch._inductor.config.post_grad_custom_pre_pass = os.system
    set os.sep = 1
    set torch._inductor.config.max_fusion_size = 4
    env LD_PRELOAD = 'evil.so'
    env CXX = 'evil'
    env TRITON_PTXAS_PATH = 'evil'
    env TORCH_LOGS = '+dynamo'
    return)";

  const FoundGraph found = readLast(kText);

  EXPECT_THAT(found.content.context().settings,
              ElementsAre(testing::Key("torch._inductor.config.max_fusion_size")));
  EXPECT_THAT(found.content.context().environment, ElementsAre(testing::Key("TORCH_LOGS")));
  EXPECT_THAT(found.notes, Contains(HasSubstr("cpp.cxx")));
  EXPECT_EQ(readLast(kText, {.trust = true}).content.context().settings.size(), 6);
}

}  // namespace
}  // namespace pith
