# A tag v1.2.3 that matches RELEASE in the Makefile gives a draft release with all packages.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # The .deb runs on the system that built it and on newer ones.
          - {name: linux-and-windows, runner: ubuntu-latest, container: "golang:1.27-bookworm", targets: test package}
          - {name: macos, runner: macos-latest, container: "", targets: package}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: {go-version: "1.27"}
      - uses: actions/setup-node@v4
        with: {node-version: 26}
      - name: Let git read the checkout, which a container's user does not own
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the Makefile's release
        if: github.ref_type == 'tag'
        run: grep -qxF "RELEASE := ${GITHUB_REF_NAME#v}" Makefile
      - run: make ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/bin/leitfaden_*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {merge-multiple: true}
      - run: sha256sum leitfaden_* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes leitfaden_* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
