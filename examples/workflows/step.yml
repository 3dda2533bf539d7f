name: One step
on: push

jobs:
  build:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v6
      - uses: org/limit-action@v1
        with:
          memory: 2G
          max-processes: 512
          memory-per-job: 512M
          run: make -j"$LIMIT_JOBS"
