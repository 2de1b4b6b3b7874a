# Each need_* function installs one thing if it is missing. Toolchains live in $CACHE, shared by all checkouts.

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121
GLM_VERSION=1.0.1
CLANG_TOOLS_VERSION=22.1.0
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1
IMGUI_VERSION=1.90.1
IMGUI_DEBIAN_SHA256=ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
IMGUI_COMMIT=d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb
IMGUI_DIR=$CACHE/imgui-$IMGUI_VERSION

# cached NAME INSTALLER...: runs INSTALLER... $CACHE/NAME, unless an earlier run got to the end.
cached() { locked "$1" install_once "$@"; }

install_once() {
  local folder=$CACHE/$1
  [[ ! -e $folder/.complete ]] || return 0
  say "Installing $1 in $CACHE"
  rm -rf "$folder"
  "${@:2}" "$folder"
  touch "$folder/.complete"
}

need_debian() {
  if ! have dpkg-query; then
    say "Not Debian: expecting this system's own packages for $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || locked apt from_apt "${missing[@]}"
}

from_apt() {
  say "Installing $*"
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  # One unreachable third-party source fails the update, and need not stop the install.
  quietly "${as_root[@]}" apt-get update || true
  quietly "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install --yes \
    -o DPkg::Lock::Timeout=300 "$@" || die "cannot install system packages. Run: sudo apt-get install $*"
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda "PACKAGE..." FOLDER
from_conda() {
  local conda
  conda=$(find_conda) || die "$1 must come from conda-forge. Install micromamba" \
    "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and run this again."
  # shellcheck disable=SC2086 # $1 is a list.
  locked conda quietly "$conda" create --yes --prefix "$2" --override-channels --channel conda-forge $1
}

need_npm() { locked "npm-$(pwd | cksum | cut -d' ' -f1)" install_npm; }

install_npm() {
  node -e 'process.exit(+(process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0))' 2>/dev/null ||
    die "Node.js 20.19 or later is needed. Get it from https://nodejs.org, or run: micromamba install nodejs"
  [[ package-lock.json -nt node_modules/.package-lock.json ]] || return 0
  # Under npm's own `prepare`, the packages have just been installed.
  [[ -z ${npm_lifecycle_event:-} || ! -d node_modules ]] || return 0
  say "Installing npm packages"
  quietly npm ci --ignore-scripts --include=dev
}

need_cmake() {
  if ! have cmake || ! have ninja; then
    if find_conda >/dev/null; then
      cached cmake-3.31 from_conda "cmake=3.31 ninja"
      PATH=$CACHE/cmake-3.31/bin:$PATH
    elif have dpkg-query; then
      need_debian cmake ninja-build
    else
      die "CMake and Ninja are needed. Install them (on macOS: brew install cmake ninja) and run this again."
    fi
  fi
  export CMAKE_GENERATOR=Ninja
  if have ccache; then
    # Paths relative to the checkout let clones share results.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1
  fi
}

emsdk_from_git() {
  have python3 || die "Emscripten needs Python 3.8 or later. Install it and run this again."
  quietly git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git "$1"
  quietly "$1/emsdk" install "$EMSCRIPTEN_VERSION"
  quietly "$1/emsdk" activate "$EMSCRIPTEN_VERSION"
}

# glm for Emscripten has a prefix to itself, so that no header of the host comes with it.
fetch_glm() {
  if find_conda >/dev/null; then
    from_conda "glm=$GLM_VERSION" "$1"
  else
    quietly git clone --depth 1 --branch "$GLM_VERSION" https://github.com/g-truc/glm.git "$1/source"
    # Its project asks for a C++ compiler, and the host may have none.
    quietly emcmake cmake -S "$1/source" -B "$1/build" -DGLM_BUILD_LIBRARY=OFF -DGLM_BUILD_TESTS=OFF
    quietly cmake --install "$1/build" --prefix "$1"
  fi
  # It would refuse a 32-bit target, though only the headers are used.
  rm "$1/share/glm/glmConfigVersion.cmake"
}

# Puts Emscripten first on the PATH, with its own clang and node, so call it in a subshell.
need_emscripten() {
  need_cmake
  if have emcc; then
    say "Using Emscripten $(emcc -dumpversion) from the PATH"
  elif find_conda >/dev/null && [[ $(uname -sm) != "Linux aarch64" ]]; then
    [[ -d $CACHE/emscripten-$EMSCRIPTEN_VERSION ]] || say "Emscripten's first link builds its libraries, which takes a minute"
    cached "emscripten-$EMSCRIPTEN_VERSION" from_conda "emscripten=$EMSCRIPTEN_VERSION"
    # The package pins a Binaryen too old for its own optimised links.
    cached "binaryen-$BINARYEN_VERSION" from_conda "binaryen=$BINARYEN_VERSION"
    export EM_BINARYEN_ROOT=$CACHE/binaryen-$BINARYEN_VERSION
    PATH=$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin:$PATH
  else
    # conda-forge has no Emscripten for Linux on Arm.
    cached "emsdk-$EMSCRIPTEN_VERSION" emsdk_from_git
    PATH=$CACHE/emsdk-$EMSCRIPTEN_VERSION/upstream/emscripten:$PATH
  fi
  cached "glm-$GLM_VERSION" fetch_glm
  export GLM_DIR=$CACHE/glm-$GLM_VERSION/share/glm
}

# Debian 13's source package, through the mirror that apt already uses. Its binary packages hold no sources.
imgui_from_debian() (
  have apt-get || return 1
  local mirror work archive=imgui_$IMGUI_VERSION+ds.orig.tar.xz
  # shellcheck disable=SC2016 # apt expands the field.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || return 1
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work/lists/partial" "$1"
  echo "deb-src $mirror trixie main" >"$work/sources.list"
  local apt=(apt-get -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
  cd "$work" && quietly "${apt[@]}" update && quietly "${apt[@]}" source --tar-only --download-only imgui &&
    sha256sum --check --quiet <<<"$IMGUI_DEBIAN_SHA256  $archive" && tar -xf "$archive" -C "$1" --strip-components 1
)

fetch_imgui() {
  imgui_from_debian "$1" && return
  quietly git init "$1"
  quietly git -C "$1" fetch --depth 1 https://github.com/ocornut/imgui.git "$IMGUI_COMMIT"
  quietly git -C "$1" checkout FETCH_HEAD
}

need_imgui() { cached "${IMGUI_DIR##*/}" fetch_imgui; }

need_native() {
  need_debian g++ libegl1-mesa-dev libgles2-mesa-dev libgl1-mesa-dri libglm-dev libgtest-dev libgmock-dev \
    libbenchmark-dev
  need_cmake
}

need_libfuzzer() { need_debian clang libclang-rt-dev; }

need_chromium() {
  need_npm
  locked chromium install_chromium
}

install_chromium() {
  node -e 'import("./tests/browser/support/chromium.js").then((found) => found.findChromium())' 2>/dev/null ||
    need_debian chromium fonts-liberation
}

need_other_engines() {
  need_debian chromium-driver firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2
  cached "geckodriver-$GECKODRIVER_VERSION" from_conda "geckodriver=$GECKODRIVER_VERSION"
  PATH=$CACHE/geckodriver-$GECKODRIVER_VERSION/bin:$PATH
}

need_linters() {
  local name=linters-$CLANG_TOOLS_VERSION-$SHELLCHECK_VERSION-$ACTIONLINT_VERSION
  # clang-tidy needs the compiler's own headers.
  cached "$name" from_conda "clang-tools=$CLANG_TOOLS_VERSION clang-${CLANG_TOOLS_VERSION%%.*}=$CLANG_TOOLS_VERSION
    shellcheck=$SHELLCHECK_VERSION actionlint=$ACTIONLINT_VERSION"
  PATH=$CACHE/$name/bin:$PATH
}
