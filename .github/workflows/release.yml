name: Release

on:
  push:
    tags: ["v*"]
  # Run by hand, it only leaves the archives on the run's page.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library that it was built on, or a later one. Debian 12's is older than the runner's.
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: "buildpack-deps:bookworm" }
          - { platform: macos-apple-silicon, runner: macos-26 }
          - { platform: macos-intel, runner: macos-26-intel }
          - { platform: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      PROGRAM: target/dist/biotope${{ startsWith(matrix.platform, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: cargo build --profile dist --locked
      - name: Check that a seed gives the same run here
        run: xargs "$PROGRAM" < tests/released/wator/default.args | cmp - tests/released/wator/default.csv
      - run: packaging/pack ${{ matrix.platform }} "$PROGRAM" dist
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.platform }}
          path: dist
          if-no-files-found: error

  web:
    if: github.ref_type == 'tag'
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml

  release:
    needs: [archive, web]
    # It goes on where Pages isn't set up, since the web's zip is made before that fails.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.archive.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - name: Check that the web's zip was made
        run: ls biotope-*-web.zip
      - run: sha256sum biotope-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes biotope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
