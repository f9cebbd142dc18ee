import { proxy } from 'comlink';
import { FileFault } from '../../formats/FileFault';
import { Thread, ThreadStopped, webWorker } from '../../platform/workers/Thread';
import type { Reader } from './serveReader';

/** Reads files in a Worker that calls `serveReader`, and ends it after that or at the signal. */
export async function readInWorker(
  worker: () => Worker,
  files: readonly File[],
  onprogress: (share: number) => void,
  signal: AbortSignal,
): Promise<unknown> {
  signal.throwIfAborted();
  const thread = new Thread<Reader<unknown>>(webWorker(worker));
  signal.addEventListener('abort', () => thread.close());
  try {
    return await thread.call((reader) => reader.read(files, proxy(onprogress)));
  } catch (error) {
    throw error instanceof ThreadStopped
      ? new FileFault('The reader stopped, or did not start.')
      : error;
  } finally {
    thread.close();
  }
}
