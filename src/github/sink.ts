import * as core from '@actions/core';
import { variablesToEnter, type Way } from '../containers/way';
import { parseOptions } from '../plan/option-table';
import { LineWriter } from '../proc/line-writer';
import type { Sink } from '../report/sink';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { annotationLine, annotationText, annotationTitle, type Level, plainLine } from '../text/workflow-commands';
import { type DisplayOptions, displayOptions } from './options';
import { addEntries, type Entries } from './shared-files';

/** Speaks to the runner. */
export class GitHubSink implements Sink {
  /** While the command shares our output. */
  private live: LineWriter | undefined;

  constructor(private readonly annotations: DisplayOptions['annotations']) {
    // With nobody reading, the exit code still tells the result.
    process.stdout.on('error', () => {});
  }

  readonly info = (text: string): void => this.log([`limit-action: ${text}`]);
  readonly notice = (text: string): void => this.annotate('notice', [text]);
  readonly warning = (text: string): void => this.annotate('warning', [text]);

  readonly launching = async (): Promise<void> => {
    // The command makes the pipe a blocking one, so nothing of the stream's may be left to write.
    await new Promise((resolve) => process.stdout.write('', resolve));
    this.live = new LineWriter(1);
  };

  /** Ends the command's last line, and any fold it left open, which would hide what we have to say. */
  async takeOver(hasFailed: boolean): Promise<void> {
    if (!this.live) return;
    await this.live.drained;
    this.live = undefined;
    core.info('');
    if (hasFailed) core.endGroup();
  }

  log(lines: string[]): void {
    // The command may be in the middle of a line.
    if (this.live) this.live.write(['', ...lines.map(plainLine)]);
    else if (lines.length > 0) core.info(lines.map(plainLine).join('\n'));
  }

  /** Goes to the plain log where annotations of this level are off. */
  annotate(level: Level, lines: string[]): void {
    if (!this.annotates(level)) this.log(lines.map((line) => `limit-action: ${level}: ${line}`));
    else if (this.live) this.live.write(['', annotationLine(level, lines)]);
    else
      ({ notice: core.notice, warning: core.warning, error: core.error })[level](annotationText(lines), {
        title: annotationTitle,
      });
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
      this.warnOf(what, error);
      return false;
    }
  }

  warnOf(what: string, error: unknown): void {
    this.warning(`Could not write ${what}: ${quote(errorMessage(error))}.`);
  }

  setOutputs(outputs: Entries, keepsBrokenEntry = false): void {
    this.attempt('the outputs', () => addEntries(process.env.GITHUB_OUTPUT, outputs, core.setOutput, keepsBrokenEntry));
  }

  saveState(state: Entries): void {
    this.attempt("the post step's state", () => addEntries(process.env.GITHUB_STATE, state, core.saveState));
  }

  /** Leads the later steps' containers to the job's supervisor. */
  exportWay(way: Way | undefined): void {
    this.exportVariables(variablesToEnter(way, process.env));
    if (way && process.env.GITHUB_PATH) this.attempt("the later steps' PATH", () => core.addPath(way.folder));
  }

  exportVariables(variables: Entries): void {
    this.attempt("the later steps' variables", () =>
      addEntries(process.env.GITHUB_ENV, variables, core.exportVariable),
    );
  }
}

/** The runner gives a post step the inputs of its main step. */
export function postDisplay(): DisplayOptions {
  const { INPUT_ANNOTATIONS: annotations, INPUT_SUMMARY: summary } = process.env;
  return parseOptions(displayOptions, { annotations, summary }).options;
}
