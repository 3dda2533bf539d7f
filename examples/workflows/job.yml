name: A whole job
on: push

jobs:
  test:
    runs-on: self-hosted
    steps:
      - id: limits
        uses: org/limit-action/job@v1
        with:
          memory: 512M
          max-processes: 256

      - uses: actions/checkout@v6
      - run: make serve >server.log 2>&1 &
      - run: make test
      - if: always()
        run: make logs

      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: limits-${{ github.run_attempt }}
          path: ${{ steps.limits.outputs.report-path }}
