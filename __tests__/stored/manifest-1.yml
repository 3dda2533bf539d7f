memory: 50%
max-processes: 512

profiles:
  release:
    memory: 2G
    cpus: 2
  docs:
    memory: 512M
