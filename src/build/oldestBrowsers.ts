/**
 * The build lowers and prefixes CSS for these. README.md names them too. Each is the first version
 * with all that cannot be lowered: `subgrid` in Chrome, `:has()` in Firefox, and in Safari
 * lookbehind in regular expressions.
 */
export const OLDEST_BROWSERS = ['chrome117', 'edge117', 'firefox121', 'safari16.4', 'ios16.4'];
