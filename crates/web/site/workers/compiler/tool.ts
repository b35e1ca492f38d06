// Runs one of LLVM's tools on files in memory.
import { type Command, Exit, type Tree } from "@yowasp/clang";

interface Outcome {
  /** The files that it leaves, or nothing if it has failed. */
  made: Tree | undefined;
  output: Blob;
  errors: string;
}

export async function tool(run: Command, args: string[], files: Tree): Promise<Outcome> {
  const [output, errors]: BlobPart[][] = [[], []];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) => void (bytes && parts.push(bytes.slice()));
  let made: Tree | undefined;
  try {
    made = await run(args, files, { stdout: into(output), stderr: into(errors), decodeASCII: false });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { made, output: new Blob(output), errors: await new Blob(errors).text() };
}
