# Parsing these is over half of the time that a typical source file takes to compile.
set(PITH_STANDARD_HEADERS
    <algorithm> <array> <cmath> <complex> <functional> <map> <memory> <mutex> <numeric> <optional>
    <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>)

# pith_header_target(NAME headers...) precompiles headers for other targets to reuse.
function(pith_header_target name)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

pith_header_target(standard_headers ${PITH_STANDARD_HEADERS})

# Code that mostly shuffles JSON is never hot, and takes several times as long at -O2.
pith_header_target(json_headers ${PITH_STANDARD_HEADERS} <nlohmann/json.hpp>)
target_compile_options(json_headers PRIVATE -Og)
function(pith_use_json_headers target)
  target_compile_options(${target} PRIVATE -Og)
  set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM json_headers)
  add_dependencies(${target} json_headers)
endfunction()

# pith_room(FOLDER USES rooms... LINKS libraries...)
# Makes the library pith_FOLDER from the sources below FOLDER. LINKS stay private to it.
function(pith_room folder)
  cmake_parse_arguments(ROOM "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(pith_${folder} STATIC ${sources})
  target_include_directories(pith_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
  target_precompile_headers(pith_${folder} REUSE_FROM standard_headers)
  list(TRANSFORM ROOM_USES PREPEND pith_)
  target_link_libraries(pith_${folder} PUBLIC ${ROOM_USES} fmt::fmt PRIVATE ${ROOM_LINKS})
endfunction()
