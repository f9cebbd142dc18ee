// What cells are edited with.
export { placeholder } from '@codemirror/view';
export { default as CodeEditor } from '../../editor/CodeEditor.svelte';
