name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run installs Debian's Chromium. Ubuntu has it only as a snap.
    container:
      image: node:20-bookworm
      # The tests end whole process groups, whose orphans need reaping, and Chromium needs shared memory.
      options: --init --shm-size=1g
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.npm
            ~/.cache/juben
          key: checks-${{ hashFiles('.ci/run') }}-${{ hashFiles('package-lock.json') }}
          restore-keys: checks-${{ hashFiles('.ci/run') }}-
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: extension
          path: juben-*.vsix
          if-no-files-found: error
      - name: Keep the last screens of failed tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results/
          if-no-files-found: ignore
