# One layout serves `cmake --install`, the .deb and the wheel, whose prefix is the environment.
include(CMakePackageConfigHelpers)

set(programs pith pith-run)
if(TARGET pith-view)
  list(APPEND programs pith-view)
endif()

if(SKBUILD)
  set(bin ${SKBUILD_SCRIPTS_DIR})
  set(root ${SKBUILD_DATA_DIR}/)
  # Unlike RUNPATH, RPATH also serves for what the bundled libraries load, and it wins over an
  # LD_LIBRARY_PATH that is meant for PyTorch. They are not in lib, which pip drops for --target.
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../libexec/pith)
  set_property(TARGET ${programs} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
  install(CODE "
    set(programs [[$<TARGET_FILE:pith>;$<TARGET_FILE:pith-run>]])
    set(sleef [[${sleef_LIBRARY}]])
    set(root [[${SKBUILD_DATA_DIR}]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/Bundle.cmake]])")
else()
  set(bin bin)
  set(root "")
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  set(PITH_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where graphpith is installed")
  install(DIRECTORY ../minifier/python/graphpith DESTINATION ${PITH_PYTHON_DIR}
    PATTERN __pycache__ EXCLUDE)
endif()
install(TARGETS ${programs} DESTINATION ${bin})

# The program describes itself, so these cannot fall behind it.
add_custom_command(OUTPUT pith.1 pith.bash _pith pith.fish
  COMMAND pith __manual > pith.1
  COMMAND pith completion bash > pith.bash
  COMMAND pith completion zsh > _pith
  COMMAND pith completion fish > pith.fish
  DEPENDS pith)
add_custom_target(descriptions ALL DEPENDS pith.1 pith.bash _pith pith.fish)
add_dependencies(programs descriptions)
set(made ${CMAKE_CURRENT_BINARY_DIR})
foreach(program IN LISTS programs)
  install(FILES ${made}/pith.1 DESTINATION ${root}share/man/man1 RENAME ${program}.1)
endforeach()
install(FILES ${made}/pith.bash DESTINATION ${root}share/bash-completion/completions RENAME pith)
install(FILES ${made}/_pith DESTINATION ${root}share/zsh/vendor-completions)
install(FILES ${made}/pith.fish DESTINATION ${root}share/fish/vendor_completions.d)

install(FILES ../README.md ../NOTICE.md DESTINATION ${root}share/doc/pith)
install(DIRECTORY ../docs ../examples DESTINATION ${root}share/doc/pith)

install(DIRECTORY ../include/pith DESTINATION ${root}include)
write_basic_package_version_file(pithConfigVersion.cmake COMPATIBILITY AnyNewerVersion
  ARCH_INDEPENDENT)
install(FILES pithConfig.cmake ${made}/pithConfigVersion.cmake DESTINATION ${root}lib/cmake/pith)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The pith project")
set(CPACK_PACKAGE_DESCRIPTION
  "pith shrinks a graph that torch.compile gets wrong to a few lines that fail the\n"
  "same way, finds the cause, and sweeps suites for regressions.")
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SLEEF and Qt's plug-ins are loaded at run time. OpenBLAS's serial build gives wrong results on
# several threads.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsleef3, libopenblas0-pthread")
if(TARGET pith-view)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, fonts-dejavu-core")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, python3, slurm-client")
include(CPack)
