find_package(GTest REQUIRED)
include(GoogleTest)

# Tests compile much faster unoptimised, and the code under test is optimised all the same.
add_compile_options(-O0)
pith_header_target(test_headers ${PITH_STANDARD_HEADERS} <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock)

# pith_tests(NAME FOLDER libraries...) makes one program from the sources below FOLDER.
function(pith_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE PITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_precompile_headers(${name}_tests REUSE_FROM test_headers)
  set_target_properties(${name}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900)
endfunction()

pith_tests(ir core/ir pith_ir)
pith_tests(formats core/formats pith_judge)

pith_tests(ops core/ops pith_samples pith_records pith_process)
pith_tests(reference core/reference pith_formats pith_reference)
pith_tests(conformance conformance pith_survey)
pith_tests(compare core/compare pith_compare)
pith_tests(process core/process pith_process)
pith_tests(store core/store pith_store)
pith_tests(compiler compiler pith_samples pith_compiler pith_reference pith_compare pith_formats
  pith_process)

# For tests that start the program or read the project's files.
add_library(test_program STATIC support/program.cpp)
target_link_libraries(test_program PUBLIC pith_process nlohmann_json::nlohmann_json)
target_compile_definitions(test_program PUBLIC
  PITH_PROGRAM="$<TARGET_FILE:pith>" PITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(test_program pith pith-run)
pith_tests(minifier minifier test_program pith_fuzz pith_result pith_sweep)
pith_tests(cli cli test_program pith_store)
pith_tests(project project test_program)
target_compile_definitions(project_tests PRIVATE PITH_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(project_tests programs)
pith_tests(survival survival test_program pith_judge pith_store)

add_library(misbehaving MODULE support/misbehaving_plugin.cpp)
target_include_directories(misbehaving PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(survival_tests PRIVATE PITH_MISBEHAVING="$<TARGET_FILE:misbehaving>")
add_dependencies(survival_tests misbehaving)
# The tests build the example against an installed pith. This only shows it to the linters.
add_library(toy OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/plugin/toy.cpp)
target_include_directories(toy PRIVATE ${PROJECT_SOURCE_DIR}/include)
add_subdirectory(fuzzers)

if(TARGET pith_viewer)
  pith_tests(viewer_data gui/data test_program pith_data)
  pith_tests(viewer gui/window test_program pith_viewer Qt6::Test)
  set_target_properties(viewer_tests PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM qt_headers)
  add_dependencies(viewer_tests qt_headers)
  add_dependencies(viewer_data_tests pith-view)
endif()
