// Standard input as a stream, and `readline` over it.
import { incomplete, readAll } from "./host.ts";
import { later } from "./loop.ts";

type Listener = (value?: unknown) => void;

/** Text that was read with no encoding. Games are ASCII, so a character is a byte. */
export class Bytes extends Uint8Array {
  static override from(given: unknown): Bytes {
    return new Bytes(
      typeof given === "string" ? [...given].map((it) => it.charCodeAt(0)) : (given as number[]),
    );
  }
  static alloc = (length: number): Bytes => new Bytes(length);
  static allocUnsafe = Bytes.alloc;
  static concat = (parts: Uint8Array[]): Bytes => Bytes.from(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte)).join("");
  }
}

class Emitter {
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners.push({ event, listener, isOnce });
    return this;
  }
  addListener = this.on;
  once = (event: string, listener: Listener): this => this.on(event, listener, true);

  emit(event: string, value?: unknown): void {
    const called = this.listeners.filter((it) => it.event === event);
    this.listeners = this.listeners.filter((it) => !(it.isOnce && called.includes(it)));
    for (const { listener } of called) listener.call(this, value);
  }
  resume = (): this => this;
  pause = (): this => this;
}

export class Input extends Emitter {
  fd = 0;
  isTTY = false;
  private isDecoded = false;
  private isFlowing = false;

  constructor(public takeText: () => string = readAll) {
    super();
  }

  setEncoding(): this {
    this.isDecoded = true;
    return this;
  }

  read(): string | Bytes | null {
    const text = this.takeText();
    if (!text) return null;
    return this.isDecoded ? text : Bytes.from(text);
  }

  override on(event: string, listener: Listener, isOnce = false): this {
    if (!this.isFlowing && ["data", "readable"].includes(event)) {
      this.isFlowing = true;
      later(() => this.emit(event, event === "data" ? this.read() : undefined));
      for (const ending of ["end", "close"]) later(() => this.emit(ending));
    }
    return super.on(event, listener, isOnce);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    yield this.read();
  }
}

export class Lines extends Emitter {
  private isClosed = false;
  private readonly lines: string[];
  private isPulled = false;

  constructor(input: Input) {
    super();
    this.lines = input.takeText().split("\n").slice(0, -1);
    later(() => {
      if (this.isPulled) return;
      for (const line of this.lines.splice(0)) this.emit("line", line);
      later(() => this.close());
    });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  question(_prompt: string, listener: Listener): void {
    this.once("line", listener);
  }

  async *pull(): AsyncGenerator<string> {
    yield* this.lines;
    this.close();
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    this.isPulled = true;
    return this.pull();
  }
}

export const createInterface = (options: Input | { input: Input }): Lines =>
  incomplete("readline.Interface", new Lines(options instanceof Input ? options : options.input));
