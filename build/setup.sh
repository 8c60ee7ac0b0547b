#!/bin/sh
# Installs the system packages that the named jobs need and that are missing.
set -eu

missing=""

# need PACKAGE CHECK...: the Debian package is missing unless the check passes.
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}

has() { command -v "$1"; }

compiler() {
	need build-essential sh -c 'echo "#include <stdio.h>" | cc -E -'
}

window() {
	compiler
	[ "$(uname -s)" != Darwin ] || return 0
	need pkg-config has pkg-config
	need libgtk-3-dev pkg-config --exists gtk+-3.0
	need libwebkit2gtk-4.1-dev pkg-config --exists webkit2gtk-4.1
}

for job; do
	case $job in
	compiler) compiler ;;
	window) window ;;
	lint) need shellcheck has shellcheck ;;
	go-tests)
		need git has git
		need chromium has chromium
		need epubcheck has epubcheck
		need default-jre-headless has java
		;;
	browser)
		need chromium has "${CHROMIUM:-chromium}"
		need xvfb has Xvfb
		need xdotool has xdotool
		;;
	deb) need dpkg-dev has dpkg-shlibdeps ;;
	nsis) need nsis has makensis ;;
	icon) need librsvg2-bin has rsvg-convert ;;
	*)
		echo "setup.sh: unknown job $job" >&2
		exit 2
		;;
	esac
done
[ -n "$missing" ] || exit 0

by_hand() {
	echo "Missing, by their Debian names:$missing" >&2
	echo "$1" >&2
	exit 1
}

has apt-get >/dev/null || by_hand "Install your system's equivalents (see docs/install.md), then run make again."
sudo=""
if [ "$(id -u)" != 0 ]; then
	has sudo >/dev/null || by_hand "There is no sudo. As root, run: apt-get install$missing"
	sudo=sudo
fi

echo "Installing what is missing${sudo:+, with sudo}:$missing"
# One broken source in the list should not keep the others from being used.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # one word per package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 $missing ||
	by_hand "That did not work. As root, run: apt-get install$missing"
