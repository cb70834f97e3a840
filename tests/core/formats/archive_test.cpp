
#include "core/formats/safetensors/safetensors.h"
#include "core/ir/input_values.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

// Schema 2 writes the unused members of each union as null.
constexpr std::string_view kProgram = R"({"graph_module": {"signature": {"input_specs": [
    {"user_input": null, "parameter": {"arg": {"name": "w"}, "parameter_name": "fc.w"}}]},
  "graph": {
    "inputs": [{"as_tensor": {"name": "w"}, "as_int": null}, {"as_tensor": {"name": "x"}}],
    "outputs": [{"as_tensor": {"name": "y"}}],
    "nodes": [{"target": "torch.ops.aten.add.Tensor", "outputs": [{"as_tensor": {"name": "y"}}], "inputs": [
      {"name": "self", "arg": {"as_none": null, "as_tensor": {"name": "x"}}},
      {"name": "other", "arg": {"as_tensor": {"name": "w"}}},
      {"name": "alpha", "arg": {"as_float": -Infinity}}]}],
    "tensor_values": {
      "w": {"dtype": 13, "sizes": [], "strides": [], "storage_offset": 0, "device": {"type": "cpu"}},
      "x": {"dtype": 6, "sizes": [{"as_expr": {"expr_str": "2*s0", "hint": 6}, "as_int": null}],
            "strides": [{"as_int": 1}], "storage_offset": 0, "device": {"type": "cuda", "index": 1}}}}}})";

TEST(Pt2, ReadsEachLayoutOfArchive) {
  for (const char* member : {"serialized_exported_program.json", "root/models/M.json"}) {
    const FoundGraph found = readLast(archiveOf({{member, kProgram}}));

    EXPECT_THAT(linesOf(found.content),
                ElementsAre("x = input f16[2*s0]", "w = attribute 'fc.w' bf16[]",
                            "y = aten.add.Tensor(x, w, alpha=-math.inf)"));
    EXPECT_EQ(found.content.symbols().at("s0"), 3);
    EXPECT_EQ(found.content.context().backend, "torch:aoti");
  }
}

// What torch.save makes of `{'fc.w': tensor(1.5, dtype=torch.bfloat16)}`.
std::string savedWeights() {
  using namespace std::string_view_literals;
  constexpr std::string_view kPickle =
      "\x80\x02}U\x04"
      "fc.wctorch._utils\n_rebuild_tensor_v2\n("
      "(U\x07storagectorch\nBFloat16Storage\nU\x01"
      "0U\x03"
      "cpuK\x01tQ"
      "K\x00))\x89"
      "ccollections\nOrderedDict\n)RtRs."sv;
  return archiveOf({{"archive/data.pkl", kPickle}, {"archive/data/0", "\xc0\x3f"}});
}

TEST(Pt2, FindsTheWeightsInEachLayout) {
  const std::string weights = savedWeights();
  const std::string nothing = archiveOf({{"archive/data.pkl", "\x80\x02}."}});
  const std::pair<std::string, std::string_view> flat{"serialized_exported_program.json", kProgram};
  const std::pair<std::string, std::string_view> rooted{"root/models/M.json", kProgram};
  constexpr std::string_view kIndex = R"({"config": {"fc.w": {"path_name": "weight_0",
    "tensor_meta": {"dtype": 13, "sizes": [], "strides": [], "storage_offset": {"as_int": 0}}}}})";
  const std::pair<const char*, std::string> layouts[] = {
      {"2.1", archiveOf({flat, {"serialized_state_dict.json", weights}, {"version", "1"}})},
      {"2.2", archiveOf({flat,
                         {"serialized_state_dict.json", weights},
                         {"serialized_constants.json", nothing}})},
      {"2.2, as a constant", archiveOf({flat,
                                        {"serialized_state_dict.json", nothing},
                                        {"serialized_constants.json", weights}})},
      {"2.3",
       archiveOf(
           {flat, {"serialized_state_dict.pt", weights}, {"serialized_constants.pt", nothing}})},
      {"2.6", archiveOf({flat,
                         {"serialized_state_dict.pt", weights},
                         {"serialized_example_inputs.pt", nothing}})},
      {"2.8",
       archiveOf({rooted, {"root/archive_format", "pt2"}, {"root/data/weights/M.pt", weights}})},
      {"2.14", archiveOf({rooted,
                          {"root/data/weights/M_weights_config.json", kIndex},
                          {"root/data/weights/weight_0", "\xc0\x3f"}})},
      {"2.14, as a constant", archiveOf({rooted,
                                         {"root/data/constants/M_constants_config.json", kIndex},
                                         {"root/data/constants/weight_0", "\xc0\x3f"}})}};

  for (const auto& [version, archive] : layouts) {
    const FoundGraph found = readLast(archive);
    EXPECT_EQ(makeInputs(found.content)[1].tensor().get({}).real(), 1.5) << version;
    EXPECT_THAT(found.notes, Not(Contains(HasSubstr("could not be read")))) << version;
  }
}

