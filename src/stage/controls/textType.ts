/**
 * The `type` of a text box in a figure. A built page has a button in its place until the figure
 * wakes, since Chromium's autofill lays out every block that holds a text box, however far down.
 */
export const TEXT_TYPE = typeof window === 'undefined' ? 'button' : 'text';
