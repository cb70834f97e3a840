#include "compiler/cpu/link.h"

#include <dlfcn.h>

#include <array>
#include <climits>

#include "core/process/child.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::compiler {

std::string linkObjects(const std::vector<std::string>& objects) {
  if (objects.empty()) return "";
  if (!findProgram("cc")) {
    throw Unsupported("writing a package needs a linker, and there is no cc on PATH")
        .withHint("install the package gcc");
  }
  const ScratchFolder scratch;
  Command link{"cc", {"-shared", "-s", "-o", "kernels.so"}, {}, scratch.path()};
  for (size_t i = 0; i < objects.size(); ++i)
    writeFile(scratch.file(link.args.emplace_back(std::to_string(i) + ".o")), objects[i]);
  // A wheel brings its own copy, which the linker knows nothing of.
  std::array<char, PATH_MAX> folder{};
  if (void* sleef = dlopen("libsleef.so.3", RTLD_LAZY);
      sleef && dlinfo(sleef, RTLD_DI_ORIGIN, folder.data()) == 0)
    link.args.insert(link.args.end(), {"-L", folder.data()});
  link.args.insert(link.args.end(), {"-Wl,--as-needed,-z,defs", "-l:libsleef.so.3", "-lm"});
  if (const Exit exit = runChild(link); !exit.succeeded())
    throw Unsupported("cc could not link the kernels: " + std::string(trim(exit.errors)));
  return readFile(scratch.file("kernels.so"));
}

}  // namespace pith::compiler
