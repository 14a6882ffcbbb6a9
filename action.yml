name: pytest-taste
description: Fail a pull request when the web UI gets worse, and show where and why.

inputs:
  run:
    description: "`check` runs the tests, `merge` joins shards, and `comment` comments from a workflow_run job."
    default: check
  source:
    description: What pip installs pytest-taste from. By default, the repository that holds this action.
    default: ""
  python-version:
    description: The Python to set up. Leave it empty to use the one on PATH.
    default: "3.15"
  working-directory:
    description: The folder that holds taste.yaml.
    default: .
  install:
    description: A command that installs the project's dependencies, such as `npm ci`.
    default: ""
  args:
    description: Arguments for pytest, split at spaces. The default picks the taste tests and none of your own.
    default: taste.yaml
  browsers:
    description: What Playwright installs, with the libraries and fonts that it needs.
    default: chromium-headless-shell
  shard:
    description: I/N, to check one share of the pages.
    default: ""
  shards-result:
    description: For `merge`, the result of the shards' job. A test can fail there without a cell getting worse.
    default: success
  name:
    description: Names the artifact, the cache, the comment and the ledger. Give each project in a repository its own.
    default: taste
  branch:
    description: The side branch for pictures and the judges' ledger.
    default: taste-results
  keep-days:
    description: How long reports and pictures are kept.
    default: "30"
  publish-signed-in:
    description: "`true` lets pictures from behind a login into the artifact, the cache and the side branch."
    default: "false"
  token:
    description: The token for fetching and commenting. The tests, `install`, `build` and `serve` are never given it.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - if: inputs.python-version != ''
      uses: actions/setup-python@v7 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        python-version: ${{ inputs.python-version }}

    - id: install
      name: Install pytest-taste
      shell: bash
      env:
        RUN: ${{ inputs.run }}
        SOURCE: ${{ inputs.source || github.action_path }}
      run: |
        case "$RUN" in
          check | merge | comment) python -P -m pip install --quiet "$SOURCE" ;;
          *) echo "The input 'run' must be check, merge or comment." && exit 4 ;;
        esac

    - id: browser
      name: Install the browser and fonts
      if: inputs.run == 'check'
      shell: bash
      env:
        BROWSERS: ${{ inputs.browsers }}
      run: |
        read -ra browsers <<< "$BROWSERS"
        python -P -m playwright install --with-deps "${browsers[@]}"

    - name: Fetch the base commit and the judges' ledger
      if: inputs.run == 'check'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        NAME: ${{ inputs.name }}
        BRANCH: ${{ inputs.branch }}
      run: taste github prepare --name "$NAME" --branch "$BRANCH"

    - name: Install the project's dependencies
      if: inputs.run == 'check' && inputs.install != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INSTALL: ${{ inputs.install }}
      run: bash -eo pipefail -c "$INSTALL"

    - id: plan
      shell: bash
      env:
        NAME: ${{ inputs.name }}
        SHARD: ${{ inputs.shard }}
        IS_MAIN: ${{ github.event_name == 'push' && github.ref_name == github.event.repository.default_branch }}
      run: |
        if [ -n "$SHARD" ]; then artifact="$NAME.shard-${SHARD/\//-of-}"; else artifact="$NAME.report"; fi
        {
          echo "artifact=$artifact"
          echo "is-main=$IS_MAIN"
          echo "scratch=$(mktemp -d "$RUNNER_TEMP/taste.XXXXXX")"
        } >> "$GITHUB_OUTPUT"

    - name: Restore the champion
      if: inputs.run == 'check' && steps.plan.outputs.is-main != 'true'
      uses: actions/cache/restore@v6 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        path: ${{ inputs.working-directory }}/.taste/cache
        key: ${{ steps.plan.outputs.artifact }}-${{ runner.os }}-${{ github.event.pull_request.base.sha }}
        restore-keys: ${{ steps.plan.outputs.artifact }}-${{ runner.os }}-

    - id: check
      name: pytest --taste
      if: inputs.run == 'check'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
        SHARD: ${{ inputs.shard }}
        IS_MAIN: ${{ steps.plan.outputs.is-main }}
      run: |
        read -ra args <<< "$ARGS"
        if [ -n "$SHARD" ]; then args+=("--taste-shard=$SHARD"); fi
        # Main is rendered as its own champion, which is the one that pull requests will ask the cache for.
        if [ "$IS_MAIN" = true ]; then args+=(--taste-base=HEAD); fi
        # Nothing that a page or a build prints may be taken for a workflow command.
        resume=$(python -P -c 'import secrets; print(secrets.token_hex())')
        echo "::stop-commands::$resume"
        code=0
        pytest --taste "${args[@]}" || code=$?
        echo "::$resume::"
        # A shard may be dealt no page. The merge fails if all of them were.
        if [ -n "$SHARD" ] && [ "$code" = 5 ]; then code=0; fi
        echo "code=$code" >> "$GITHUB_OUTPUT"

    - name: Download the shards
      if: inputs.run == 'merge'
      uses: actions/download-artifact@v8 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        pattern: ${{ inputs.name }}.shard-*
        path: ${{ steps.plan.outputs.scratch }}

    - id: merge
      name: taste merge
      if: inputs.run == 'merge'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SCRATCH: ${{ steps.plan.outputs.scratch }}
      run: |
        code=0
        taste merge "$SCRATCH" || code=$?
        echo "code=$code" >> "$GITHUB_OUTPUT"

    # From here to the verdict, a step that fails must not change it.
    - id: bundle
      name: Gather what may be uploaded
      if: inputs.run != 'comment'
      continue-on-error: true
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SCRATCH: ${{ steps.plan.outputs.scratch }}
        OPT_IN: ${{ inputs.publish-signed-in == 'true' && '--publish-signed-in' || '' }}
      run: taste github bundle "$SCRATCH/upload" ${OPT_IN:+"$OPT_IN"}

    - id: upload
      name: Upload the report
      if: inputs.run != 'comment'
      continue-on-error: true
      uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        name: ${{ steps.plan.outputs.artifact }}
        path: ${{ steps.plan.outputs.scratch }}/upload
        retention-days: ${{ inputs.keep-days }}
        if-no-files-found: ignore
        overwrite: true

    - name: Write the summary and the annotations
      if: steps.bundle.outputs.has-results == 'true' && inputs.shard == ''
      continue-on-error: true
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        REPORT: ${{ steps.upload.outputs.artifact-url }}
      run: taste github summary --report-url "$REPORT"

    - name: Say why the check did not finish
      if: steps.bundle.outputs.has-results != 'true' && inputs.run == 'check'
      continue-on-error: true
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: if [ -f .taste/comment.md ]; then cat .taste/comment.md >> "$GITHUB_STEP_SUMMARY"; fi

    - name: Cache the champion
      if: inputs.run == 'check' && steps.plan.outputs.is-main == 'true' && steps.bundle.outputs.may-cache == 'true'
      continue-on-error: true
      uses: actions/cache/save@v6 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        path: ${{ inputs.working-directory }}/.taste/cache
        key: ${{ steps.plan.outputs.artifact }}-${{ runner.os }}-${{ github.sha }}

    - name: The verdict
      if: inputs.run != 'comment'
      shell: bash
      env:
        CODE: ${{ steps.check.outputs.code || steps.merge.outputs.code }}
        SHARDS: ${{ inputs.shards-result }}
      run: |
        if [ "$CODE" = 0 ] && [ "$SHARDS" != success ]; then
          echo "A shard did not pass. See its log."
          exit 1
        fi
        exit "${CODE:-3}"

    # Outside the workspace, so that it cannot replace a file that this job runs.
    - name: Download the report
      if: inputs.run == 'comment'
      continue-on-error: true # A check that did not finish has none, and the comment must say so.
      uses: actions/download-artifact@v8 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
      with:
        name: ${{ steps.plan.outputs.artifact }}
        path: ${{ steps.plan.outputs.scratch }}
        run-id: ${{ github.event.workflow_run.id || github.run_id }}
        github-token: ${{ inputs.token }}

    - name: taste comment
      if: inputs.run == 'comment'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        SCRATCH: ${{ steps.plan.outputs.scratch }}
        NAME: ${{ inputs.name }}
        BRANCH: ${{ inputs.branch }}
        DAYS: ${{ inputs.keep-days }}
        OPT_IN: ${{ inputs.publish-signed-in == 'true' && '--publish-signed-in' || '' }}
      run: taste comment "$SCRATCH" --name "$NAME" --branch "$BRANCH" --keep-days "$DAYS" ${OPT_IN:+"$OPT_IN"}
