add_executable(viewer_speed EXCLUDE_FROM_ALL inputs.cpp viewer_speed.cpp)
target_link_libraries(viewer_speed PRIVATE pith_viewer)
target_precompile_headers(viewer_speed REUSE_FROM qt_headers)
add_dependencies(viewer_speed pith pith-view)
