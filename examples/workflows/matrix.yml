name: A matrix with one report
on: push

jobs:
  build:
    runs-on: self-hosted
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: docs, memory: 128M, processes: 32 }
          - { target: server, memory: 256M, processes: 128 }
          - { target: client, memory: 512M, processes: 64 }
    steps:
      - uses: actions/checkout@v6
      - id: build
        uses: org/limit-action@v1
        with:
          label: ${{ matrix.target }}
          memory: ${{ matrix.memory }}
          max-processes: ${{ matrix.processes }}
          run: make ${{ matrix.target }}
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: limits-${{ matrix.target }}-${{ github.run_attempt }}
          path: ${{ steps.build.outputs.report-path }}

  report:
    needs: build
    if: always()
    runs-on: self-hosted
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: limits-*
          path: ${{ runner.temp }}/reports
      - uses: org/limit-action/report@v1
        with:
          reports: ${{ runner.temp }}/reports
          expect: 3
