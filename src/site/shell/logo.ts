import { readFileSync } from 'node:fs';

/** The logo as an address that needs no request. */
export const LOGO = `data:image/svg+xml,${encodeURIComponent(readFileSync('public/favicon.svg', 'utf8').replace(/\s+/g, ' '))}`;
