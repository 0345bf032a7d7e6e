#!/bin/sh
# Installs Firefox, WebKit, Wine and a Windows Python, on Debian. It needs root and micromamba.
set -eu
tools=build/devices
command -v micromamba >/dev/null || { echo "This needs micromamba, for conda-forge." >&2; exit 1; }

packages="firefox-esr webkit2gtk-driver xvfb xauth dbus-x11 wine wine64 binutils-mingw-w64-x86-64"
if ! dpkg -s $packages >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
fi
[ -d $tools/gecko ] || micromamba create -qy -p "$PWD/$tools/gecko" -c conda-forge geckodriver
[ -d $tools/python ] ||
    micromamba create -qy -p "$PWD/$tools/python" --platform win-64 -c conda-forge python=3.12
# Wine lacks what this module calls, and Python does without it.
rm -f $tools/python/DLLs/_wmi.pyd

python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' >$tools/wanted.txt
if ! cmp -s $tools/wanted.txt $tools/installed.txt; then
    # pip reads a dependency's conditions for this system, so it would leave colorama out.
    python -m pip install --quiet --upgrade --no-compile --target $tools/site --only-binary=:all: \
        --platform win_amd64 --python-version 3.12 -c constraints.txt -r $tools/wanted.txt colorama
    cp $tools/wanted.txt $tools/installed.txt
fi
[ -d $tools/wine ] || WINEPREFIX="$PWD/$tools/wine" WINEDEBUG=-all winecfg -v win10
# Programs written in Rust, such as the reader of workbooks, take random bytes from a library that
# Windows 10 has and Wine 8 lacks. This one passes the call on to an older function that does the same.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >$tools/bcryptprimitives.def
x86_64-w64-mingw32-ld -shared -e 0 $tools/bcryptprimitives.def \
    -o $tools/wine/drive_c/windows/system32/bcryptprimitives.dll
# Wine links its desktop to the real one, where the test would leave a launcher.
for desktop in $tools/wine/drive_c/users/*/Desktop; do
    [ ! -L "$desktop" ] || { rm "$desktop" && mkdir "$desktop"; }
done
rm -rf $tools/screenshots
mkdir $tools/screenshots
