option(PITH_LIBFUZZER "Link the entry points with libFuzzer, as the preset `fuzz` does" OFF)

add_library(fuzzed_readers STATIC readers.cpp)
target_link_libraries(fuzzed_readers PUBLIC pith_formats)
add_library(fuzzer_main OBJECT libfuzzer.cpp)
target_link_libraries(fuzzer_main PUBLIC fuzzed_readers)

if(NOT PITH_LIBFUZZER)
  target_link_libraries(fuzzed_readers PUBLIC pith_sweep pith_package)
  add_executable(fuzzers_tests package_test.cpp replay_test.cpp)
  target_link_libraries(fuzzers_tests PRIVATE fuzzed_readers GTest::gmock GTest::gtest_main)
  target_precompile_headers(fuzzers_tests REUSE_FROM test_headers)
  target_compile_definitions(fuzzers_tests PRIVATE PITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(fuzzers_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900)
  set_target_properties(fuzzers_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  return()
endif()

# Only the files that these readers use, since their rooms would bring in the whole compiler.
file(GLOB borrowed CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/minifier/sweep/import/*.cpp)
list(APPEND borrowed
  minifier/sweep/tables/csv.cpp minifier/sweep/tables/status_words.cpp
  minifier/sweep/tables/table_numbers.cpp
  core/compare/signature.cpp core/compare/traceback.cpp minifier/toolchains/torch/errors.cpp
  core/store/buckets.cpp core/store/database.cpp core/store/sweep_rows.cpp
  compiler/package/package.cpp compiler/package/plan_json.cpp)
list(TRANSFORM borrowed PREPEND ${PROJECT_SOURCE_DIR}/)
target_sources(fuzzed_readers PRIVATE ${borrowed})
target_link_libraries(fuzzed_readers PRIVATE
  pith_process external::csv nlohmann_json::nlohmann_json SQLite::SQLite3)
target_compile_options(fuzzed_readers PRIVATE -O1)

add_executable(fuzz-reader)
target_link_libraries(fuzz-reader PRIVATE fuzzer_main)
target_link_options(fuzz-reader PRIVATE -fsanitize=fuzzer)
