pith_room(search USES store process)
pith_room(toolchains USES compiler reference compare formats process
                     LINKS nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
pith_use_json_headers(pith_toolchains)
pith_room(judge USES search toolchains stand_ins)
pith_room(graphs USES judge)
pith_room(programs USES judge)
pith_use_json_headers(pith_programs)
pith_room(source USES programs LINKS nlohmann_json::nlohmann_json)
pith_use_json_headers(pith_source)
pith_room(result USES graphs source LINKS nlohmann_json::nlohmann_json)
pith_use_json_headers(pith_result)
pith_room(diagnose USES graphs)
pith_room(fuzz USES graphs samples)
pith_room(sweep USES judge LINKS external::csv nlohmann_json::nlohmann_json
                     tomlplusplus::tomlplusplus)
pith_use_json_headers(pith_sweep)
pith_room(workflows USES programs result diagnose fuzz LINKS nlohmann_json::nlohmann_json)

# The worker ships inside the program, so nothing is installed into the user's environment.
file(GLOB_RECURSE worker_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/python
     python/graphpith/*.py)
list(JOIN worker_sources "," worker_list)
list(TRANSFORM worker_sources PREPEND python/)
add_custom_command(OUTPUT worker_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/python -DFILES=${worker_list}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/worker_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${worker_sources} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
target_sources(pith_toolchains PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/worker_files.cpp)
