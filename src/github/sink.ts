import * as core from '@actions/core';
import { variablesToEnter, type Way } from '../containers/way';
import { parseOptions } from '../plan/option-table';
import { attempt, type Sink } from '../report/sink';
import { annotates, annotationText, annotationTitle, type Level, plainLine } from '../text/workflow-commands';
import { type DisplayOptions, displayOptions } from './options';
import { addEntries, type Entries } from './shared-files';

/** Speaks to the runner, while no command shares our output. */
export class GitHubSink implements Sink {
  constructor(private readonly annotations: DisplayOptions['annotations']) {
    // With nobody reading, the exit code still tells the result.
    process.stdout.on('error', () => {});
  }

  readonly info = (text: string): void => this.log([`limit-action: ${text}`]);
  readonly notice = (text: string): void => this.annotate('notice', [text]);
  readonly warning = (text: string): void => this.annotate('warning', [text]);

  log(lines: string[]): void {
    if (lines.length > 0) core.info(lines.map(plainLine).join('\n'));
  }

  /** Goes to the plain log where annotations of this level are off. */
  annotate(level: Level, lines: string[]): void {
    const issue = { notice: core.notice, warning: core.warning, error: core.error }[level];
    if (this.annotates(level)) issue(annotationText(lines), { title: annotationTitle });
    else this.log(lines.map((line) => `limit-action: ${level}: ${line}`));
  }

  annotates(level: Level): boolean {
    return annotates(this.annotations, level);
  }

  attempt(what: string, write: () => void): boolean {
    return attempt(this, what, write);
  }

  setOutputs(outputs: Entries, keepsBrokenEntry = false): void {
    this.attempt('the outputs', () => addEntries(process.env.GITHUB_OUTPUT, outputs, core.setOutput, keepsBrokenEntry));
  }

  saveState(state: Entries): void {
    saveState(this, state);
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

export function saveState(sink: Sink, state: Entries): void {
  attempt(sink, "the post step's state", () => addEntries(process.env.GITHUB_STATE, state, core.saveState));
}

/** The runner gives a post step the inputs of its main step. */
export function postDisplay(): DisplayOptions {
  const { INPUT_ANNOTATIONS: annotations, INPUT_SUMMARY: summary } = process.env;
  return parseOptions(displayOptions, { annotations, summary }).options;
}
