// What cells are edited and typeset with.
export { placeholder } from '@codemirror/view';
export { default as CodeEditor } from '../../editor/CodeEditor.svelte';
export { renderMarkdown } from '../authoring/markdown';
