cmake_minimum_required(VERSION 3.25)
project(pith VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Minifier and debugging toolkit for tensor compilers")

option(BUILD_TESTING "Build the tests and the benchmarks" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Room.cmake)

add_subdirectory(core)
add_subdirectory(compiler)
add_subdirectory(minifier)
add_subdirectory(cli)

add_custom_target(programs DEPENDS pith pith-run)

find_package(Qt6 6.4 QUIET COMPONENTS Widgets Svg Test)
if(Qt6_FOUND)
  add_subdirectory(gui)
  add_dependencies(programs pith-view)
else()
  message(STATUS "Qt 6 was not found, so pith-view is left out")
endif()

add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(bench/accuracy)
  add_subdirectory(bench/conformance)
  add_subdirectory(bench/formats)
  if(Qt6_FOUND)
    add_subdirectory(bench/viewer)
  endif()
  add_subdirectory(tests)
endif()
