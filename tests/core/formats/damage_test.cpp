#include <fmt/core.h>

#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

std::string eachLine(const std::string& text,
                     const std::function<std::string(std::string_view, int)>& change) {
  int number = 95;
  return join(split(text, '\n'), "\n",
              [&](std::string_view line) { return change(line, ++number); });
}

std::string around(const std::string& text, std::string_view before, std::string_view after = "") {
  return eachLine(
      text, [&](std::string_view line, int) { return fmt::format("{}{}{}", before, line, after); });
}

std::string unindented(const std::string& text) {
  return eachLine(text, [](std::string_view line, int) { return std::string(trim(line)); });
}

std::string utf16(const std::string& text, bool marked) {
  std::string wide = marked ? "\xff\xfe" : "";
  for (const char c : text) wide += marked ? std::string{c, '\0'} : std::string{'\0', c};
  return wide;
}

std::vector<std::pair<std::string, std::string>> damagedCopies(const std::string& text) {
  const auto logged = [](std::string_view line, int n) {
    return fmt::format("[rank0]:V0102 03:04:05.{:06} 7 torch/f.py:{}] [0/0] [__graph_code] {}",
                       n * 37, n, line);
  };
  const auto stamped = [](std::string_view line, int n) {
    return fmt::format("2024-05-01T10:00:{:02}.1234567Z {}", n % 60, line);
  };
  return {
      {"page",
       "It's broken (again):\n```python\n" + text + "```\nDon't you think? [1] * 2 comments\n"},
      {"quoted", around(text, "> > ")},
      {"log", eachLine(text, logged)},
      {"timestamps", eachLine(text, stamped)},
      {"trace", "V0102 03:04:05.000000 7 f.py:1] {\"artifact\": {}, \"has_payload\": \"ab12\"}\n" +
                    around(text, "\t")},
      {"table", around(unindented(text), "| ", " | |")},
      {"diff", around(text, "+")},
      {"colours", replaced(text, "(", "\x1b[2;31m(\x1b[0m")},
      {"no indentation", unindented(text)},
      {"no newlines", replaced(unindented(text), "\n", " ")},
      {"no newlines, indented", replaced(text, "\n", " ")},
      {"non-breaking spaces", replaced(text, " ", "\u00a0")},
      {"typographic quotes", replaced(text, "\"", "\u201d")},
      {"entities", replaced(replaced(text, "<", "&lt;"), "\"", "&quot;")},
      {"CRLF", replaced(text, "\n", "\r\n")},
      {"BOM", "\xef\xbb\xbf" + text},
      {"UTF-16", utf16(text, true)},
      {"UTF-16BE with no mark", utf16(text, false)},
      {"commented out", around(text, "# ")},
      {"notebook", around(replaced(text, "\"", "\\\""), "    \"", "\\n\",")},
  };
}

TEST(Damage, ChangesNothingInAnyForm) {
  for (const char* name :
       {"after_aot.txt", "after_dynamo.txt", "readable.txt", "described.txt", "torchscript.txt"}) {
    const std::string text = inputText(name);
    const FoundGraph clean = readLast(text);
    for (const auto& [damage, copy] : damagedCopies(text)) {
      SCOPED_TRACE(fmt::format("{}, {}", name, damage));
      if (const std::string refusal = refusalOf(copy); refusal != "it was read") {
        ADD_FAILURE() << refusal;
        continue;
      }
      const Document document = parseDocument(copy, "paste");
      EXPECT_EQ(document.graphs.size(), 1);
      EXPECT_EQ(shapeOf(document.graphs[0].content), shapeOf(clean.content));
      EXPECT_EQ(document.graphs[0].missing, "");
    }
  }
}

TEST(Damage, SeveralScriptsKeepTheirOwnContexts) {
  const Document document = parseDocument(
      "My model:\nclass Net(nn.Module):\n  def forward(self, x):\n    return self.fc(x)\n" +
          inputText("after_dynamo.txt") + "and then\n" + inputText("torchscript.txt") +
          inputText("after_aot.txt"),
      "page");

  ASSERT_EQ(document.graphs.size(), 3);
  EXPECT_EQ(shapeOf(document.graphs[0].content),
            shapeOf(readLast(inputText("after_dynamo.txt")).content));
  EXPECT_EQ(document.graphs[1].format, "jit");
  EXPECT_EQ(shapeOf(document.graphs[2].content),
            shapeOf(readLast(inputText("after_aot.txt")).content));
}

