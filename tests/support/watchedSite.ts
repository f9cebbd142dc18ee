// The built site with a watcher at the top of every page, since WebKit's driver reports neither
// errors nor downloads.
import { listen } from './sandboxSite';

/** Runs in the page. Errors outlast it, in `sessionStorage.problems`. A download goes to `window.download`. */
function watch() {
  // Leaving a page cuts off what it was still loading.
  let leaving = false;
  addEventListener('beforeunload', () => (leaving = true));
  const note = (problem) => {
    if (leaving) return;
    sessionStorage.problems = `${sessionStorage.problems ?? ''}${location.pathname}: ${problem}\n`;
  };
  // Firefox fails the preload of a module that it already has. A missing one fails its import too.
  const onError = ({ message, target }) =>
    target.rel === 'modulepreload' || note(message ?? target.outerHTML);
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (event) => note(`blocked ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(' '));

  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.download = blobs.get(this.href);
    else HTMLElement.prototype.click.call(this);
  };
}

export async function watchedSite(baseURL) {
  const { url, close } = await listen(async (request, response) => {
    const answer = await fetch(new URL(request.url, baseURL));
    const headers = Object.fromEntries(
      ['content-type', 'cache-control'].map((name) => [name, answer.headers.get(name) ?? '']),
    );
    const body = headers['content-type'].includes('html')
      ? (await answer.text()).replace('<head>', () => `<head><script>(${watch})()</script>`)
      : await answer.bytes();
    response.writeHead(answer.status, headers).end(body);
  });
  return { url: new URL(new URL(baseURL).pathname, url).href, close };
}
