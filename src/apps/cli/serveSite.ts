// The scripts run this file unbundled, so it imports nothing else of ours.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** Why the site cannot be served, as a sentence for the user. */
export class CannotServe extends Error {}

export interface ServeOptions {
  /** The built site. */
  readonly folder: string;
  /** The path it was built for, with or without slashes at its ends. Default: the root. */
  readonly base?: string;
  /** If it is busy, the next free one is taken. Default: any free port. */
  readonly port?: number;
}

export interface ServedSite {
  /** The home page, with the base path and a closing slash. */
  readonly url: string;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';
const LAST_PORT = 65535;

/** Serves a built site on loopback, answering as a static host would. */
export async function serveSite({
  folder,
  base = '/',
  port = 0,
}: ServeOptions): Promise<ServedSite> {
  if (!existsSync(folder)) {
    throw new CannotServe(`There is no built site in ${folder}. Run \`npm run build\` first.`);
  }
  const prefix = new URL(`/${base}/`.replace(/\/+/g, '/'), `http://${HOST}`).pathname;
  const server = createServer(answer(folder, prefix));
  await listen(server, port);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${prefix}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function answer(folder: string, prefix: string): RequestListener {
  // `dev` looks files up on each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, extensions: ['html'], setHeaders });
  return (request, response) => {
    const asked = `http://${HOST}${request.url}`;
    const url = URL.canParse(asked) ? new URL(asked) : undefined;
    const redirect = (path: string): void => {
      response.writeHead(302, { Location: path.replace(/\/+/g, '/') + url?.search }).end();
    };
    if (!url) return void notFound(folder, response);

    if (!url.pathname.startsWith(prefix)) {
      const meansHome = url.pathname === '/' || `${url.pathname}/` === prefix;
      return meansHome ? redirect(prefix) : void notFound(folder, response);
    }
    const path = url.pathname.slice(prefix.length - 1);
    if (!path.endsWith('/') && existsSync(join(folder, path, 'index.html'))) {
      return redirect(`${url.pathname}/`);
    }
    request.url = path;
    files(request, response, () => notFound(folder, response));
  };
}

/** The build names these files by their contents, so a browser need never ask for one again. */
function setHeaders(response: ServerResponse, path: string): void {
  if (path.startsWith('/_astro/'))
    response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
}

async function notFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
}

async function listen(server: Server, firstPort: number): Promise<void> {
  for (let port = firstPort; ; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' || port === LAST_PORT) {
        throw new CannotServe(
          `Cannot listen on port ${port} (${code}). Choose another with --port.`,
        );
      }
    }
  }
}
