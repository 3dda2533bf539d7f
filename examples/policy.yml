# yaml-language-server: $schema=../schemas/policy.json
defaults:
  memory: 4G
  max-processes: 1024

ceilings:
  memory: 75%
  max-processes: 4096
