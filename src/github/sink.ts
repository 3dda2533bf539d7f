// The package's main module would load an HTTP client, crypto and more, which doubles what a step costs.
import { issueCommand } from '@actions/core/command';
import { parseOptions } from '../plan/option-table';
import { writeWhole } from '../proc/stdio';
import type { Sink } from '../run/request';
import { errorMessage } from '../text/errors';
import { inert, quote } from '../text/quote';
import { type DisplayOptions, displayOptions } from './options';
import { addEntries, type Entries } from './shared-files';

type Level = 'notice' | 'warning' | 'error';

// Titles aren't masked, so none holds users' text.
const title = 'limit-action';
const longestAnnotation = 4000;

const write = (text: string): void => writeWhole(1, text);

/** The toolkit writes only to `process.stdout`. That is put back, for modules that NODE_OPTIONS has loaded. */
function issue(...command: Parameters<typeof issueCommand>): void {
  const real = Object.getOwnPropertyDescriptor(process, 'stdout') ?? {};
  Object.defineProperty(process, 'stdout', { value: { write } });
  issueCommand(...command);
  Object.defineProperty(process, 'stdout', real);
}

/** The runner takes a line that starts with `::` for a command. */
const asPlainLine = (line: string): string => (line.trimStart().startsWith('::') ? line.replace(':', ':\u200b') : line);

/** Speaks to the runner. */
export class GitHubSink implements Sink {
  private isCommandRunning = false;

  constructor(private readonly annotations: DisplayOptions['annotations']) {}

  readonly info = (text: string): void => this.log([`limit-action: ${text}`]);
  readonly notice = (text: string): void => this.annotate('notice', [text]);
  readonly warning = (text: string): void => this.annotate('warning', [text]);

  readonly launching = (): void => {
    this.isCommandRunning = true;
  };

  /** Ends the command's last line, and any fold it left open, which would hide what we have to say. */
  takeOver(hasFailed: boolean): void {
    if (!this.isCommandRunning) return;
    this.isCommandRunning = false;
    this.log(['']);
    if (hasFailed) issue('endgroup', {}, '');
  }

  log(lines: string[]): void {
    write(lines.map((line) => `${asPlainLine(inert(line))}\n`).join(''));
  }

  /** Goes to the plain log where annotations of this level are off. */
  annotate(level: Level, lines: string[]): void {
    // The command may be in the middle of a line.
    if (this.isCommandRunning) this.log(['']);
    if (!this.annotates(level)) {
      this.log(lines.map((line) => `limit-action: ${level}: ${line}`));
      return;
    }
    // Whole lines are dropped, since a secret that is cut would escape masking.
    let length = 0;
    const kept = lines.map(inert).filter((line, index) => {
      length += line.length + 1;
      return index === 0 || length <= longestAnnotation;
    });
    issue(level, { title }, kept.join('\n'));
  }

  annotates(level: Level): boolean {
    return this.annotations === 'all' || (this.annotations === 'problems' && level !== 'notice');
  }

  /** A fault in one way of reporting costs neither the others nor the command's result. */
  attempt(what: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.warning(`Could not write ${what}: ${quote(errorMessage(error))}.`);
      return false;
    }
  }

  setOutputs(outputs: Entries, keepsBrokenEntry = false): void {
    this.attempt('the outputs', () => addEntries(process.env.GITHUB_OUTPUT, outputs, keepsBrokenEntry));
  }

  saveState(state: Entries): void {
    this.attempt("the post step's state", () => addEntries(process.env.GITHUB_STATE, state, false));
  }
}

/** Also tells the post step which group may need cleaning up. */
export class StepSink extends GitHubSink {
  readonly holding = (group: string): void => this.saveState({ group });
}

/** The runner gives a post step the inputs of its main step. */
export function postSink(): GitHubSink {
  return new GitHubSink(
    parseOptions(displayOptions, { annotations: process.env.INPUT_ANNOTATIONS }).options.annotations,
  );
}
