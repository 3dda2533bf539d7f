import type { Socket } from 'node:net';

/** JSON, a line at a time. */
export class Channel<Heard, Said> {
  private readonly lines: AsyncIterator<string>;

  constructor(private readonly socket: Socket) {
    this.lines = linesOf(socket.setEncoding('utf8').on('error', () => {}));
  }

  say(message: Said): void {
    if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Undefined once the other side has gone. */
  async hear(): Promise<Heard | undefined> {
    try {
      const { value, done } = await this.lines.next();
      return done ? undefined : (JSON.parse(value) as Heard);
    } catch {
      return undefined;
    }
  }

  /** Resolves once all that was said is on its way. */
  close(): Promise<void> {
    return new Promise((resolve) => this.socket.end(() => resolve(void this.socket.destroy())));
  }
}

async function* linesOf(socket: Socket): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of socket) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}
