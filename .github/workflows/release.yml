name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # With musl the binary is static, and runs on a Linux of any age.
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-latest, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
      # So that the binary needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: rustup default 1.95
      - run: cargo xtask dist "$TARGET"
      - uses: actions/upload-artifact@v6
        with:
          name: newgame-${{ matrix.target }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup default 1.95
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: cargo xtask web
      - run: tar -czf newgame-site.tar.gz -C target site
      - uses: actions/upload-artifact@v6
        with:
          name: newgame-site
          path: newgame-site.tar.gz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish-site:
    if: github.ref_type == 'tag'
    needs: site
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      id-token: write
      pages: write
    steps:
      - uses: actions/deploy-pages@v5

  draft:
    if: github.ref_type == 'tag'
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: newgame-*
          merge-multiple: true
      - run: sha256sum newgame-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" newgame-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
