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

add_custom_target(programs DEPENDS pith pith-run)

find_package(Qt6 6.4 QUIET COMPONENTS Widgets Svg Test)
if(Qt6_FOUND)
  add_subdirectory(gui)
  add_subdirectory(bench/viewer)
  add_dependencies(programs pith-view)
else()
  message(STATUS "Qt 6 was not found, so pith-view is left out")
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
