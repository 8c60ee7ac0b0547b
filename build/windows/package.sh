#!/bin/sh
# Cross-builds the Windows exe and its installer into build/bin. Called by make.
set -eu

winres=$1 tags=$2 ldflags=$3
out=$PWD/build/bin
name=leitfaden_${VERSION}_windows_amd64
mkdir -p "$out/windows"

# The linker takes the icon, the manifest and the version from a file beside main.go.
trap 'rm -f rsrc_windows_amd64.syso' EXIT
"$winres" make --in build/windows/winres.json --arch amd64 --file-version "$RELEASE" --product-version "$RELEASE"

# A Windows program either has a console or has none, so it is linked twice:
# to print in a terminal, and to open from the Start menu without one.
export GOOS=windows GOARCH=amd64
go build -trimpath -tags "$tags" -ldflags "$ldflags" -o "$out/$name.exe" .
go build -trimpath -tags "$tags" -ldflags "$ldflags -H windowsgui" -o "$out/windows/Leitfaden.exe" .

"$winres" extract --dir "$out/windows" "$out/$name.exe"
makensis -V2 -WX -INPUTCHARSET UTF8 -DRELEASE="$RELEASE" -DVERSION="$VERSION" -DICON="$out/windows/#3_0000.ico" \
	-DCONSOLE_EXE="$out/$name.exe" -DWINDOW_EXE="$out/windows/Leitfaden.exe" -DOUT="$out/${name}_setup.exe" \
	build/windows/installer.nsi
echo "Built $out/${name}_setup.exe"
