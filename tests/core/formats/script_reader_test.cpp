#include "core/formats/common/torch_store.h"
#include "core/ir/input_values.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

std::string nodeOf(const std::string& statement) {
  return linesOf(readLast(script("a, b", statement + "\nreturn (y,)",
                                 "reader.symint(2)\nreader.symint(3)"))
                     .content)
      .back();
}

TEST(AfterAot, KeepsInputsAndTheirLayouts) {
  const Case subject = readLast(inputText("after_aot.txt")).content;
  const std::vector<std::string> lines = linesOf(subject);

  EXPECT_THAT(std::span(lines).first(6),
              ElementsAre("n = input s41", "x = input f32[s41, 2] strides [1, s41]",
                          "y = input f32[2] offset 12", "ids = input i64[3]", "g0 = input None",
                          "wide = input f32[s7, s7]"));
  EXPECT_EQ(subject.graph().node(1).input->storage, subject.graph().node(2).input->storage);
  EXPECT_EQ(subject.graph().node(1).input->storage->device, "cuda:0");
  EXPECT_THAT(subject.symbols(), ElementsAre(std::pair("s41", 6), std::pair("s7", 2)));
  EXPECT_EQ(subject.graph().callCount(), 8);
  EXPECT_EQ(printArg(subject.graph(), subject.graph().result()), "[index, full, slice_1, None]");
}

TEST(AfterAot, KeepsTheContextAndSaysWhatItLeftOut) {
  const FoundGraph found = readLast(inputText("after_aot.txt"));
  const Context& context = found.content.context();

  EXPECT_EQ(found.format, "aot");
  EXPECT_EQ(found.missing, "");
  EXPECT_TRUE(found.accuracy);
  EXPECT_EQ(context.backend, "torch:inductor");
  EXPECT_EQ(context.torchVersion, "2.11.0a0+git1234567");
  EXPECT_EQ(context.tracingMode, "symbolic");
  EXPECT_EQ(context.settings.size(), 4);
  EXPECT_EQ(printArg(context.settings.at("torch._dynamo.config.ignored")), "{'a', 'b'}");
  EXPECT_THAT(context.environment, ElementsAre(std::pair("TORCH_LOGS", "fusion")));
  for (const char* told :
       {"Triton source", "fake process group", "rounded", "_tensor_constant1", "g0", "CACHE_DIR"})
    EXPECT_THAT(found.notes, Contains(HasSubstr(told)));
}

TEST(AfterAot, ReadsEachKindOfStatement) {
  const std::pair<const char*, const char*> kRows[] = {
      {"y = torch.ops.aten.sym_size(a, 0)", "y = aten.sym_size(a, 0)"},
      {"y = math_ceil(a)", "y = math.ceil(a)"},
      {"y = torch.sym_sum((a, b))", "y = torch.sym_sum((a, b))"},
      {"y = torch.ops.aten.sym_size.int(a, 0)", "y = aten.sym_size.int(a, 0)"},
      {"y = torch.sym_float(a)", "y = torch.sym_float(a)"},
      {"y = torch.ops.aten.clone.default(a, memory_format = torch.contiguous_format)",
       "y = aten.clone.default(a, memory_format=torch.contiguous_format)"},
      {"y = torch._C._nn.linear(a, b, None)", "y = torch._C._nn.linear(a, b, None)"},
      {"y = torch.amp.autocast_mode._enter_autocast('cuda')",
       "y = torch.amp.autocast_mode._enter_autocast('cuda')"},
      {">>>>> y = a + b", "y = operator.add(a, b)"},
      {"y = -1 * a", "y = operator.mul(-1, a)"},
      {"y = max(a, b);  a = y = None", "y = builtins.max(a, b)"},
      {"y = torch.ops.aten.f.default(nan, (1+2j), -1e-05)",
       "y = aten.f.default(math.nan, complex(1.0, 2.0), -1e-05)"},
      {"y = torch.ops.prims.inductor_random.default([4], a, 'rand')",
       "y = prims.inductor_random.default([4], a, 'rand')"},
      {"y = torch.ops._c10d_functional.all_reduce.default(a, 'sum', '0')",
       "y = _c10d_functional.all_reduce.default(a, 'sum', '0')"},
      {"y = torch.ops.higher_order.auto_functionalized(torch.ops.lib.f.default, out = a)",
       "y = higher_order.auto_functionalized(torch.ops.lib.f.default, out=a)"},
      {"y = torch.ops.higher_order.triton_kernel_wrapper_functional(grid = [(a, 1)], kwargs = "
       "{'p': b})",
       "y = higher_order.triton_kernel_wrapper_functional(grid=[(a, 1)], kwargs={'p': b})"},
      {"y = torch.ops.aten.random.from(a, from = 0)", "y = aten.random.from(a, from=0)"},
      {"y = torch.ops.aten.mul.Tensor(\n  a,\n  b,  # why\n)\na = (\n b\n) = None",
       "y = aten.mul.Tensor(a, b)"},
  };
  for (const auto& [statement, node] : kRows) EXPECT_EQ(nodeOf(statement), node);
}

