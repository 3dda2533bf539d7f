name: Growth against the main branch
on:
  push:
    branches: [main]
  pull_request:

jobs:
  build:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v6
      - uses: org/limit-action@v1
        with:
          manifest: .github/limits.yml
          profile: release
          report-path: reports/build.json
          run: make release

      - uses: actions/cache/restore@v5
        with:
          path: baseline
          key: limits-${{ github.run_id }}
          restore-keys: limits-
      - uses: org/limit-action/report@v1
        with:
          reports: reports
          baseline: baseline
          # On main the new figure becomes the baseline, however much it grew.
          max-growth: ${{ github.event_name == 'pull_request' && '20%' || 'none' }}

      - if: github.event_name == 'push'
        run: rm -rf baseline && mv reports baseline
      - if: github.event_name == 'push'
        uses: actions/cache/save@v5
        with:
          path: baseline
          key: limits-${{ github.run_id }}
