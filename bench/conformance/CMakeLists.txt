add_library(pith_records STATIC agreement.cpp records.cpp)
target_link_libraries(pith_records PUBLIC pith_reference PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(pith_records
  INTERFACE PITH_CONFORMANCE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(pith_survey STATIC survey.cpp)
target_link_libraries(pith_survey PUBLIC pith_records pith_compiler pith_formats pith_process)

add_executable(pith-conformance main.cpp)
target_link_libraries(pith-conformance PRIVATE pith_survey)
