# Sourced by the other scripts: system packages and a virtual environment, each set up only when missing.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=${CONSOLED_VENV:-$ROOT/.venv}
PYTHON=${PYTHON:-python3}
unset PYTHONDONTWRITEBYTECODE # without bytecode every start is several times slower

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

need_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need_venv [EXTRAS [REQUIREMENT...]]: installs this checkout, again whenever setup.cfg or a requirement changes.
need_venv() {
    local stamp=$VENV/installed-${1:-plain} wanted
    wanted=$(cat "$ROOT/setup.cfg" && echo "${@:2}")
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return 0
    "$PYTHON" -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
    [[ -x $VENV/bin/pip ]] || "$PYTHON" -m venv "$VENV"
    echo "Installing consoled into $VENV"
    "$VENV/bin/pip" install --quiet --editable "$ROOT${1:+[$1]}" --config-settings editable_mode=compat "${@:2}"
    echo "$wanted" >"$stamp"
}

# The real hardware libraries, a compiler for them and for the chip models' shim, a browser, and a second maths library.
need_test_tools() {
    need_packages build-essential python3-dev python3-venv swig libasound2-dev git chromium dosfstools mtools ffmpeg musl-dev
    local pillow # the one that a cabinet gets
    pillow=$(grep '^_PILLOW = ' "$ROOT/consoled/appliance/installer/release.py" | cut -d '"' -f 2)
    # lgpio has no wheel for Python 3.13. With PYPI set, its source builds the C library in too.
    PYPI=1 need_venv pi,test "$pillow"
}
