# What both programs print with.
set(printing output.cpp values.cpp)
add_library(pith_printing STATIC ${printing})
target_link_libraries(pith_printing PUBLIC pith_compare pith_formats pith_process
  nlohmann_json::nlohmann_json)
pith_use_json_headers(pith_printing)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.cpp cases/*.cpp records/*.cpp)
list(REMOVE_ITEM sources ${printing})
add_executable(pith ${sources})
pith_use_json_headers(pith)
target_link_libraries(pith PRIVATE pith_printing pith_workflows pith_sweep
  CLI11::CLI11)

add_executable(pith-run runner/main.cpp)
pith_use_json_headers(pith-run)
target_link_libraries(pith-run PRIVATE pith_printing pith_package)
