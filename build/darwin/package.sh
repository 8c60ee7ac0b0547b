#!/bin/sh
# Builds Leitfaden.app for both processors, and a disk image of it, into
# build/bin. Called by make, on a Mac. SIGN_AS names a signing identity.
set -eu

tags=$1 ldflags=$2
work=build/bin/darwin
app=$work/image/Leitfaden.app
rm -rf "$work"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" "$work/icon.iconset"

export CGO_ENABLED=1 MACOSX_DEPLOYMENT_TARGET=13.0
for arch in amd64 arm64; do
	GOARCH=$arch go build -trimpath -tags "$tags" -ldflags "$ldflags" -o "$work/$arch" .
done
lipo -create -output "$app/Contents/MacOS/leitfaden" "$work/amd64" "$work/arm64"

for size in 16 32 128 256 512; do
	icon=$work/icon.iconset/icon_${size}x$size
	sips -Z "$size" build/appicon.png --out "$icon.png" >/dev/null
	sips -Z $((size * 2)) build/appicon.png --out "$icon@2x.png" >/dev/null
done
iconutil -c icns -o "$app/Contents/Resources/iconfile.icns" "$work/icon.iconset"
cp frontend/dist/licences.md "$app/Contents/Resources"
sed "s/{{.Info.ProductVersion}}/$RELEASE/" build/darwin/Info.plist >"$app/Contents/Info.plist"
codesign --force --sign "${SIGN_AS:--}" "$app"

ln -s /Applications "$work/image/Applications"
hdiutil create -ov -volname Leitfaden -format UDZO -srcfolder "$work/image" "build/bin/leitfaden_${VERSION}_macos.dmg"
