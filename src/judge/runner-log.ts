// The runner's worker writes a diagnostic log. It is no stable interface, so nothing that is enforced rests on it: it
// gives steps their names, and tells how those ended whose parent we are not.

export type JobStatus = 'success' | 'failure' | 'cancelled';

export interface LoggedProcess {
  pid: number;
  exitCode?: number;
  wasCancelled?: boolean;
}

export interface LoggedStep {
  name: string;
  processes: LoggedProcess[];
}

const statuses: Record<string, JobStatus> = { '': 'success', Failed: 'failure', Canceled: 'cancelled' };
const longestName = 200;

export class RunnerLog {
  steps: LoggedStep[] = [];
  status: JobStatus | undefined;
  private readonly background = new Map<string, LoggedStep>();
  private isCancelling = false;

  add(line: string): void {
    const [, source, text = ''] = /^\[[^\]]* (\w+)\] (.*)/s.exec(line) ?? [];
    const find = (pattern: RegExp): string[] => pattern.exec(text)?.slice(1) ?? [];
    const current = this.steps.at(-1);
    if (source === 'StepsRunner') {
      const [name] = find(/^Processing step: DisplayName='(.*?)'?$/s);
      // The runner has masked its secrets by now, so it may be cut.
      if (name !== undefined) this.steps.push({ name: name.slice(0, longestName), processes: [] });
      const [state] = find(/^Current state: job state = '(\w*)'/);
      if (state !== undefined && this.status !== 'cancelled') this.status = statuses[state] ?? this.status;
    } else if (source === 'Worker' && text.startsWith('Cancellation/Shutdown message received')) {
      this.status = 'cancelled';
    } else if (source === 'BackgroundStepCoordinator') {
      const [id] = find(/^Background step '(.*)' (?:waiting|queued)/);
      if (id !== undefined && current && !this.background.has(id)) this.background.set(id, current);
    } else if (source === 'ProcessInvokerWrapper') {
      const [started] = find(/^Process started with process id (\d+)/);
      if (started) current?.processes.push({ pid: Number(started) });
      const [finished, code] = find(/^Finished process (\d+) with exit code (\d+)/);
      const ended = finished && this.process(Number(finished));
      if (ended) Object.assign(ended, { exitCode: Number(code), wasCancelled: this.isCancelling });
      this.isCancelling = text.startsWith('Process Cancellation finished') || (this.isCancelling && !finished);
    }
  }

  process(pid: number | undefined): LoggedProcess | undefined {
    return this.stepOf(pid)?.processes.findLast((logged) => logged.pid === pid);
  }

  /** A background step's process may start while a later step is the current one. Its id puts that right. */
  claim(pid: number, id: string | null): void {
    const [from, to] = [this.stepOf(pid), this.background.get(id ?? '')];
    if (!from || !to || from === to) return;
    to.processes.push(...from.processes.filter((logged) => logged.pid === pid));
    from.processes = from.processes.filter((logged) => logged.pid !== pid);
  }

  stepOf(pid: number | undefined): LoggedStep | undefined {
    return this.steps.findLast(({ processes }) => processes.some((logged) => logged.pid === pid));
  }

  /** With an orphan's pid, the latest that is older than it: a later step may have started since. */
  latestPid(orphan = Infinity): number | undefined {
    const pids = this.steps.flatMap(({ processes }) => processes.map(({ pid }) => pid));
    return pids.findLast((pid) => pid < orphan) ?? pids.at(-1);
  }
}
