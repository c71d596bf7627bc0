name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two nights at once would each save a state without the other's findings.
concurrency: nightly

jobs:
  shard:
    runs-on: ubuntu-latest
    # Debian 12 has MLIR 19 and 22. Without --init nothing in a container reaps orphans.
    container: { image: "rust:1-bookworm", options: --init }
    # The builds, an hour's campaign, four targets, and up to 60 artifacts of two minutes each.
    timeout-minutes: 260
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends mlir-22-tools libmlir-22-dev llvm-22 python3
      - uses: ./
        with:
          step: shard
          shard: ${{ matrix.shard }}
          tool: mlir-opt-22
          time: 1h
          targets-time: 300

  merge:
    needs: shard
    # A shard that failed still found what it found, and the summary names it.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: { image: "rust:1-bookworm", options: --init }
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Drafts say which older versions fail too.
      - run: apt-get update && apt-get install -y --no-install-recommends mlir-19-tools mlir-22-tools libmlir-22-dev llvm-22 python3
      - uses: ./
        with:
          step: merge
          shards: 4
          # Every input here is generated.
          upload-cases: true
          tool: mlir-opt-22