TEST(Damage, QuotedSourceIsNeverTakenForCode) {
  const std::string text = inputText("readable.txt");
  for (const char* quoted : {"def forward(self, x): return x", "if mask == None: return x"}) {
    const Document document =
        parseDocument(replaced(text, "y = self.act(x, dim=1) + 1", quoted), "paste");
    EXPECT_EQ(shapeOf(document.graphs.at(0).content), shapeOf(readLast(text).content));
    EXPECT_THAT(document.notes, testing::IsEmpty());
  }
}

TEST(Damage, QuotedSourceSwallowsNoCallWhereAllSpacingIsLost) {
  const std::string text = inputText("readable.txt");
  for (const char* quoted :
       {"return F.layer_norm(", "y = f(a, b),", "q = k = v = q.t()", "_, i = x.max(0)"}) {
    const std::string flat =
        replaced(unindented(replaced(text, "y = self.act(x, dim=1) + 1", quoted)), "\n", " ");
    EXPECT_EQ(shapeOf(readLast(flat).content), shapeOf(readLast(text).content)) << quoted;
  }
}

TEST(Damage, UnnamedBranchesFindTheirOwnerOnOneLine) {
  const std::string text = inputText("readable.txt");
  const std::string unnamed = replaced(replaced(text, "class true_graph_0", "class GraphModule"),
                                       "class false_graph_0", "class GraphModule");
  EXPECT_EQ(shapeOf(readLast(replaced(unnamed, "\n", " ")).content),
            shapeOf(readLast(text).content));
}

TEST(Damage, ACutOffGraphKeepsItsCallsAndSaysWhere) {
  const std::string text = inputText("after_aot.txt");
  const FoundGraph found = readLast(text.substr(0, text.find("[half], -inf")));

  EXPECT_EQ(found.content.graph().callCount(), 4);
  EXPECT_THAT(found.missing, HasSubstr("cut off before its return: after line 47"));
}

TEST(Damage, AGraphWithoutItsFirstLinesKeepsTheRest) {
  const std::string rest =
      "  sin: \"f32[2]\" = torch.ops.aten.sin.default(x)\n"
      "  add = torch.ops.aten.add.Tensor(sin, x);  sin = x = None\n  return (add,)\n";

  for (const std::string& text :
       {"It ends like this:\n...\n" + rest, around(rest, "V0102 7 f.py:1] [0/0] ")}) {
    const FoundGraph found = readLast(text);
    EXPECT_EQ(found.content.graph().callCount(), 2) << text;
    EXPECT_THAT(found.missing, HasSubstr("used but never defined: x")) << text;
  }
}

TEST(Damage, AGraphMayHaveBeenRenamed) {
  const FoundGraph found = readLast(
      "def fn(x):\n  y = torch.ops.aten.neg.default(x);  x = None\n  return y\nx = "
      "torch.randn(3)\n");
  EXPECT_THAT(linesOf(found.content), ElementsAre("x = input f32[3]", "y = aten.neg.default(x)"));
  EXPECT_EQ(found.missing, "");
}

TEST(Refusals, NeitherATracebackNorGeneratedCodeIsAGraph) {
  for (const char* text : {"  File \"<eval_with_key>.5\", line 8, in forward\n    y = "
                           "torch.ops.aten.neg.default(x);  x = None\nRuntimeError: no\n",
                           "def call(args):\n  buf0 = torch.ops.aten.sort.default(args)\n  buf1 = "
                           "buf0[0]\n  return (buf1, )\n"})
    EXPECT_THAT(refusalOf(text), HasSubstr("no graph was found"));
}

TEST(Refusals, AListOfNodesSaysWhatToPrintInstead) {
  EXPECT_THAT(
      refusalOf(
          "graph():\n    %x : [num_users=1] = placeholder[target=x]\n    %neg : [num_users=1] = "
          "call_function[target=torch.ops.aten.neg.default](args = (%x,), kwargs = {})\n    return "
          "(neg,)\n"),
      HasSubstr("print_readable()"));
}

TEST(Damage, LostLinesAreNamed) {
  const std::string text = inputText("after_aot.txt");

  const FoundGraph noCall = readLast(replaced(text, "half = n // 2", "[... 1 line omitted ...]"));
  const FoundGraph noInput = readLast(
      replaced(text, "    reader.tensor(buf0, (2,), storage_offset=12, is_leaf=True)  # y\n", ""));

  EXPECT_EQ(noCall.missing, "some values are used but never defined: half (line 48)");
  EXPECT_EQ(noCall.content.graph().callCount(), 7);
  EXPECT_EQ(noInput.missing, "no type or shape is given for some inputs: y");
  EXPECT_EQ(linesOf(noInput.content)[3], "ids = input i64[3]");
}

