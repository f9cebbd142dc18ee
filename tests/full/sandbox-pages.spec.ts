// A listing and the notebook on the built site, in Chromium, Firefox and WebKit.
import { expect, test } from '@playwright/test';
import { ENGINES, openTab } from '../support/engines';
import { listen } from '../support/sandboxSite';
import { actionsOn } from '../support/tabActions';

const GROWING = 'const all = []; for (;;) all.push(new Float64Array(1e6));';

for (const engine of ENGINES) {
  test.describe(`in ${engine}`, () => {
    test.describe.configure({ mode: 'default' });
    let tab;
    test.beforeAll(async () => void (tab = await openTab(engine)));
    test.afterAll(() => tab?.close());

    const { shows, press, write, saved } = actionsOn(() => tab);

    test('a listing logs, is checked, and outlives runaway code with its text', async ({
      baseURL,
    }) => {
      const status = '[data-rewriter] [role="status"]';
      const edit = async () => {
        await tab.goto(`${baseURL}chapters/hermite/`);
        await press('[data-listing="hermiteBasis"] [data-edit]');
      };
      const basis = (body) => write(`function hermiteBasis(t: number) {\n  ${body}\n}`);
      await edit();
      await basis('console.log("seen", t.lenght); return [1 - t, t, 0, 0];');
      await shows('[data-console]', 'seen undefined');
      await shows('span[data-slot="h0"]', '0.70');
      await shows('.cm-lintRange-warning', 'lenght');
      await basis(GROWING);
      await shows(status, /out of memory|3 seconds/);
      await basis('while (t >= 0);');
      await shows(status, 'stopped after 3 seconds');
      await saved();
      await edit();
      await shows('.cm-content', 'while (t >= 0);');
      await basis('return t.a.b;');
      await shows(status, "Line 2: This asks for 'b'");
    });

    test('a notebook reaches no server, and outlives runaway code with its text', async ({
      baseURL,
    }) => {
      const outside = await listen((_request, response) => response.end());
      let connections = 0;
      outside.server.on('connection', () => connections++);
      try {
        await tab.goto(`${baseURL}notebook/`);
        await press('button', 'New');
        await write(
          `await eval("import('${outside.url}')").then(() => 'op' + 'en', () => 'sh' + 'ut')`,
        );
        // Firefox may refuse only after the notebook has given up waiting.
        await shows('[data-cells]', /shut|never comes/);
        await write('const a = {};\na.b.c');
        await shows('main', "Line 2: This asks for 'c'");
        await write(GROWING);
        await shows('main', /out of memory|stopped after/);
        await write('let i = 0; for (;;) i++;');
        await shows('main', 'endless loop');
        await saved();
        await tab.goto(`${baseURL}notebook/?again`);
        await shows('.cm-content', 'for (;;) i++;');
        await write('lerp(40, 44, 0.5)');
        await shows('[data-output]', '42');
        expect(connections).toBe(0);
      } finally {
        outside.close();
      }
    });
  });
}
