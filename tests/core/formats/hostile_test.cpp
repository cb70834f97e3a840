// Files that ask for more than can be, or for what lies outside them.
#include <fmt/core.h>

#include <filesystem>

#include "core/formats/common/archive.h"
#include "core/formats/common/torch_store.h"
#include "core/formats/pt2/pickle.h"
#include "core/formats/safetensors/safetensors.h"
#include "core/ops/infer/infer.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::StartsWith;
using testing::ThrowsMessage;

std::string repeated(std::string_view part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

// "2, 3" as the sizes of a .pt2.
std::string jsonSizes(std::string_view sizes) {
  return "[{\"as_int\": " + replaced(sizes, ", ", "}, {\"as_int\": ") + "}]";
}

std::string metaOf(std::string_view sizes, std::string_view strides) {
  return fmt::format(R"({{"dtype": 7, "sizes": {}, "strides": {}, "storage_offset": 0,
                          "device": {{"type": "cpu"}}}})",
                     jsonSizes(sizes), jsonSizes(strides));
}

// A program that returns its weight `x`.
std::string programOf(const std::string& meta) {
  return R"({"graph_module": {"signature": {"inputs_to_parameters": {"x": "x"}}, "graph": {
    "inputs": [{"as_tensor": {"name": "x"}}], "outputs": [{"as_tensor": {"name": "x"}}],
    "nodes": [], "tensor_values": {"x": )" +
         meta + "}}}}";
}

// A tensor in each text form, on line 3.
std::vector<std::string> textsOf(const std::string& sizes, const std::string& strides) {
  const std::string graph = "class Repro(M):\n def forward(self, x): return x\n";
  const auto with = [&](std::string_view form) {
    return replaced(replaced(form, "SIZES", sizes), "STRIDES", strides);
  };
  return {with("pith 1\n\nx = input f32[SIZES] strides [STRIDES]\nreturn x"),
          with(graph + "def load_args(reader): reader.tensor(b, [SIZES], [STRIDES])"),
          with(graph + "args = [([SIZES], [STRIDES], torch.float32, 'cpu')]"),
          with(graph + "x = rand_strided([SIZES], [STRIDES])"),
          with("\n\ndef forward(self, x: \"f32[SIZES][STRIDES]cpu\"):\n x = None\n return ()"),
          with("class Repro(M):\n def __init__(self):\n  self.w = rand_strided([SIZES], "
               "[STRIDES])\n def forward(self):\n  w = self.w\n  return w"),
          with("\n\ngraph(%x : Float(SIZES, strides=[STRIDES])):\n return (%x)")};
}

struct Layout {
  std::string sizes;
  std::string strides;
  std::string problem;
};

const Layout kImpossible[] = {
    {"2, -3", "3, 1", "negative size"},
    {"2", "-1", "negative size, stride"},
    {"1000000, 1000000", "1000000, 1", "absurdly large"},
    {"1000000, 1000000", "0, 0", "absurdly large"},
    {"0, 4611686018427387904", "1, 1", "absurdly large"},
    {"3", "9223372036854775807", "absurdly large"},
    {"1", "9223372036854775807", "absurdly large"},
    {"99999999999999999999", "1", "64"},
    {repeated("1, ", 64) + "1", repeated("1, ", 64) + "1", "more than 64 axes"}};

TEST(ImpossibleTensors, AreRefusedOnTheirLineInEachTextForm) {
  for (const std::string& text : textsOf("2, 3", "3, 1"))
    EXPECT_EQ(readLast(text).content.inputBytes(), 24) << text;
  for (const auto& [sizes, strides, problem] : kImpossible) {
    for (const std::string& text : textsOf(sizes, strides))
      EXPECT_THAT(refusalOf(text),
                  AllOf(StartsWith("paste:3:"), HasSubstr(problem), HasSubstr("| correct its")))
          << text;
  }
}

TEST(ImpossibleTensors, AreRefusedInAnArchive) {
  for (const auto& [sizes, strides, problem] : kImpossible)
    EXPECT_THAT(refusalOf(archiveOf({{"m/models/m.json", programOf(metaOf(sizes, strides))}})),
                AllOf(StartsWith("paste: "), HasSubstr(problem), HasSubstr("save it again")));
}

