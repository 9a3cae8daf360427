name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    # Debian, whose Chromium is a plain package.
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: web-runtime
          path: target/wasm32-unknown-unknown/web/vblank.wasm
          if-no-files-found: error

  download:
    needs: checks
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo install --locked --path . --root installed
      - uses: actions/download-artifact@v8
        with:
          name: web-runtime
          path: vblank
      - name: Pack the program with its web runtime
        run: |
          cp installed/bin/vblank* README.md LICENSE-* vblank/
          vblank/vblank export -o vblank/wick.html
          tar -czf "vblank-$RUNNER_OS.tar.gz" vblank
      - uses: actions/upload-artifact@v7
        with:
          name: vblank-${{ runner.os }}
          path: vblank-*.tar.gz
