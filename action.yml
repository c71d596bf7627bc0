name: Fuzz or check an MLIR tool
description: Fuzz your *-opt and fail when a finding is new, or check that its passes keep the meaning of your tests

inputs:
  tool:
    description: The *-opt tool, as a path or a name on PATH
    required: true
  time:
    description: How long to fuzz
    default: 1h
  arguments:
    description: >-
      More flags for `mlir-reduce-rs fuzz`, split at white space, such as `--corpus test --td include`.
      For `step: check`, the tests and any flags of `mlir-reduce-rs check`
    default: ""
  name:
    description: Names the cache and the artifacts; give each tool its own
    default: mlir-fuzz
  step:
    description: "`all` in one job; or `shard` in each job of a matrix, and `merge` in a job after it; or `check`"
    default: all
  shard:
    description: Which shard this is, from 0
    default: "0"
  shards:
    description: How many shards there are
    default: "1"
  targets-time:
    description: Seconds for each cargo-fuzz target. They link the installed MLIR 22, not your tool
    default: "0"
  upload-cases:
    description: >-
      `true` also uploads the findings as they are stored, with their unscrubbed mutations of your corpus.
      Anybody can download the artifacts of a public repository
    default: "false"

runs:
  using: composite
  steps:
    - name: Install mlir-reduce-rs
      shell: bash
      # From its own folder, where the caller's rust-toolchain.toml does not apply.
      run: cd "$GITHUB_ACTION_PATH" && cargo install --locked --path . --root "$RUNNER_TEMP/mlir-reduce-rs"

    - name: Check the tests
      if: inputs.step == 'check'
      shell: bash
      env:
        TOOL: ${{ inputs.tool }}
        ARGUMENTS: ${{ inputs.arguments }}
        SHARD: ${{ inputs.shard }}
        SHARDS: ${{ inputs.shards }}
      run: |
        read -r -d '' -a arguments <<<"$ARGUMENTS" || true
        "$RUNNER_TEMP/mlir-reduce-rs/bin/mlir-reduce-rs" check --tool "$TOOL" --shard "$SHARD/$SHARDS" "${arguments[@]}"

    - name: Restore the corpus and the findings
      if: inputs.step != 'check'
      uses: actions/cache/restore@v5
      with:
        path: ${{ inputs.name }}/state
        key: ${{ inputs.name }}-state-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ inputs.name }}-state-

    # Shards hold mutations of the corpus and travel as artifacts, so they are encrypted. The key stays
    # in the cache, beside the state. Each shard offers one, and the cache takes the first.
    - name: Make a key for the shards
      if: inputs.step == 'shard'
      shell: bash
      env:
        NAME: ${{ inputs.name }}
      run: mkdir -p "$NAME" && openssl rand -hex 32 >"$NAME/key"

    - name: Offer the key
      if: inputs.step == 'shard'
      uses: actions/cache/save@v5
      with:
        path: ${{ inputs.name }}/key
        key: ${{ inputs.name }}-key-${{ github.run_id }}

    - name: Fetch the shards
      if: inputs.step == 'merge'
      uses: actions/download-artifact@v7
      with:
        pattern: ${{ inputs.name }}-shard-*
        path: ${{ inputs.name }}/sealed
        merge-multiple: true

    - name: Fetch their key
      if: inputs.step == 'merge'
      uses: actions/cache/restore@v5
      with:
        path: ${{ inputs.name }}/key
        key: ${{ inputs.name }}-key-${{ github.run_id }}

    - name: Decrypt the shards
      if: inputs.step == 'merge'
      shell: bash
      env:
        NAME: ${{ inputs.name }}
      run: '"$GITHUB_ACTION_PATH/scripts/seal-shards" open "$NAME"'

    - name: Run the night
      id: night
      if: inputs.step != 'check'
      shell: bash
      env:
        TOOL: ${{ inputs.tool }}
        TIME: ${{ inputs.time }}
        ARGUMENTS: ${{ inputs.arguments }}
        NAME: ${{ inputs.name }}
        STEP: ${{ inputs.step }}
        SHARD: ${{ inputs.shard }}
        SHARDS: ${{ inputs.shards }}
        TARGETS_TIME: ${{ inputs.targets-time }}
      run: |
        read -r -d '' -a arguments <<<"$ARGUMENTS" || true
        step=("$STEP")
        if [[ $STEP == shard ]]; then step+=("$SHARD"); fi
        status=0
        MLIR_REDUCE_RS=$RUNNER_TEMP/mlir-reduce-rs/bin/mlir-reduce-rs "$GITHUB_ACTION_PATH/scripts/nightly" \
          "${step[@]}" --state "$NAME/state" --out "$NAME/out" --shards "$SHARDS" \
          --tool "$TOOL" --time "$TIME" --targets-time "$TARGETS_TIME" -- "${arguments[@]}" || status=$?
        echo "status=$status" >>"$GITHUB_OUTPUT"
        if [[ -f $NAME/out/summary.md ]]; then cat "$NAME/out/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi

    # A job that runs out of time counts as cancelled, and still found what it found.
    - name: Fetch the key that was taken
      if: ${{ always() && inputs.step == 'shard' }}
      uses: actions/cache/restore@v5
      with:
        path: ${{ inputs.name }}/key
        key: ${{ inputs.name }}-key-${{ github.run_id }}
        fail-on-cache-miss: true

    - name: Encrypt the shard
      if: ${{ always() && inputs.step == 'shard' }}
      shell: bash
      env:
        NAME: ${{ inputs.name }}
      run: '"$GITHUB_ACTION_PATH/scripts/seal-shards" seal "$NAME"'

    - name: Hand the shard on
      if: ${{ always() && inputs.step == 'shard' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.name }}-shard-${{ inputs.shard }}
        path: ${{ inputs.name }}/sealed
        retention-days: 2
        overwrite: true

    - name: Publish the drafts
      if: inputs.step == 'all' || inputs.step == 'merge'
      uses: actions/upload-artifact@v6
      with:
        # A re-run has nothing new to say, so it must not replace the first attempt's drafts.
        name: ${{ inputs.name }}-findings${{ github.run_attempt != '1' && format('-{0}', github.run_attempt) || '' }}
        path: |
          ${{ inputs.name }}/out/drafts
          ${{ inputs.name }}/out/summary.*
          ${{ inputs.upload-cases == 'true' && format('{0}/out/findings.html', inputs.name) || '' }}
          ${{ inputs.upload-cases == 'true' && format('{0}/state/findings', inputs.name) || '' }}

    # After the upload: the state says what was reported, so it is kept only if that was.
    - name: Keep the corpus and the findings
      if: inputs.step == 'all' || inputs.step == 'merge'
      uses: actions/cache/save@v5
      with:
        path: ${{ inputs.name }}/state
        key: ${{ inputs.name }}-state-${{ github.run_id }}-${{ github.run_attempt }}

    - name: Fail if something is new
      if: inputs.step != 'check'
      shell: bash
      env:
        STATUS: ${{ steps.night.outputs.status }}
      run: |
        case $STATUS in
          0) ;;
          1) echo "::error::There are new findings. The job summary lists them, and the artifact has their drafts." ;;
          *) echo "::error::A step of the night could not be done. The log above says which." ;;
        esac
        exit "$STATUS"
