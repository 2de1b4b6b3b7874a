# Shared by every script. Sourcing it moves to the repository's root.
set -euo pipefail

# A script's help is the comment that opens it.
case ${1:-} in -h | --help) exec sed -n '2,/^source/s/^# \{0,1\}//p' "$0" ;; esac

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
ROOT=$PWD
CACHE=${FROSTPANE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/frostpane}
JOBS=${FROSTPANE_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$JOBS
mkdir -p "$CACHE" "$ROOT/build"

say() { echo "==> $*" >&2; }

die() {
  echo "error: $*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# locked NAME COMMAND...: steps and checkouts that run side by side take turns at one resource.
locked() (
  exec 9>"$CACHE/$1.lock"
  if have flock; then flock 9; fi
  "${@:2}" 9>&-
)

# check_steps "KNOWN NAMES" STEP...
check_steps() {
  local step
  for step in "${@:2}"; do
    [[ " $1 " == *" $step "* ]] || die "no step is named '$step'. The steps are: $1"
  done
}

# The project's files that match the patterns, committed or not.
sources() {
  local file
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [[ -f $file ]]; then echo "$file"; fi
  done
}