TEST(ImpossibleTensors, CostOnlyTheirOwnGraphInALog) {
  const Document document =
      parseDocument(textsOf("2", "1")[4] + textsOf("-2", "1")[4] + "\n", "log");
  ASSERT_EQ(document.graphs.size(), 1);
  EXPECT_THAT(document.graphs[0].notes, Contains(HasSubstr("negative size")));
}

TEST(ImpossibleTensors, AreNoReasonToRefuseIfPithChoseTheirSizes) {
  const FoundGraph found =
      readLast("def forward(self, a: \"f32[s0]\", b: \"f32[s0 - 64]\"):\n a = None\n return b");
  EXPECT_THAT(found.missing, HasSubstr("no type or shape is given for some inputs: b"));
}

TEST(Storages, AViewOutsideOneIsRefused) {
  EXPECT_THAT(
      refusalOf("pith 1\nstorage b = 8 bytes of f32\nx = input f32[2] offset 1 in b\nreturn"),
      HasSubstr("paste:3:11: 'x' needs 12 bytes, but its storage has 8 | correct"));
  EXPECT_THAT(refusalOf(script(
                  "x", "return x",
                  "b = reader.storage(None, 8)\nreader.tensor(b, (2,), storage_offset=1)  # x")),
              HasSubstr("paste:10:1: 'x' needs 12 bytes, but its storage has 8 | correct"));
}

TEST(Storages, OneThatWasFreedOrWhoseSizeHasASymbolGrowsToFit) {
  for (const char* bytes : {"0", "s0"}) {
    const FoundGraph found = readLast(
        "s0 = 4\n" +
        script("x", "return x",
               fmt::format("b = reader.storage(None, {})\nreader.tensor(b, (3,))", bytes)));
    EXPECT_EQ(found.content.inputBytes(), 12);
    EXPECT_THAT(found.notes, Contains(HasSubstr("too small")));
  }
}

TEST(Storages, AnAbsurdOneIsRefusedHoweverSmallItsTensor) {
  EXPECT_THAT(refusalOf("pith 1\nstorage b = 2**50 bytes of u8\nreturn"),
              HasSubstr("paste:2:13: 'b' is absurdly large"));
  EXPECT_THAT(
      refusalOf(script("x", "return x", "b = reader.storage(None, 2**50)\nreader.tensor(b, (2,))")),
      HasSubstr("absurdly large"));
}

TEST(Storages, AFewNumbersCannotAskForALargeOne) {
  EXPECT_THAT(refusalOf("x = input f32[1] offset 50000000 = [1]\nreturn x"),
              HasSubstr("leave more than 64.0 KiB unfilled"));
}

TEST(Storages, ASavedWeightThatReachesPastItsBytesIsNotUsed) {
  const std::string meta = metaOf("3", "1");
  const FoundGraph found =
      readLast(archiveOf({{"m/models/m.json", programOf(meta)},
                          {"m/m_weights_config.json",
                           R"({"config": {"x": {"path_name": "w", "tensor_meta": )" + meta + "}}}"},
                          {"m/w", "12345678"}}));
  EXPECT_EQ(found.content.storages().at(0)->data, nullptr);
  EXPECT_THAT(found.notes, Contains(HasSubstr("reach past their storages: 'x'")));
}

// `{'x': tensor}` with one axis, on the storage `key`. The numbers are spelled as in a pickle.
std::string pickleOf(const std::string& key, const std::string& size, const std::string& stride) {
  return "\x80\x02}U\x01xctorch._utils\n_rebuild_tensor_v2\n((U\x07storagectorch\nFloatStorage\nU" +
         (static_cast<char>(key.size()) + key) + "tQK\0"s + size + "\x85" + stride + "\x85tRs.";
}

