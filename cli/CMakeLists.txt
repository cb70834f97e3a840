file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pith ${sources})
pith_use_json_headers(pith)
target_link_libraries(pith PRIVATE pith_reduce CLI11::CLI11 nlohmann_json::nlohmann_json)
