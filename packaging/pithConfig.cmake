# pith::plugin is the header that a back end of your own is written against, and pith::pith is the
# program, for add_test().
if(NOT TARGET pith::plugin)
  # This file may have been found through a link, such as /lib.
  get_filename_component(_pith_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(_pith_prefix "${_pith_prefix}/../../.." ABSOLUTE)
  add_library(pith::plugin INTERFACE IMPORTED)
  set_target_properties(pith::plugin PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_pith_prefix}/include"
    INTERFACE_COMPILE_FEATURES cxx_std_17)
  add_executable(pith::pith IMPORTED)
  set_target_properties(pith::pith PROPERTIES IMPORTED_LOCATION "${_pith_prefix}/bin/pith")
  unset(_pith_prefix)
endif()