TEST(Damage, EveryPrefixOfAFileIsReadOrRefusedCleanly) {
  for (const char* name :
       {"after_aot.txt", "after_dynamo.txt", "readable.txt", "torchscript.txt"}) {
    const std::string text = inputText(name);
    for (size_t length = 0; length < text.size(); ++length)
      ASSERT_NO_THROW(refusalOf(text.substr(0, length))) << name << " cut at " << length;
  }
}

TEST(Refusals, GiveThePlaceAndAHint) {
  EXPECT_THAT(refusalOf(" \n"), HasSubstr("paste:1:1: the file is empty | pith reads"));
  EXPECT_THAT(refusalOf("Thanks, that fixed it."), HasSubstr("no graph was found | pith reads"));
  EXPECT_THAT(refusalOf("\ndef forward(self, 3):"), HasSubstr("paste:2:19: expected a parameter"));
  EXPECT_THAT(refusalOf("PK\x03\x04 and no more"), HasSubstr("not a whole zip archive"));
}

TEST(Samples, AreReadAsPosted) {
  if (!isFolder(sharedPath("samples")))
    GTEST_SKIP() << "../shared/samples holds other people's files, and is absent";
  const auto read = [](const char* name) {
    return readDocument(sharedPath("samples/") + name).graphs;
  };

  const auto page = read("issue_page_two_repros.txt");
  const FoundGraph oneLine = read("after_aot_one_line.txt").at(0);
  const FoundGraph scripted = read("torchscript_paste.txt").at(0);
  const FoundGraph aoti = read("aoti_cond_paste.txt").at(0);

  ASSERT_EQ(page.size(), 2);
  EXPECT_EQ(page[0].content.graph().callCount(), 36);
  EXPECT_EQ(page[1].content.graph().callCount(), 168);
  EXPECT_EQ(oneLine.content.graph().callCount(), 139);
  EXPECT_EQ(oneLine.content.graph().sources().size(), 34);
  EXPECT_EQ(scripted.content.graph().callCount(), 127);
  EXPECT_THAT(scripted.notes, Contains(HasSubstr("inferred 25 inputs")));
  EXPECT_EQ(aoti.content.graph().callCount(), 3);
  EXPECT_THAT(aoti.missing,
              testing::AllOf(HasSubstr("true_graph_3"), HasSubstr("exported_program.pt2")));
}

TEST(Damage, TheSourceThatACommentQuotesIsNeverCode) {
  const std::string dump = R"(class GraphModule(torch.nn.Module):
    def forward(self, x: "f32[2]"):
        # File: net.py:4 in forward, code: a = f(x); b = g(a); return b
        y: "f32[2]" = torch.ops.aten.neg.default(x);  x = None
        # Backward of forward node: File: net.py:3 in forward, code: def forward(self, x): return x
        z: "f32[2]" = torch.ops.aten.exp.default(y);  y = None
        return (z,)
)";

  for (const std::string& text : {dump, replaced(dump, "\n", " ")}) {
    const FoundGraph found = readLast(text);
    EXPECT_EQ(found.missing, "");
    EXPECT_THAT(linesOf(found.content), ElementsAre("x = input f32[2]", "y = aten.neg.default(x)",
                                                    "z = aten.exp.default(y)"));
  }
}

TEST(Damage, AScriptInsideAJsonStringIsRead) {
  const std::string text = inputText("after_aot.txt");
  const std::string escaped =
      replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\r\\n");

  EXPECT_EQ(shapeOf(readLast("{\"body\": \"See:\\n" + escaped + "\"}").content),
            shapeOf(readLast(text).content));
}

TEST(Damage, UnnamedBranchesFindTheirOwnerWithoutIndentation) {
  const FoundGraph found = readLast(R"(class <lambda>(torch.nn.Module):
def forward(self, p: b8[], x: f32[3]):
true_graph_0 = self.true_graph_0
false_graph_0 = self.false_graph_0
y: f32[3] = torch.ops.higher_order.cond(p, true_graph_0, false_graph_0, [x])
return (y,)
class <lambda>(torch.nn.Module):
def forward(self, a: f32[3]):
b: f32[3] = torch.ops.aten.sin.default(a)
return b
class <lambda>(torch.nn.Module):
def forward(self, a: f32[3]):
b: f32[3] = torch.ops.aten.cos.default(a)
return b
)");

  EXPECT_EQ(found.missing, "");
  EXPECT_EQ(found.content.graph().callCount(), 3);
}

TEST(Damage, APithFileMayBePastedToo) {
  const std::string text = "pith 1\nx = input f32[2]\ny = aten.neg.default(x)\nreturn y\n";

  EXPECT_EQ(shapeOf(readLast(replaced(text, " = ", "\u00a0=\u00a0")).content),
            shapeOf(readLast(text).content));
}

}  // namespace
}  // namespace pith
