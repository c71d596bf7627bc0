name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12 has MLIR 16, 19 and 22 side by side. Without --init nothing in a container reaps orphans.
    container: { image: "rust:1-bookworm", options: --init }
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup component add clippy rustfmt
      - run: scripts/test

  install:
    runs-on: ubuntu-latest
    container: { image: "rust:1-bookworm", options: --init }
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends mlir-22-tools
      # git refuses a checkout that another user owns.
      - run: chown -R root . && scripts/check-install

  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: cargo check --locked --workspace --target aarch64-apple-darwin

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.7
