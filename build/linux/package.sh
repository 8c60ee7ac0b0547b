#!/bin/sh
# Packs a binary into build/bin/leitfaden_VERSION_ARCH.deb. Called by make.
set -eu
umask 022

binary=$PWD/$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/leitfaden
share=$root/usr/share

install -D "$binary" "$root/usr/bin/leitfaden"
install -D -m 644 build/linux/leitfaden.desktop "$share/applications/leitfaden.desktop"
install -D -m 644 build/appicon.svg "$share/icons/hicolor/scalable/apps/leitfaden.svg"
install -D -m 644 build/appicon.png "$share/pixmaps/leitfaden.png"
install -D -m 644 frontend/dist/licences.md "$share/doc/leitfaden/licences.md"
mkdir -p "$root/DEBIAN" "$share/bash-completion/completions" "$share/zsh/vendor-completions" "$share/fish/vendor_completions.d"
"$binary" completion bash >"$share/bash-completion/completions/leitfaden"
"$binary" completion zsh >"$share/zsh/vendor-completions/_leitfaden"
"$binary" completion fish >"$share/fish/vendor_completions.d/leitfaden.fish"

# dpkg-shlibdeps reads the libraries off the binary, but only runs beside a debian/control.
install -D /dev/null "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/leitfaden")

sed -e "s/@VERSION@/$VERSION/" \
	-e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" \
	-e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/" \
	-e "s/@LIBRARIES@/${libraries#shlibs:Depends=}/" \
	build/linux/control >"$root/DEBIAN/control"
dpkg-deb --root-owner-group -Zxz --build "$root" build/bin