TEST(SavedTensors, AnImpossibleOneIsRefused) {
  const auto read = [](const std::string& size, const std::string& stride) {
    const std::string bytes =
        archiveOf({{"a/data.pkl", pickleOf("0", size, stride)}, {"a/data/0", "12345678"}});
    return pt2::readSavedTensors(Archive::view(bytes, "saved"));
  };
  EXPECT_THAT(read("K\x02", "K\x01").at(0).tensor.sizes(), ElementsAre(2));
  EXPECT_THAT([&] { read("K\x03", "K\x01"); },
              ThrowsMessage<InputError>(HasSubstr("leave a storage of 2 elements")));
  EXPECT_THAT([&] { read("J\xff\xff\xff\xff", "K\x01"); },
              ThrowsMessage<InputError>(HasSubstr("negative size")));
  EXPECT_THAT([&] { read("\x8a\x06\0\0\0\0\0\x7f"s, "K\0"s); },
              ThrowsMessage<InputError>(HasSubstr("absurdly large")));
}

TEST(Safetensors, ImpossibleOrOverlappingTensorsAreRefused) {
  const ScratchFolder folder;
  const auto entry = [](std::string_view name, std::string_view shape, int end) {
    return fmt::format(R"("{}": {{"dtype": "U8", "shape": [{}], "data_offsets": [0, {}]}})", name,
                       shape, end);
  };
  const std::pair<std::string, const char*> headers[] = {
      {entry("x", "-2, -2", 4), "negative"},
      {entry("x", "1e308", 4), "no 64-bit integer"},
      {entry("x", "0, 4611686018427387904", 0), "absurdly large"},
      {entry("x", "5", 5), "does not fit"},
      {entry("x", "4", 4) + ", " + entry("y", "4", 4), "overlaps"}};
  for (const auto& [entries, problem] : headers) {
    writeFile(folder.file("t"),
              "\xc8\0\0\0\0\0\0\0"s + fmt::format("{:200}1234", "{" + entries + "}"));
    EXPECT_THAT([&] { readSafetensors(folder.file("t")); },
                ThrowsMessage<InputError>(HasSubstr(problem)));
  }
}

TEST(DataFolders, AFileIsMeasuredBeforeRoomIsMadeForIt) {
  const ScratchFolder folder;
  writeFile(folder.file("ab"), "1234");
  EXPECT_THAT(
      [&] { parseCase("x = input u8[2**39] = stored('ab')\nreturn", {"a.pith", folder.path()}); },
      ThrowsMessage<InputError>(HasSubstr("the data file ab has 4 bytes, not 549755813888")));
}

TEST(DataFolders, NeitherANameNorALinkLeadsOut) {
  const ScratchFolder folder;
  const std::string data = folder.file("data");
  const std::string saved = savedStorage(*Storage::zeroed(4), "cpu");
  writeFile(folder.file("ab"), saved);
  writeFile(data + "/cd", saved);
  std::filesystem::create_symlink("../ab", data + "/ab");
  std::filesystem::create_symlink("cd", data + "/ef");
  const auto stored = [&](const std::string& name) {
    parseCase(fmt::format("x = input u8[{}] = stored('{}')\nreturn", saved.size(), name),
              {"a.pith", data});
  };

  EXPECT_NO_THROW(stored("ef"));
  EXPECT_NE(TensorStore({data}).load("ef", 4), nullptr);
  for (const auto& [name, problem] :
       {std::pair("ab"s, "a link out"), {"../ab", "no hash"}, {folder.file("ab"), "no hash"}}) {
    EXPECT_THAT(std::bind_front(stored, name), ThrowsMessage<InputError>(HasSubstr(problem)));
    EXPECT_EQ(TensorStore({data}).load(name, 4), nullptr) << name;
  }
}

TEST(Archives, AMembersNameIsNeverAPathOnDisk) {
  const ScratchFolder folder;
  const std::string meta = metaOf("1", "1");
  writeFile(folder.file("secret"), "1234");
  writeFile(
      folder.file("in/m.pt2"),
      archiveOf({{"../models/m.json", programOf(meta)},
                 {"m_weights_config.json",
                  R"({"config": {"x": {"path_name": "../secret", "tensor_meta": )" + meta + "}}}"},
                 {"../escaped", "1234"}}));

  const FoundGraph found = readDocument(folder.file("in/m.pt2")).graphs.at(0);

  EXPECT_EQ(found.content.storages().at(0)->data, nullptr);
  EXPECT_THAT(found.notes, Contains(HasSubstr("it has no member '../secret'")));
  EXPECT_THAT(filesBelow(folder.path()), ElementsAre("in/m.pt2", "secret"));
}

