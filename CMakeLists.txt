cmake_minimum_required(VERSION 3.25)
project(pith VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Room.cmake)

add_subdirectory(core)
add_subdirectory(bench/conformance)
add_subdirectory(bench/formats)
add_subdirectory(compiler)
add_subdirectory(minifier)
add_subdirectory(cli)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