TEST(AfterAot, ReadsEachKindOfReturn) {
  for (const auto& [written, read] :
       {std::pair("return ()", "()"),
        {"return a", "a"},
        {"return [a, None]", "[a, None]"},
        {"return pytree.tree_unflatten([a], self._out_spec)", "[a]"}}) {
    const Case subject = readLast(script("a", written, "reader.symint(2)")).content;
    EXPECT_EQ(printArg(subject.graph(), subject.graph().result()), read);
  }
}

TEST(AfterAot, ReadsEachKindOfArgument) {
  const FoundGraph found =
      readLast(script("a, b, c, d, e, f, g, h", "return (a,)", R"(reader.symint(12, expr='3*s4')
    reader.symint(None)  # b
    reader.symint(j3)
    reader.const('d')
    reader.unsupported('e')
    """
    reader.symint(99)
    """
    reader.opaque('Cls')
    reader.generator('cuda', 0)
    buf0 = reader.storage(None, 4*s4*((u2 + 7)//8))
    reader.tensor(buf0, (s4, (u2 + 7)//8))
    if hasattr(reader, 'args'):
        reader.args[0] = 1)"));

  EXPECT_THAT(linesOf(found.content),
              ElementsAre("a = input 3*s4", "b = input u2", "c = input j3", "d = input None",
                          "e = input None", "f = input None", "g = input None",
                          "h = input f32[s4, ((u2 + 7)//8)]"));
  EXPECT_EQ(found.content.symbols().at("s4"), 4);
  EXPECT_THAT(found.notes, Contains(HasSubstr("u2 = ")));
  EXPECT_THAT(found.notes, Contains(HasSubstr("could not save: e, ")));
}

TEST(AfterAot, UndefinedSymbolsTakeTheValuesOfTheIntegerInputs) {
  const FoundGraph found = readLast(script("m, n, i, x", "return (x,)", R"(reader.symint(5)
    reader.symint(2)
    buf0 = reader.storage(None, 4*s3)
    reader.tensor(buf0, (s3,))
    buf1 = reader.storage(None, 12*s0)
    reader.tensor(buf1, (3*s0,)))"));

  EXPECT_THAT(found.content.symbols(), ElementsAre(std::pair("s0", 5), std::pair("s3", 2)));
  EXPECT_THAT(found.notes, Contains(HasSubstr("s0 = 5")));
}

TEST(AfterAot, LoadArgsMayHaveNoBody) {
  const FoundGraph found =
      readLast(script("", "y = torch.ops.aten.ones.default([2])\nreturn (y,)", ""));
  EXPECT_THAT(linesOf(found.content), ElementsAre("y = aten.ones.default([2])"));
  EXPECT_EQ(found.missing, "");
}

TEST(AfterAot, FlattenedInputsReplaceTheSignature) {
  const FoundGraph found = readLast(script(
      "primals, tangents",
      "a, b, = fx_pytree.tree_flatten_spec([primals, tangents], self._in_spec)\nreturn [a, b]",
      "reader.symint(2)\nreader.symint(3)"));
  EXPECT_THAT(linesOf(found.content), ElementsAre("a = input 2", "b = input 3"));
}

TEST(AfterAot, ShuffledInputsAndOutputsAreTheGraphsOwn) {
  const FoundGraph found = readLast(R"(class GraphModule(torch.nn.Module):
    def forward(self, args_0):
        _tree_leaf_0, _tree_leaf_1, = pytree.tree_leaves((self, args_0,))
        L_x_: "f32[3]";
        L_x_ , = self._in_shuffle_graph(_tree_leaf_0, _tree_leaf_1)
        y = L_x_.neg();  L_x_ = None
        return pytree.tree_unflatten(self._out_shuffle_graph(_tree_leaf_0, _tree_leaf_1, y), self._out_spec)
)");
  EXPECT_THAT(linesOf(found.content), ElementsAre("L_x_ = input f32[3]", "y = method 'neg'(L_x_)"));
  EXPECT_EQ(found.content.graph().outputs().size(), 1);
}

TEST(Readable, AViewThatNeededTheLostStridesBecomesAReshape) {
  const std::string dump = R"(def forward(self, a: "f32[2, 3]"):
    v: "f32[6]" = torch.ops.aten.view.default(a, [6])
    t: "f32[3, 2]" = torch.ops.aten.t.default(a);  a = None
    w: "f32[6]" = torch.ops.aten.view.default(t, [6]);  t = None
    return (v, w)
)";

  const FoundGraph found = readLast(dump);

  EXPECT_THAT(linesOf(found.content), testing::IsSupersetOf({"v = aten.view.default(a, [6])",
                                                             "w = aten.reshape.default(t, [6])"}));
  EXPECT_THAT(found.notes, Contains(HasSubstr("read as reshapes: w")));
  EXPECT_THAT(linesOf(readLast(replaced(dump, "[2, 3]", "[2, 3][1, 2]cpu")).content),
              Contains("w = aten.view.default(t, [6])"));
}

TEST(AfterAot, ANodeMayBeNamedLikeTheScriptsOwnVariables) {
  for (const std::string name : {"mod", "args", "s0", "buf0", "reader", "graph", "device"}) {
    const FoundGraph found = readLast(
        script("a", name + " = a % 2;  a = None\nreturn (" + name + ",)", "reader.symint(5)"));
    EXPECT_EQ(found.missing, "") << name;
    EXPECT_EQ(found.content.graph().callCount(), 1) << name;
  }
}

TEST(AfterAot, ACallWithAnObjectForAnArgumentIsKeptButCannotRun) {
  const FoundGraph found = readLast(script(
      "a", "y = torch.ops.lib.f.default(a, hook = <function f.<locals>.g at 0x7f>)\nreturn (y,)",
      "reader.symint(5)"));
  EXPECT_EQ(linesOf(found.content).back(), "y = lib.f.default(a, hook=None)");
  EXPECT_THAT(found.missing, HasSubstr("<function f.<locals>.g at 0x7f>"));
}

TEST(AfterAot, ADamagedWriteIsMissedEvenThoughNothingUsesIt) {
  const auto missingWith = [](const std::string& line) {
    return readLast(script("a", line + "\nreturn (a,)", "reader.symint(5)")).missing;
  };
  EXPECT_THAT(missingWith("c = torch.ops.aten.fill_.Scalar(a, ..2"), HasSubstr("not be read"));
  EXPECT_THAT(missingWith("c = torch.ops.aten.fil\nl_.Scalar(a, 2)"), HasSubstr("broken off"));
  EXPECT_EQ(missingWith("UserWarning: n = 2 is slow (see the manual)"), "");
}

TEST(AfterAot, SubgraphsComeFromClassesOrAreNamedAsMissing) {
  const FoundGraph found = readLast(
      "torch._inductor.config.debug = True\n"
      "class body0_0(torch.nn.Module):\n  def forward(self, q):\n    r = q + 1\n    return r\n" +
      script("a",
             "f = self.body0\nm = self.mask0\ng = self.lost\ny = "
             "torch.ops.higher_order.flex_attention(a, f, (1, m), g)\nreturn (y,)",
             "reader.symint(2)",
             "self.body0 = body0_0()\nself.mask0 = <lambda>()\nself.lost = GraphModule()"));

  EXPECT_EQ(linesOf(found.content).back(),
            "y = higher_order.flex_attention(a, graph('body0'), (1, missing_graph('mask0')), "
            "missing_graph('lost'))");
  EXPECT_EQ(found.content.graph().callCount(), 2);
  EXPECT_EQ(found.content.context().settings.size(), 1);
  EXPECT_THAT(found.missing, HasSubstr("mask0, lost"));
}

TEST(AfterAot, WeightsOfAnEmptyModuleAreNamedAsMissing) {
  const FoundGraph found =
      readLast(script("", "w = self.fc.weight\ny = torch.ops.aten.t.default(w)\nreturn (y,)", "",
                      "self.fc = Module()"));
  EXPECT_THAT(found.missing, HasSubstr("fc.weight"));
  EXPECT_EQ(found.content.graph().callCount(), 1);
}

TEST(OldScripts, TakeTheirInputsFromAList) {
  const std::string module =
      "class Repro(torch.nn.Module):\n  def forward(self, x):\n    y = "
      "torch.ops.aten.neg.default(x)\n    return (y,)\n";
  const FoundGraph aot = readLast(
      "from torchdynamo.testing import "
      "rand_strided\ntorch._dynamo.config.load_config(b'\\x80\\x02}q\\x00.')\n" +
      module +
      "args = [((2, 3), (1, 2), torch.float16, 'cuda')]\nargs = [rand_strided(a, b, c, d) for (a, "
      "b, c, d) in args]\n"
      "mod = make_fx(Repro())(*args)\ncompiled = compile_fx_inner(mod, args)\n");
  const FoundGraph dynamo = readLast(
      "args = [((), (), torch.float32, 'cpu', True)]\n" + module +
      "dynamo_minifier_backend = functools.partial(compiler_fn, compiler_name=\"aot_eager\")\n"
      "with torch.cuda.amp.autocast(enabled=True):\n  opt_mod(*args)\n");

  EXPECT_EQ(linesOf(aot.content)[0], "x = input f16[2, 3] strides [1, 2]");
  EXPECT_EQ(aot.format, "aot");
  EXPECT_THAT(aot.notes, Contains(HasSubstr("pickled settings")));
  EXPECT_EQ(dynamo.content.context().backend, "torch:aot_eager");
  EXPECT_TRUE(dynamo.content.context().autocast);
  EXPECT_TRUE(dynamo.content.graph().node(0).input->requiresGrad);
}

TEST(OldScripts, ALauncherIsReadLikeARepro) {
  const FoundGraph found = readLast(
      "class Repro(torch.nn.Module):\n  def forward(self, x):\n    y = "
      "torch.ops.aten.neg.default(x)\n    return (y,)\n"
      "args = [((4,), (1,), torch.int64, 'cpu')]\nmod = make_fx(Repro())(*args)\n"
      "minifier(mod, args, module_fails=partial(isolate_fails, compiler_name='inductor'))\n");
  EXPECT_THAT(linesOf(found.content), ElementsAre("x = input i64[4]", "y = aten.neg.default(x)"));
}

TEST(OldScripts, AnAotLogOfTorch20GivesItsGraph) {
  const FoundGraph found = readLast(
      "[aot_autograd.py:10 DEBUG] ====== Forward graph 0 ======\n[aot_autograd.py:11 DEBUG] class "
      "<lambda>(torch.nn.Module):\n"
      "    def forward(self, x: f32[2, 3]):\n        y: f32[] = torch.ops.aten.sum.default(x);  x "
      "= None\n        return (y,)\n");
  EXPECT_THAT(linesOf(found.content),
              ElementsAre("x = input f32[2, 3]", "y = aten.sum.default(x)"));
}

TEST(AfterDynamo, KeepsMethodsOperatorsAndLayers) {
  const FoundGraph found = readLast(inputText("after_dynamo.txt"));

  EXPECT_THAT(
      linesOf(found.content),
      ElementsAre(
          "L_x_ = input f32[3, 4]", "y = module 'blocks_0_fc'(L_x_)", "v = method 'view'(y, -1, 8)",
          "w = attribute 'w' f32[8, 8]", "z = operator.matmul(v, w)", "iadd = operator.iadd(z, v)",
          "setitem = operator.setitem(iadd, 0, 1.5)",
          "_set_grad_enabled = torch._C._set_grad_enabled(False)", "gt = operator.gt(iadd, 0)",
          "invert = operator.invert(gt)", "_set_grad_enabled_1 = torch._C._set_grad_enabled(True)",
          "getitem = operator.getitem(iadd, (Ellipsis, slice(None, 4, None), None))",
          "getattr_1 = builtins.getattr(getitem, 'mT')",
          "silu = torch.nn.functional.silu(getattr_1, inplace=False)"));
  EXPECT_EQ(found.content.context().level, Level::Dynamo);
  EXPECT_EQ(found.content.context().backend, "torch:aot_eager");
  EXPECT_EQ(found.content.context().layers.at("blocks_0_fc").type, "Linear");
  EXPECT_THAT(found.notes, Contains(HasSubstr("--data")));
}

TEST(SavedData, IsFoundInAFolderThatHasMoved) {
  const ScratchFolder folder;
  const Tensor values = Tensor::zeros(DType::F32, {12});
  values.fill(2.5);
  writeFile(folder.file("storages/0123456789abcdef0123456789abcdef01234567"),
            savedStorage(*values.storage(), "cpu"));

  const FoundGraph found = readLast(inputText("after_dynamo.txt"), {.dataFolder = folder.path()});

  EXPECT_THAT(makeInputs(found.content)[0].tensor().values<double>(), testing::Each(2.5));
  EXPECT_THAT(found.notes, Not(Contains(HasSubstr("--data"))));
}

TEST(SavedData, AMistypedFolderIsNamed) {
  const ScratchFolder folder;
  EXPECT_THAT(
      readDocument(inputPath("after_dynamo.txt"), {.dataFolder = folder.file("gone")}).notes,
      Contains(HasSubstr("gone is no folder")));
}

TEST(Readable, TakesInputsFromAnnotationsAndSubgraphsFromNestedClasses) {
  const Document document = parseDocument(inputText("readable.txt"), "paste");
  const FoundGraph& found = document.graphs.at(0);

  EXPECT_EQ(document.graphs.size(), 1);
  EXPECT_EQ(found.format, "readable");
  EXPECT_EQ(found.missing, "");
  EXPECT_EQ(found.content.graph().callCount(), 5);
  EXPECT_EQ(linesOf(found.content)[2], "x = input f32[s0, 3] strides [1, s0]");
  EXPECT_THAT(found.notes, Contains(HasSubstr("s0 = 8")));
}

TEST(Readable, ClassesWithNoUsefulNameAreMatchedInOrder) {
  std::string text = replaced(inputText("readable.txt"), "class true_graph_0", "class GraphModule");
  text = replaced(text, "class false_graph_0", "class GraphModule");
  EXPECT_EQ(shapeOf(readLast(text).content), shapeOf(readLast(inputText("readable.txt")).content));
}

TEST(Readable, ReadsOldAndExportedSpellings) {
  const Document document =
      parseDocument(R"txt([aot_autograd.py:10 DEBUG] ====== Joint graph 0 ======
def forward(self, primals, tangents):
    a: f32[2, 3], t: f32[], = fx_pytree.tree_flatten_spec([primals, tangents], self._in_spec)
    c = self._tensor_constant0
    copy: i64[4] = torch.ops.aten.lift_fresh_copy.default(c);  c = None
    return pytree.tree_unflatten([copy], self._out_spec)
ExportedProgram:
    class GraphModule(torch.nn.Module):
        def forward(self, x: "bf16[8*CeilToInt(IntTrueDiv(s1, 8)), (s0//2)]", n: "Sym(2*s0)"):
            return (x,)
Graph signature: ExportGraphSignature(input_specs=[InputSpec(kind=<InputKind.USER_INPUT: 1>)])
)txt",
                    "log");

  ASSERT_EQ(document.graphs.size(), 2);
  EXPECT_THAT(linesOf(document.graphs[0].content),
              ElementsAre("a = input f32[2, 3]", "t = input f32[]",
                          "c = attribute '_tensor_constant0' i64[4]",
                          "copy = aten.lift_fresh_copy.default(c)"));
  EXPECT_THAT(linesOf(document.graphs[1].content),
              ElementsAre("x = input bf16[8*((s1 + 7)//8), (s0//2)]", "n = input 2*s0"));
}

TEST(Readable, SizesInTheLogDescribeBareParameters) {
  const std::string graph =
      "def forward(self, L_x_ : torch.Tensor):\n  l_x_ = L_x_\n  y = l_x_.sin()\n  z = "
      "self.fc(y)\n  return (z,)\n";

  const FoundGraph bare = readLast(graph);
  const FoundGraph logged = readLast(
      graph + "TRACED GRAPH TENSOR SIZES\n===== __compiled_fn_0 =====\nl_x_: (3, 4)\ny: (3, 4)\n");

  EXPECT_THAT(bare.missing, HasSubstr("no type or shape is given for some inputs: L_x_"));
  EXPECT_EQ(linesOf(logged.content)[0], "L_x_ = input f32[3, 4]");
  EXPECT_EQ(logged.missing, "some modules are called but never defined: fc");
}

TEST(Aoti, AGraphInCommentsNamesWhatIsGone) {
  const FoundGraph found = readLast(R"(# class Repro(torch.nn.Module):
#     def __init__(self):
#         self.true_graph_0 = GraphModule()

#     def forward(self, p):
#         t = self.true_graph_0
#         cond = torch.ops.higher_order.cond(p, t, t, [])
#         return (cond,)
import torch._dynamo.config
exported_program = torch.export.load('/gone/exported_program.pt2')
config_patches={'aot_inductor.package': True}
from torch._dynamo.repro.aoti import run_repro
run_repro(exported_program, config_patches=config_patches, command='run'))");

  EXPECT_EQ(found.content.context().backend, "torch:aoti");
  EXPECT_EQ(found.content.graph().callCount(), 1);
  EXPECT_THAT(found.missing,
              testing::AllOf(HasSubstr("exported_program.pt2"), HasSubstr("true_graph_0")));
  EXPECT_TRUE(
      found.content.context().settings.contains("torch._inductor.config.aot_inductor.package"));
}

TEST(DebugFolder, GivesEveryGraphWithTheRunnableOneLast) {
  const ScratchFolder folder;
  writeFile(folder.file("run/model__0/fx_graph_runnable.py"), inputText("after_aot.txt"));
  writeFile(folder.file("run/model__0/fx_graph_transformed.py"), inputText("readable.txt"));
  writeFile(folder.file("run/model__0/output_code.py"), "def call(args):\n    return args\n");

  const Document document = readDocument(folder.path());

  ASSERT_EQ(document.graphs.size(), 2);
  EXPECT_EQ(document.graphs[1].format, "aot");
  EXPECT_THAT(document.graphs[1].notes[0], HasSubstr("fx_graph_runnable.py"));
}

}  // namespace
}  // namespace pith
