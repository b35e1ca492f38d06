// One of the browser's two storages, which may be full or forbidden, as a map of JSON values.

const PREFIX = "newgame.";

export class Shelf {
  /** Merely naming a storage throws where it is forbidden. */
  constructor(private readonly storage: () => Storage) {}

  text(key: string): string | undefined {
    return this.attempt((it) => it.getItem(PREFIX + key) ?? undefined);
  }

  get<Value>(key: string): Value | undefined {
    return this.attempt(() => JSON.parse(this.text(key) ?? "") ?? undefined);
  }

  /** Returns whether there was room. */
  set(key: string, value: unknown): boolean {
    return this.attempt((it) => it.setItem(PREFIX + key, JSON.stringify(value)) === undefined) ?? false;
  }

  remove(key: string): void {
    this.attempt((it) => it.removeItem(PREFIX + key));
  }

  keysFrom(start: string): string[] {
    const keys = this.attempt(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

/** This browser tab's own, and the one that all tabs share. */
export const ownShelf = new Shelf(() => sessionStorage);
export const sharedShelf = new Shelf(() => localStorage);

/** A name that no other tab will choose. Later names sort after earlier ones. */
export const newName = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
