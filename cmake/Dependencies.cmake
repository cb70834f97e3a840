find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS context filesystem)
# LLVM's version file rejects a bare major version.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)

# For libraries whose own CMake files are missing or pull in tools that pith does not need.
function(pith_find_library name header library)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${library} REQUIRED)
  add_library(external::${name} UNKNOWN IMPORTED)
  set_target_properties(external::${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

pith_find_library(xxhash xxhash.h xxhash)
pith_find_library(zip zip.h zip)
pith_find_library(openblas cblas.h openblas)
pith_find_library(dnnl oneapi/dnnl/dnnl.hpp dnnl)
pith_find_library(sleef sleef.h sleef)
