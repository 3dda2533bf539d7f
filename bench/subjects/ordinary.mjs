// An action as they are usually written, which enforces nothing.
import * as core from '@actions/core';
import { exec } from '@actions/exec';
import { z } from 'zod';

const { run } = z.object({ run: z.string().min(1) }).parse({ run: core.getInput('run') });
core.setOutput('exit-code', await exec('bash', ['-e', '-c', run]));
