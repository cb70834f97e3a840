# Run at install time. Copies the libraries that `programs` and `sleef` need to `root`/libexec/pith,
# and their licences to `root`/share/doc/pith/licenses.
cmake_policy(VERSION 3.25)

# Every system has these, and a second copy of them in a process would break it.
set(system "^(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+))\\.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} LIBRARIES ${sleef}
  PRE_EXCLUDE_REGEXES ${system}
  RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX repeated)
foreach(name IN LISTS repeated_FILENAMES)
  list(GET repeated_${name} 0 first)
  list(APPEND libraries ${first})
endforeach()
# Generated code calls SLEEF, so no program names it.
list(APPEND libraries ${sleef}.3)

set(licenses ${root}/share/doc/pith/licenses)
file(MAKE_DIRECTORY ${root}/libexec/pith ${licenses})
find_program(DPKG_QUERY dpkg-query)
set(origins "")

# Debian keeps each package's terms in one file.
function(copy_licence path)
  set(owner "")
  if(DPKG_QUERY)
    string(REGEX REPLACE "^/usr/" "/" unmerged ${path})
    execute_process(COMMAND ${DPKG_QUERY} --search ${path} ${unmerged}
      OUTPUT_VARIABLE owner ERROR_QUIET)
  endif()
  if(NOT owner MATCHES "^([^:, ]+)[:,]")
    message(WARNING "The licence of ${path} was not found. Add it before you pass this wheel on.")
    return()
  endif()
  set(package ${CMAKE_MATCH_1})
  file(COPY_FILE /usr/share/doc/${package}/copyright ${licenses}/${package})
  execute_process(COMMAND ${DPKG_QUERY} --show [[--showformat=${source:Package} ${source:Version}]]
    ${package} OUTPUT_VARIABLE source)
  cmake_path(GET path FILENAME name)
  set(origins "${origins}${name}\t${package}\t${source}\n" PARENT_SCOPE)
endfunction()

foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH ${library} real)
  file(COPY_FILE ${real} ${root}/libexec/pith/${name})
  # A search path of its own would hide the program's.
  file(RPATH_REMOVE FILE ${root}/libexec/pith/${name})
  copy_licence(${real})
endforeach()
foreach(header CLI/CLI.hpp nlohmann/json.hpp toml++/toml.h boost/version.hpp)
  copy_licence(/usr/include/${header})
endforeach()
file(WRITE ${licenses}/origins.tsv "file\tlicence file\tDebian source package\n${origins}")
# Debian's files refer to these for the full texts.
if(EXISTS /usr/share/common-licenses)
  file(COPY /usr/share/common-licenses DESTINATION ${licenses})
endif()
