// The editor and the typesetter outweigh all that runs the code, so they come after the first
// output, in that order. Until then cells show their source as it is.
let parts: typeof import('./cellParts') | undefined = $state.raw();

export const lateParts = (): typeof parts => parts;

/** If they cannot be fetched, the page's banner offers to reload. */
export async function loadLateParts(): Promise<void> {
  parts ??= await import('./cellParts').catch(() => undefined);
}
