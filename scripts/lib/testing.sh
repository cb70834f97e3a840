# shellcheck shell=bash
# Sourced after setup.sh.

# run_tests PRESET [CTEST ARGUMENT...]
# PITH_TEST_PYTHON and PITH_TEST_PYTHON_OLD can name interpreters with torch 2.14.1 and 2.3.0.
run_tests() {
  install_packages slurmctld slurmd slurm-client munge iproute2 dpkg-dev file
  PITH_TEST_PYTHON=${PITH_TEST_PYTHON:-$(current_pytorch)}
  PITH_TEST_PYTHON_OLD=${PITH_TEST_PYTHON_OLD:-$(old_pytorch)}
  export PITH_TEST_PYTHON PITH_TEST_PYTHON_OLD

  # Keep away from the user's own database and caches.
  export PITH_DB=$PWD/build/test-state/pith.db XDG_CACHE_HOME=$PWD/build/test-state/cache
  # shellcheck disable=SC2154
  export TORCHINDUCTOR_CACHE_DIR=$tools/inductor-cache
  unset PITH_PYTHON
  ctest -j "$(nproc)" --preset "$@"
}
