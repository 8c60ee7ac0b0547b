#!/bin/sh
# Builds the example guide with ./leitfaden and says where its HTML is.
set -eu

html=$PWD/build/bin/example.html
output=$(./leitfaden example)
mkdir -p build/bin
rm -f "$html"
./leitfaden export "$(echo "$output" | tail -n 1)" --format html --out "$html" >/dev/null
echo "The example guide is at $html"
