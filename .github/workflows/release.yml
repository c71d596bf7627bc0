name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      matrix:
        machine: [ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.machine }}
    container: { image: "rust:1-bookworm", options: --init }
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends mlir-19-tools python3-venv
      - run: scripts/build-wheel --out wheels
      - name: Try the wheel
        shell: bash
        run: |
          python3 -m venv /tmp/venv
          /tmp/venv/bin/pip install --no-index wheels/*.whl
          version=$(/tmp/venv/bin/mlir-reduce-rs --version)
          [[ v${version##* } == "$GITHUB_REF_NAME" ]] || { echo "::error::The tag is not that of $version" && exit 1; }
          /tmp/venv/bin/mlir-reduce-rs doctor --tool mlir-opt-19
          /tmp/venv/bin/python -c 'import mlir_reduce'
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.machine }}
          path: wheels
          if-no-files-found: error

  release:
    needs: wheel
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: wheel-*
          path: wheels
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" wheels/*.whl --draft --verify-tag --title "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
