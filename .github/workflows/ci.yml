name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy --component rustfmt
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: cargo install --locked cargo-deny@0.19.0
      - if: runner.os == 'Linux'
        run: rustup target add wasm32-unknown-unknown
      - if: runner.os == 'Linux'
        name: Let Chromium start its sandbox, which Ubuntu forbids
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: cargo xtask ci
        env:
          # No runner has every program that the tests use, so a missing one is skipped and named.
          CI: "false"
