# Run with cmake -P. Writes OUTPUT, a source file that defines pith::minifier::workerFiles() as the contents
# of FILES, which are paths below ROOT separated by commas.
string(REPLACE "," ";" FILES "${FILES}")
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} text)
  string(APPEND entries "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"minifier/toolchains/torch/worker/worker_files.h\"

std::span<const pith::minifier::WorkerFile> pith::minifier::workerFiles() {
  static constexpr WorkerFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
