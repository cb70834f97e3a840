add_library(pith_conformance STATIC agreement.cpp records.cpp)
target_link_libraries(pith_conformance PUBLIC pith_reference PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(pith_conformance
  INTERFACE PITH_CONFORMANCE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
