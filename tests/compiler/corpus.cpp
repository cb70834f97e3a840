#include "tests/compiler/corpus.h"

#include "core/formats/read.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/files.h"

namespace pith::compiler {

std::vector<std::string> corpusModels() {
  std::vector<std::string> names;
  for (const std::string& file : filesBelow(PITH_SOURCE_DIR "/corpus/models"))
    if (file.ends_with(".py")) names.push_back(file.substr(0, file.size() - 3));
  return names;
}

Case corpusModel(const std::string& name) {
  const std::string path = PITH_SOURCE_DIR "/corpus/models/" + name + ".py";
  return fitStandIns(readDocument(path, {}).graphs.at(0).content, 0);
}

}  // namespace pith::compiler
