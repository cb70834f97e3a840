pith_room(runtime USES ops LINKS external::dnnl external::openblas ${OpenMP_CXX_LIBRARIES})
pith_room(device USES runtime LINKS Boost::context ${CMAKE_DL_LIBS})
pith_room(package USES device formats LINKS nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
pith_use_json_headers(pith_package)
add_library(pith_gate STATIC faults.cpp settings.cpp)
target_precompile_headers(pith_gate REUSE_FROM standard_headers)
target_link_libraries(pith_gate PUBLIC pith_ir)
pith_room(graph USES gate runtime)
pith_room(loop USES graph)

add_library(external::llvm INTERFACE IMPORTED)
target_include_directories(external::llvm INTERFACE ${LLVM_INCLUDE_DIRS})
# The file itself: from a link to it in the development package, the .deb would learn no dependency.
get_target_property(llvm_library LLVM LOCATION)
file(REAL_PATH ${llvm_library} llvm_library)
target_link_libraries(external::llvm INTERFACE ${llvm_library})
pith_room(emit USES graph LINKS external::llvm)
pith_room(cpu USES emit loop process LINKS external::llvm)
pith_room(cuda USES cpu device LINKS external::llvm)

add_library(pith_compiler STATIC pipeline.cpp staged.cpp)
target_precompile_headers(pith_compiler REUSE_FROM standard_headers)
target_link_libraries(pith_compiler PUBLIC pith_cuda pith_package)

# -fopenmp makes the precompiled headers unusable, so only this file gets it.
set_source_files_properties(runtime/threads.cpp PROPERTIES
  COMPILE_OPTIONS ${OpenMP_CXX_FLAGS} SKIP_PRECOMPILE_HEADERS ON)
