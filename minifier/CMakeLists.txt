pith_room(oracle USES compiler reference compare formats process stand_ins
                 LINKS nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
pith_use_json_headers(pith_oracle)
pith_room(reduce USES oracle store)
pith_room(diagnose USES reduce)
pith_room(programs USES oracle)
pith_use_json_headers(pith_programs)
pith_room(fuzz USES reduce samples)
pith_room(sweep USES oracle store LINKS nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
pith_use_json_headers(pith_sweep)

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
target_sources(pith_oracle PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/worker_files.cpp)