TEST(Pt2, ReadsFloatsThatAreSpelledAsStrings) {
  for (const auto& [written, read] : {std::pair("\"Infinity\"", "=math.inf"),
                                      {"\"-Infinity\"", "=-math.inf"},
                                      {"\"NaN\"", "=math.nan"}}) {
    const std::string program = replaced(kProgram, "-Infinity", written);
    EXPECT_THAT(linesOf(readLast(archiveOf({{"m/models/M.json", program}})).content).back(),
                HasSubstr(read));
  }
}

TEST(Pt2, APickleThatCallsSomethingGivesNoDataAndRunsNothing) {
  const ScratchFolder folder;
  const std::string command = "touch " + folder.file("ran");
  const std::string pickle =
      "\x80\x02"
      "cos\nsystem\nU" +
      std::string(1, static_cast<char>(command.size())) + command + "\x85R.";
  const std::string weights = archiveOf({{"archive/data.pkl", pickle}});

  const FoundGraph found = readLast(archiveOf(
      {{"serialized_exported_program.json", kProgram}, {"serialized_state_dict.pt", weights}}));

  EXPECT_FALSE(pathExists(folder.file("ran")));
  EXPECT_THAT(found.notes, Contains(HasSubstr("no data")));
}

TEST(Pt2, NamesASchemaThatIsNewerThanItKnows) {
  const auto notesOf = [](const std::string& major) {
    const std::string program =
        R"({"schema_version": {"major": )" + major + "}," + std::string(kProgram.substr(1));
    return readLast(archiveOf({{"m/models/M.json", program}})).notes;
  };
  EXPECT_THAT(notesOf("9"), Contains(HasSubstr("version 9")));
  EXPECT_THAT(notesOf("8"), testing::Not(Contains(HasSubstr("version"))));
}

TEST(Pt2, SaysWhyAnArchiveIsOfNoUse) {
  EXPECT_THAT(refusalOf(archiveOf({{"m/data/aotinductor/model/a.so", "x"}})),
              HasSubstr("compiled code, but no graph"));
  EXPECT_THAT(refusalOf(archiveOf({{"m/models/model.json", "{\"graph_module\": 3}"}})),
              HasSubstr("cannot be read"));
}

TEST(Pt2, AnArchiveThatClaimsToBeHugeIsRefusedUnopened) {
  std::string archive = archiveOf({{"serialized_exported_program.json", kProgram}});
  constexpr size_t kUnpackedSizeField = 24;
  archive.replace(archive.rfind("PK\x01\x02") + kUnpackedSizeField, 4, "\xf0\xff\xff\x7f");
  EXPECT_THAT(refusalOf(archive), HasSubstr("unpacks to more than 64.0 MiB"));
}

TEST(Safetensors, HoldLogicalValuesInRowMajorOrder) {
  const ScratchFolder folder;
  const Tensor columns = Tensor::zeros(DType::I16, {2, 2}, {1, 2});
  columns.assign<int64_t>({1, 2, 3, 4});

  writeSafetensors(folder.file("t"), {{"z", columns}, {"0", Tensor::scalar(DType::F64, 0.5)}});
  const std::vector<NamedTensor> back = readSafetensors(folder.file("t"));

  EXPECT_THAT(readFile(folder.file("t")),
              HasSubstr(R"("z":{"data_offsets":[0,8],"dtype":"I16","shape":[2,2]})"));
  ASSERT_EQ(back.size(), 2);
  EXPECT_THAT(back[0].tensor.values<int64_t>(), ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(back[1].name, "0");
  EXPECT_EQ(back[1].tensor.get({}).real(), 0.5);

  const std::string whole = readFile(folder.file("t"));
  writeFile(folder.file("cut"), std::string_view(whole).substr(0, whole.size() - 1));
  EXPECT_THROW(readSafetensors(folder.file("cut")), InputError);
}

}  // namespace
}  // namespace pith
