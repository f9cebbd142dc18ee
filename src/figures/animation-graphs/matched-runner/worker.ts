import { serveReader } from '~/runtime/files/serveReader';
import { readTakes } from './readTakes';

serveReader(async (files, progress) => ({ result: await readTakes(files, progress) }));
