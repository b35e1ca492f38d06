// Sends a live run's prints to the page. A message for each write would freeze the page, so they go in batches.
import { tell } from "./serve.ts";

/** A program that prints this little loses nothing, even if it hangs where no runtime calls `sendIfDue`. */
const WRITES_SENT_AT_ONCE = 1000;
const MILLISECONDS_BETWEEN_BATCHES = 30;
const BATCH_BYTES = 1 << 20;

export class Relay {
  private readonly batch = new Uint8Array(BATCH_BYTES);
  private length = 0;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly stream: 1 | 2) {}

  push(bytes: Uint8Array): void {
    if (this.length + bytes.length > BATCH_BYTES) {
      this.send();
      tell({ printed: [this.stream, bytes.slice()] });
      return;
    }
    this.batch.set(bytes, this.length);
    this.length += bytes.length;
    if (++this.writes <= WRITES_SENT_AT_ONCE) this.send();
    else this.sendIfDue();
  }

  sendIfDue(): void {
    if (this.length && Date.now() - this.sentAt >= MILLISECONDS_BETWEEN_BATCHES) this.send();
  }

  send(): void {
    if (this.length) tell({ printed: [this.stream, this.batch.slice(0, this.length)] });
    [this.length, this.sentAt] = [0, Date.now()];
  }
}
