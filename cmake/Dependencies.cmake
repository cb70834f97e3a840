set(missing "")

macro(pith_find_package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    list(APPEND missing ${name})
  endif()
endmacro()

# For libraries whose own CMake files are missing or pull in tools that pith does not need.
macro(pith_find_library name header)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    list(APPEND missing ${name})
  endif()
  add_library(external::${name} UNKNOWN IMPORTED)
  set_target_properties(external::${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endmacro()

pith_find_package(Threads)
pith_find_package(OpenMP COMPONENTS CXX)
pith_find_package(fmt)
pith_find_package(nlohmann_json)
pith_find_package(SQLite3)
pith_find_package(CLI11)
pith_find_package(tomlplusplus)
pith_find_package(Boost 1.81 COMPONENTS context filesystem)
# LLVM's version file rejects a bare major version.
pith_find_package(LLVM 19.1 CONFIG HINTS /usr/lib/llvm-19)

pith_find_library(xxhash xxhash.h)
pith_find_library(csv csv.h)
pith_find_library(zip zip.h)
pith_find_library(openblas cblas.h)
pith_find_library(dnnl oneapi/dnnl/dnnl.hpp)
pith_find_library(sleef sleef.h)

if(missing)
  list(JOIN missing ", " missing)
  message(FATAL_ERROR "Building pith needs libraries that were not found: ${missing}. On Debian 12, "
    "scripts/setup in a checkout installs them; elsewhere it lists them. A wheel needs none.")
endif()
