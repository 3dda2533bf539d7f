#!/usr/bin/env node
require(process.argv[2] === 'run' ? './cli-run/index.js' : './cli-tools/index.js');
