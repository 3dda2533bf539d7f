const windowSeconds = 0.5;

/**
 * How many workers it takes to keep the CPUs busy. More would only take turns, which costs time as well as memory.
 * Workers that often wait, for the disk or a server, need more slots than there are CPUs.
 */
export class Slots {
  count: number;
  private start = { seconds: 0, cpuSeconds: 0 };
  private wereAllTaken = true;

  constructor(private readonly cpus: number) {
    this.count = Math.ceil(cpus);
  }

  /** `running` is how many workers have run since the last call. */
  update(seconds: number, readCpuSeconds: () => number, running: number): void {
    this.wereAllTaken &&= running >= this.count;
    const elapsed = seconds - this.start.seconds;
    if (elapsed < windowSeconds) return;
    const cpuSeconds = readCpuSeconds();
    const busyShare = (cpuSeconds - this.start.cpuSeconds) / elapsed / this.cpus;
    if (busyShare < 0.65 && this.wereAllTaken) this.count = Math.ceil(1.3 * this.count);
    else if (busyShare > 0.85) this.count = Math.max(Math.ceil(this.cpus), this.count - 1);
    this.start = { seconds, cpuSeconds };
    this.wereAllTaken = true;
  }
}
