import { LineWriter } from '../proc/line-writer';
import type { Sink } from '../report/sink';
import { type Annotations, annotates, annotationLine, type Level, plainLine } from '../text/workflow-commands';

/** Speaks to the runner until a command has ended. The toolkit writes only to `process.stdout`, which can block. */
export class LiveSink implements Sink {
  private readonly writer = new LineWriter(1);
  private isShared = false;

  constructor(private readonly annotations: Annotations) {}

  readonly info = (text: string): void => this.write(plainLine(`limit-action: ${text}`));
  readonly notice = (text: string): void => this.annotate('notice', text);
  readonly warning = (text: string): void => this.annotate('warning', text);

  readonly launching = (): Promise<void> => {
    this.isShared = true;
    return this.writer.drained;
  };

  /** Ends the command's last line, and any fold it left open, which would hide what we have to say. */
  end(hasFailed: boolean): Promise<void> {
    if (this.isShared) this.writer.write(hasFailed ? ['', '::endgroup::'] : ['']);
    return this.writer.drained;
  }

  private annotate(level: Level, text: string): void {
    if (annotates(this.annotations, level)) this.write(annotationLine(level, [text]));
    else this.info(`${level}: ${text}`);
  }

  private write(line: string): void {
    // The command may be in the middle of a line.
    this.writer.write(this.isShared ? ['', line] : [line]);
  }
}
