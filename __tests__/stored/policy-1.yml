defaults:
  memory: 4G
  max-processes: 1024

ceilings:
  memory: 75%
  max-processes: 4096
