#!/bin/sh
# Installs the packages that the named groups need and the machine lacks, and says which.
# Without apt-get it names them and fails.
set -eu

# One need to a line: a command, a pkg-config module or a file, then Debian's package for it.
needs_of() {
    case $1 in
    build) echo "command:cc gcc
        file:/usr/include/stdio.h libc6-dev
        command:make make
        command:cmake cmake
        command:ninja ninja-build
        command:pkg-config pkg-config
        command:msgfmt gettext
        module:jansson libjansson-dev
        module:libseccomp libseccomp-dev
        module:yaml-0.1 libyaml-dev" ;;
    test) echo "module:cmocka libcmocka-dev
        command:git git
        command:zsh zsh
        command:groff groff-base
        command:python3 python3
        command:g++ g++
        command:javac default-jdk-headless
        command:pypy3 pypy3
        command:node nodejs
        command:npm npm
        on-debian:chromium chromium
        on-debian:firefox-esr firefox-esr
        command:ruby ruby
        command:rustc rustc" ;;
    web) echo "command:clang clang
        command:wasm-ld lld
        file:/usr/include/wasm32-wasi/stdio.h wasi-libc
        wasm-runtime:builtins libclang-rt-dev-wasm32
        command:python3 python3
        command:node nodejs
        command:npm npm" ;;
    bench) echo "command:python3 python3" ;;
    clang) echo "command:clang clang
        command:ld.lld lld
        runtime:asan libclang-rt-dev" ;;
    lint) echo "command:clang-format clang-format
        command:clang-tidy clang-tidy
        command:npm npm
        command:shellcheck shellcheck
        command:flake8 flake8
        command:black black
        command:mypy mypy" ;;
    esac
}

is_present() {
    name=${1#*:}
    case $1 in
    command:*) command -v "$name" ;;
    # Elsewhere it is a snap or has another name, and its tests are skipped without it.
    on-debian:*) command -v "$name" || ! grep -qx ID=debian /etc/os-release ;;
    module:*) pkg-config --exists "$name" ;;
    file:*) test -e "$name" ;;
    wasm-runtime:*) test -e "$(clang --target=wasm32-wasi -print-libgcc-file-name)" ;;
    runtime:*) ls "$(clang --print-runtime-dir)/libclang_rt.$name"* ;;
    esac >/dev/null 2>&1
}

missing=$(for group in "$@"; do needs_of "$group"; done | while read -r need package; do
    is_present "$need" || printf ' %s' "$package"
done)
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
if [ -n "$missing" ]; then
    if ! command -v apt-get >/dev/null || ! command -v "${as_root:-apt-get}" >/dev/null; then
        echo "Please install these packages (named as on Debian):$missing" >&2
        exit 1
    fi
    echo "Installing missing packages:$missing" >&2
    $as_root apt-get update -qq >&2
    # shellcheck disable=SC2086 # one word to a package
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends $missing >&2
fi

# Toolchains that Debian lacks, or has only in old versions, come from conda-forge. Without
# micromamba their tests are skipped. Kotlin comes alone, since it can use the system's Java.
install_from_conda() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/puri/toolchains
    packages="gcc=16.2.0 nodejs=26.10.0 go-nocgo=1.26.3 dotnet-sdk=10.0.401"
    kotlin=kotlin=2.3.20
    [ "$(cat "$prefix/installed" 2>/dev/null)" != "$packages $kotlin" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Without micromamba, the tests that need these are skipped: $packages $kotlin" >&2
        return 0
    fi
    echo "Installing into $prefix: $packages $kotlin" >&2
    rm -rf "$prefix"
    set -- --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge
    # shellcheck disable=SC2086 # one word to a package
    micromamba create "$@" $packages >&2
    micromamba install "$@" --no-deps $kotlin >&2
    echo "$packages $kotlin" >"$prefix/installed"
}

case " $* " in
*" test "*) install_from_conda ;;
esac

# The web page's core needs Jansson as source, which lies beside its package in the archive.
install_jansson_source() {
    folder=${XDG_CACHE_HOME:-$HOME/.cache}/puri
    [ ! -e "$folder/jansson-2.14/installed" ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "The web page is built on Debian or Ubuntu; its folder then works anywhere." >&2
        exit 1
    fi
    echo "Installing into $folder: the source of Jansson 2.14" >&2
    mkdir -p "$folder"
    apt-get download --print-uris libjansson4 >/dev/null 2>&1 || $as_root apt-get update -qq >&2
    address=$(apt-get download --print-uris libjansson4 | cut -d "'" -f 2)
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
        "${address%/*}/jansson_2.14.orig.tar.gz" "$folder/jansson.tar.gz" \
        SHA256:c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b >&2
    tar -xzf "$folder/jansson.tar.gz" -C "$folder"
    mv "$folder/jansson.tar.gz" "$folder/jansson-2.14/installed"
}

case " $* " in
*" web "*) install_jansson_source ;;
esac

# What the web page is made of, and what builds, lints and drives it, comes from npm, at the versions
# in package-lock.json.
root=$(dirname "$0")/..
case " $* " in
*" lint "* | *" test "* | *" web "*)
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed.json"; then
        echo "Installing the packages of package-lock.json into node_modules" >&2
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
        cp "$root/package-lock.json" "$root/node_modules/.installed.json"
    fi
    ;;
esac
