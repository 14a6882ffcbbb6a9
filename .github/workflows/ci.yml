name: ci

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Lint and test
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7 # zizmor: ignore[unpinned-uses] GitHub's own action, by its tag
        with:
          node-version: "26"
      - run: .ci/run
