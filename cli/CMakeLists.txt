file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pith ${sources})
target_precompile_headers(pith REUSE_FROM standard_headers)
target_link_libraries(pith PRIVATE pith_reduce CLI11::CLI11 nlohmann_json::nlohmann_json)
