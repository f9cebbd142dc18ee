import { relative } from 'node:path';

/**
 * Modules that share a file, by their paths. A group also takes what its modules import, unless an
 * earlier one has.
 */
const GROUPS: Record<string, RegExp[]> = {
  // What nearly every figure needs: Svelte, the runtime, and the commonest parts of the kit.
  kit: [
    /node_modules\/svelte\//,
    /src\/model\/(fields|figure|link|numerals|state|time)\./,
    /src\/runtime\/(Figure|LiveFigure|Tools|addresses|clock|drivers|sharing|warmUp)\./,
    /src\/cast\/(gradual|recent)\./,
    /src\/platform\/(address|singleClick)\./,
    /src\/formats\/FileFault\./,
    /src\/core\/math\/(angle|scalar|vector|matrix|weighted-sum)\./,
    /src\/core\/deform\/barycentric\./,
    /src\/stage\/(field|figure|pointed|space)\./,
    /src\/stage\/\w+\/(Handle|Knob|drag|keys|slide|Stage|Label|Labels|placeLabels|Line|halo|paint)\./,
    /src\/stage\/\w+\/(Formula|slots|Icon|Range|NumberBox|Slider|Controls|Readout|Status|Toggle)\./,
    /src\/stage\/\w+\/(Plot|Dot|PlayButton|Playback|Pane|Panes)\./,
  ],
  rotation: [/src\/core\/rotation\/(axis-angle|axis-rotation|quaternion|sphere)\./],
  track: [/src\/core\/curves\/(hermite|piece|slopes|track|vector-track)\./],
  limb: [/src\/core\/kinematics\/(chain|two-link)\./],
  simulation: [/src\/model\/simulation\/simulation\./, /src\/stage\/controls\/Transport\./],
  scene: [
    /src\/stage\/gl\/(Scene|present)\./,
    /src\/scene\/(camera|materials|meshes|shapes|solid)\./,
  ],
  rig: [
    /src\/core\/animation\/(matrices|pose|rig|skeleton)\./,
    /src\/scene\/(posedMesh|rigSolids)\./,
    /src\/stage\/gl\/deform\//,
  ],
  hopper: [/src\/cast\/hopper\./],
  // Apart, since a page that loads the mannequin also makes it.
  sculpt: [/src\/scene\/(merged|sculpt)\./, /src\/cast\/weighting\./],
  mannequin: [/src\/cast\/mannequin\/(body|mannequin|rig|skeleton)\./],
  gait: [/src\/cast\/takes\/(feet|gait)\./, /src\/core\/animation\/bake\./],
  takes: [/src\/cast\/takes\/(actions|takes)\./],
  links: [/src\/model\/(readLink|stateProblem)\./],
  clouds: [/src\/stage\/gl\/(CloudScene\.|clouds\/CloudRenderer\.)/],
  grab: [/src\/stage\/handles\/(Grab|GrabAnywhere|hand)\./],
  // The page of the notebook preloads this, by its name.
  notebookLibrary: [/src\/apps\/notebook\/inside\/library\.ts\?script/],
  store: [/src\/platform\/store\/(page|kind)\./, /src\/runtime\/keep\//],
  files: [/src\/platform\/files\/(drop|OpenFiles|read)\./, /src\/stage\/controls\/Menu\./],
  schemas: [/node_modules\/valibot\//],
  pickers: [/src\/runtime\/files\/(FilePicker|KeptFiles|keepFiles|kinds)\./],
  stepping: [/src\/cast\/takes\/(footsteps|locomotion)\./],
  matching: [
    /src\/core\/locomotion\/(database|foot-lock|matcher)\./,
    /src\/figures\/animation-graphs\/(floor|Pad)\./,
  ],
  sandbox: [/src\/sandbox\/(played|crashGuard)\./],
};

/** Left alone, the bundler makes a file of each shared module. Many small files compress badly, and queue. */
export const codeSplitting = {
  groups: [
    // Astro's work grows with the square of the number of style sheets in a chunk, so each has its own.
    { name: (id: string): string => relative('src', id).replace(/\W+/g, '-'), test: /\.css$/ },
    ...Object.entries(GROUPS).map(([name, parts]) => ({
      name,
      // A module's source, which the editor reads, has the same path as the module.
      test: (id: string): boolean =>
        !id.endsWith('?raw') && parts.some((part) => part.test(id.replaceAll('\\', '/'))),
    })),
  ],
};
