// The little that the stand-in for Node asks of the worker around it.

export interface Host {
  /** The next characters of standard input. */
  read(most: number): string;
  /** A file's text, if it is supplied. */
  open(name: string): string | undefined;
  /** To standard output or error, or to any file. */
  write(stream: number, text: string): void;
  exit(status: number): void;
  /** The name, if Node has a module of that name, or a member in one of the objects that stand in here. */
  inNode(kind: "modules" | "members", name: string): string | undefined;
  /** Ends the run with no verdict, since the program uses this part of Node. */
  lacks(name: string): void;
}

export const host = (globalThis as unknown as { __host: Host }).__host;

export const readAll = (): string => host.read(2 ** 30);

export function lack(name: string): never {
  host.lacks(name);
  throw new Error(name);
}

/**
 * The same object, on which a member that Node has and it lacks gives no false verdict. A member that
 * Node lacks too is a typo, and fails as it would there.
 */
export function incomplete<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || !host.inNode("members", key)
        ? Reflect.get(target, key)
        : lack(`${name}.${key}`),
  });
}
