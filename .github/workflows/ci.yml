name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: bash .ci/run

  hosted-runner:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: hog
        uses: ./
        continue-on-error: true
        with:
          memory: 64M
          run: dd if=/dev/zero of=/dev/null bs=200M count=1
      - run: test "$VERDICT" = out-of-memory
        env:
          VERDICT: ${{ steps.hog.outputs.verdict }}
