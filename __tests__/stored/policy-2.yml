defaults:
  memory: 4G
  max-processes: 1024

ceilings:
  memory: 75%
  max-processes: 4096

queue-timeout: 45m

rules:
  - repository: acme/monolith
    job: "link-*"
    defaults:
      memory: 20G
  - repository: "acme/legacy-*"
    mode: measure
