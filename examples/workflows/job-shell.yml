name: Only the run steps of a job
on: push

jobs:
  test:
    runs-on: self-hosted
    defaults:
      run:
        shell: limit-action shell {0}
    steps:
      - uses: actions/checkout@v6
      - id: limits
        uses: org/limit-action/job@v1
        with:
          memory: 512M
          max-processes: 256
          covers: shell

      - run: make serve >server.log 2>&1 &
      - shell: limit-action shell --shell python3 {0}
        run: print("This step is limited too")
      - run: make test
      - if: always()
        run: make logs

      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: limits-${{ github.run_attempt }}
          path: ${{ steps.limits.outputs.report-path }}