TEST(Archives, ThoseInsideOneShareItsAllowance) {
  std::string inner = archiveOf({{"a/data.pkl", "\x80\x02}."}, {"a/data/0", ""}});
  constexpr size_t kUnpackedSizeField = 24;
  inner.replace(inner.rfind("PK\x01\x02") + kUnpackedSizeField, 4, "\0\0\0\x03"s);

  const FoundGraph found = readLast(archiveOf({{"m/models/m.json", programOf(metaOf("1", "1"))},
                                               {"m/data/first.pt", inner},
                                               {"m/data/second.pt", inner}}));

  EXPECT_THAT(found.notes, Contains(AllOf(HasSubstr("second.pt' (the archives inside"),
                                          Not(HasSubstr("first.pt")))));
}

TEST(Spelling, AValueNamedLikeAWordOfPythonIsRenamed) {
  const Case subject =
      readLast("graph(%not : Float(2), %None : Float(2)):\n return (%not, %None)").content;
  EXPECT_THAT(linesOf(parseCase(printCase(subject))),
              ElementsAre("not_ = input f32[2]", "None_ = input f32[2]"));
}

TEST(Spelling, WhatWouldNotReadBackIsRefused) {
  EXPECT_THAT(refusalOf("pith 1\nnot = input f32[2]\nreturn"),
              HasSubstr("'not' cannot be the name of a value"));
  EXPECT_THAT(refusalOf(script("", "y = torch.abs(**{'if': 1})\nreturn y", "")),
              HasSubstr("'if' cannot be the name of an argument"));
  EXPECT_THAT(refusalOf("graph(%x : int):\n" +
                        repeated("%x : int[] = prim::ListConstruct(%x)\n", 250) + "return (%x)"),
              HasSubstr("lists nest more than 100 levels deep"));
}

TEST(Spelling, ASymbolThatOnlyAListHasIsDeclared) {
  const Case subject = parseCase("symbol s0 = 3\nl = input [[s0], 2]\nreturn l");
  EXPECT_THAT(printCase(subject), HasSubstr("symbol s0 = 3"));
}

TEST(Limits, DeepOrExplosiveTextIsRefused) {
  const std::string head = "class Repro(M):\n def forward(self, x):\n  y = ";
  std::string chain = "x";
  for (int i = 0; i < 2000; ++i) chain += " + x";

  EXPECT_THAT(refusalOf(head + std::string(100000, '(')), HasSubstr("nested more than 200"));
  EXPECT_THAT(refusalOf(head + std::string(100000, '-')), HasSubstr("nested more than 200"));
  EXPECT_THAT(refusalOf(head + chain), HasSubstr("chains more than 1000"));
  EXPECT_THAT(
      refusalOf(
          "s0 = 0\ns1 = 0\ns2 = 0\ns3 = 1\n" + head +
          "x\n  return y\ndef load_args(reader):\n reader.tensor(b, ((s0 + s1 + s2 + s3)**60,))"),
      HasSubstr("too long once multiplied out"));
}

TEST(Limits, SubgraphsThatMultiplyUpAreRefused) {
  std::string text = "class G0(M):\n def forward(self, x):\n  return x\n";
  for (int i = 1; i <= 30; ++i) {
    text += fmt::format(
        "class {}(M):\n def __init__(self):\n  self.g = G{}()\n def forward(self, x):\n"
        "  y = torch.ops.higher_order.cond(x, self.g, self.g, [x])\n  return y\n",
        i == 30 ? "Repro" : fmt::format("G{}", i), i - 1);
  }
  EXPECT_THAT(refusalOf(text), HasSubstr("too many calls"));
}

TEST(Growth, AProductOfSumsIsNotMultipliedOutForEver) {
  std::string symbols;
  std::string sizes;
  for (int i = 0; i < 60; ++i) {
    symbols += fmt::format("symbol s{} = 0\n", i);
    sizes += fmt::format("s{} + 1, ", i);
  }
  EXPECT_THAT(refusalOf(symbols + "x = input f32[" + sizes + "]\nreturn x"),
              HasSubstr("paste:61:11: a size is too long once multiplied out"));
}

