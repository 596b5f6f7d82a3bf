name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.10", "3.15", "3.x"] # the oldest, the newest tried, and whatever is newest
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
        include:
          # The Linux app needs a C library as new as its builder's. Debian 12 has glibc 2.36.
          - system: ubuntu-latest
            image: python:3.13-bookworm
    runs-on: ${{ matrix.system }}
    container: # none where there is no image
      image: ${{ matrix.image }}
      options: --init
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.image }}
        with:
          python-version: "3.13"
      - run: python -m pip install -r requirements-app.txt
      - run: python -m tools.build_app
      - run: python -m tools.smoke_test dist/HexAgony-*
      - uses: actions/upload-artifact@v7
        with:
          name: HexAgony-${{ matrix.system }}
          path: dist/HexAgony-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, app]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: HexAgony-*
          merge-multiple: true
      # This also fails if the tag is not the version in the archives' names.
      - run: sha256sum "HexAgony-${GITHUB_REF_NAME#v}"-* > SHA256SUMS.txt
      - run: >-
          gh release create "$GITHUB_REF_NAME" HexAgony-* SHA256SUMS.txt --verify-tag
          --title "HexAgony ${GITHUB_REF_NAME#v}"
          --notes "Unpack the archive for your system, and double-click HexAgony.
          [What is new]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
