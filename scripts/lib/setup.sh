# shellcheck shell=bash
# Installs what the other scripts need. They source this from the project's root.

# Downloaded tools outlive a checkout, and stay apart from pith's own cache.
tools=${PITH_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pith-tools}

build_packages=(
  g++ cmake ninja-build ccache mold llvm-19-dev libboost1.81-dev libboost-filesystem1.81-dev
  libsqlite3-dev libcli11-dev libfmt-dev nlohmann-json3-dev libxxhash-dev libzip-dev libdnnl-dev
  libopenblas-pthread-dev libsleef-dev libtomlplusplus-dev libgtest-dev libgmock-dev
  libboost-context1.81-dev libcsv-dev qt6-base-dev qt6-svg-dev fonts-dejavu-core
)

is_debian_12() {
  # shellcheck source=/dev/null
  [[ -r /etc/os-release ]] && [[ $(. /etc/os-release && echo "$ID ${VERSION_ID:-}") == "debian 12" ]]
}

install_packages() {
  if ! is_debian_12; then
    echo "This is not Debian 12, so nothing is installed. You need the equivalents of:" >&2
    printf '  %s\n' "$*" | fold -s -w 100 >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build [TARGET...]
build() {
  install_packages "${build_packages[@]}"
  # Qt may have been installed since it was last looked for.
  if [[ ! -f build/build.ninja ]] || grep -qE '^Qt6(Svg)?_DIR.*NOTFOUND' build/CMakeCache.txt; then
    cmake --preset release >&2
  fi
  # Ninja's default of two more jobs than cores only costs memory.
  ninja -C build -j "$(nproc)" "$@" >&2
}

# make_venv FOLDER REQUIREMENT...
make_venv() {
  local folder=$1 python=python3
  shift
  install_packages python3-venv python3-dev
  if is_debian_12; then python=/usr/bin/python3; fi
  "$python" -m venv "$folder"
  "$folder/bin/pip" install --quiet "$@"
}

# Prints the interpreter of an environment with this PyTorch, which it makes if need be.
# pytorch VERSION [PACKAGE...]
pytorch() {
  local version=$1 folder package build='cpu*' from_conda=(pip)
  shift
  folder=$tools/torch-$version
  if [[ $(cat "$folder/.complete" 2>/dev/null) != "$version $*" ]]; then
    echo "Installing PyTorch $version into $folder" >&2
    rm -rf "$folder"
    if [[ $version == 2.[1-8].* ]]; then build='cpu_mkl_py311*'; fi
    if command -v micromamba >/dev/null; then
      # The others come from PyPI: conda-forge lacks some, and ONNX Runtime is tested as it is released.
      for package in "$@"; do
        if [[ $package != expecttest && $package != onnx* ]]; then from_conda+=("$package"); fi
      done
      micromamba create -y -q -p "$folder" -c conda-forge "pytorch=$version=$build" \
        "${from_conda[@]}" >&2 && "$folder/bin/python" -m pip install --quiet "$@" >&2
    else
      make_venv "$folder" "torch==$version" "$@" >&2
    fi || return
    echo "$version $*" >"$folder/.complete"
  fi
  echo "$folder/bin/python"
}

current_pytorch() { pytorch 2.14.1 numpy expecttest onnxscript==0.7.2 onnxruntime==1.32.0 pytest; }
# Its Inductor has bugs that the tests shrink.
old_pytorch() { pytorch 2.3.0 'numpy<2' setuptools; }

# Prints the folder of a CUDA toolkit: the machine's own, or else one of just ptxas and libdevice.
cuda_toolkit() {
  local folder own=$tools/cuda
  for folder in "${CUDA_HOME:-}" /usr/local/cuda "$own/nvidia/cu13"; do
    if [[ -x $folder/bin/ptxas && -f $folder/nvvm/libdevice/libdevice.10.bc ]]; then
      echo "$folder"
      return
    fi
  done
  echo "Installing NVIDIA's ptxas and libdevice into $own" >&2
  make_venv "$own/venv" --target "$own" 'nvidia-cuda-nvcc==13.0.*' 'nvidia-nvvm==13.0.*' >&2 &&
    echo "$own/nvidia/cu13"
}
