cmake_minimum_required(VERSION 3.16)
project(toy_compiler CXX)

find_package(pith REQUIRED)
add_library(toy MODULE toy.cpp)
target_link_libraries(toy PRIVATE pith::plugin)

enable_testing()
add_test(NAME shrinks_the_planted_fault
  COMMAND pith::pith shrink ${PROJECT_SOURCE_DIR}/case.pith --backend plugin
          --import $<TARGET_FILE:toy> -o result --db pith.db)