TEST(Growth, AListIsNotCopiedForEver) {
  EXPECT_THAT(refusalOf("graph(%x : int):\n%l : int[] = prim::ListConstruct()\n" +
                        repeated("%m : int[] = aten::append(%l, %x)\n", 5000) + "return (%l)"),
              HasSubstr("long lists are used too often"));
}

TEST(Growth, ManyBlocksOrUndeclaredOperandsAreNotEachGivenAllTheOthers) {
  std::string names = "%u";
  std::string blocks;
  for (int i = 0; i < 3000; ++i) {
    names += fmt::format(", %u{}", i);
    blocks += fmt::format("block0():\n-> (%u{})\n", i);
  }
  for (const std::string& text : {"graph():\n%y : Tensor = aten::f(" + names + ")\nreturn (%y)",
                                  "graph(" + names + "):\n= prim::F()\n" + blocks + "return ()"})
    EXPECT_THAT(refusalOf(text), HasSubstr("long lists are used too often"));
}

TEST(Growth, ALongConstructorIsNotReadAgainForEver) {
  const std::string numbers = repeated("1, ", 3000);
  for (const auto& [use, setup] : {std::pair("y = self.f(x)\n", "Linear(" + numbers + ")"),
                                   {"y = self.f\n", "tensor([" + numbers + "None])"}})
    EXPECT_THAT(refusalOf(script("x", repeated(use, 3000) + "return x", "", "self.f = " + setup)),
                HasSubstr("used too often for its length"));
}

TEST(Growth, ASplitIntoBillionsIsReadWithoutMakingThem) {
  for (const std::string call :
       {"unbind.int(x)", "split.Tensor(x, 1)", "chunk.default(e, 68719476736)"}) {
    const FoundGraph found = readLast(
        "def forward(self, x: \"u8[68719476736, 2]\", e: \"u8[0]\"):\n y = torch.ops.aten." + call +
        "\n v = torch.ops.aten.view.default(x, [-1])\n return (y, v)");
    EXPECT_EQ(found.content.graph().callCount(), 2) << call;
  }
}

TEST(Extremes, TheLowestIntegerInASizeIsAnOverflowAndNoTrap) {
  EXPECT_THAT(refusalOf("symbol s = 1\nn = input ((-9223372036854775807 - 1)*s) // -1\nreturn"),
              HasSubstr("overflows 64 bits"));
}

TEST(Extremes, ALineNumberDoesNotWrapAround) {
  EXPECT_THAT(refusalOf("n = input 1 line 2147483648\nreturn"), HasSubstr("1:18: this is no line"));
}

// A readable dump goes through the shape rules while it is read.
TEST(Extremes, AShapeRuleRejectsWhatItCannotWorkOut) {
  const std::pair<const char*, const char*> calls[] = {
      {"zeros.default(None)", "'size' must not be None"},
      {"view_as.default(x, None)", "'other' must not be None"},
      {"eye.default([])", "'n' must be an integer"},
      {"conv1d.default(x, x, None, [1], [9223372036854775807])", "overflows"},
      {"avg_pool1d.default(x, [3], [2], [9223372036854775807])", "at most half the kernel"},
      {"max_pool2d.default(x, [3], [2], [0], [9223372036854775807])", "overflows"},
      {"diagonal.default(x, -9223372036854775808)", "overflows"}};
  for (const auto& [call, problem] : calls) {
    const Case subject =
        parseCase(fmt::format("x = input f32[2, 2, 4]\ny = aten.{}\nreturn y", call));
    EXPECT_THAT([&] { inferTypes(subject.graph()); },
                ThrowsMessage<InvalidCase>(HasSubstr(problem)))
        << call;
  }
}

TEST(Extremes, AHintIsSolvedEvenIfALargerGuessOverflows) {
  const FoundGraph found =
      readLast("s0**39 = 4052555153018976267\n" + script("n", "return n", "reader.symint(s0)"));
  EXPECT_EQ(found.content.symbols().at("s0"), 3);
}

}  // namespace
}  // namespace pith
