import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';
import { findFigures, folderOf, modulesOf } from '../../site/figures/findFigures';
import { didYouMean, mistake } from '../../site/mistakes';
import {
  attribute,
  attributes,
  isElement,
  placeOf,
  type Code,
  type Element,
} from '../../site/mdx/nodes';
import { figureIds, sectionsOf } from '../../site/mdx/sections';

/** The figure that a phrase sets: the one it names, the last before it, or else the next. */
function figureOfPhrase(phrase: Element, section: Element[], onPage: string[], at: string): string {
  const named = attribute(phrase, 'figure');
  if (typeof named === 'string') {
    if (onPage.includes(named)) return named;
    const fix = `${didYouMean(named, onPage)} Place it with <Figure id="…" />.`;
    throw mistake(at, `<Try> names the figure "${named}", which is not on this page.${fix}`);
  }
  const before = section.slice(0, section.indexOf(phrase));
  const nearest = figureIds(before).at(-1) ?? figureIds(section).at(0);
  if (nearest) return nearest;
  throw mistake(at, '<Try> has no figure in its section. Name one with figure="…".');
}

/** Code for the ids and models of a section's figures: those before a listing, nearest first, then the rest. */
function figuresNear(listing: Element, section: Element[]): Code | undefined {
  const at = section.indexOf(listing);
  const ids = [...figureIds(section.slice(0, at)).reverse(), ...figureIds(section.slice(at))];
  const pairs = ids.map((id) => `['${id}', model_${id.replaceAll('-', '_')}]`);
  return ids.length ? { code: `[${pairs.join(', ')}]` } : undefined;
}

/** Puts each `<Figure>`'s island inside it, and ties each `<Try>` to a figure and its model. */
export function placeFigures(projectRoot: string): MdastPluginDefinition {
  return defineMdastPlugin({
    name: 'inbetween:figures',
    options: { position: true },
    before(root, context): void {
      const folders = findFigures(projectRoot);
      const sections = sectionsOf(root);
      const onPage = figureIds(sections.flatMap(({ elements }) => elements));
      // It is on screen or just below, and its scripts are preloaded, so it wakes as soon as it can.
      const first = sections
        .flatMap(({ elements }) => elements)
        .find(({ name }) => name === 'Figure');
      const imports = new Set<string>();

      for (const { opener, elements } of sections) {
        for (const element of elements) {
          if (element.name === 'Listing') {
            const figures = attributes({ figures: figuresNear(element, elements) });
            context.replaceNode(element, {
              ...element,
              attributes: [...element.attributes, ...figures],
            });
          }
          if (element.name !== 'Figure' && element.name !== 'Try') continue;
          const at = placeOf(element, context);
          const id =
            element.name === 'Try'
              ? figureOfPhrase(element, elements, onPage, at)
              : String(attribute(element, 'id'));
          const { model, island } = modulesOf(folderOf(folders, id, at));
          const suffix = id.replaceAll('-', '_');
          imports.add(`import model_${suffix} from '${model}';`);
          imports.add(`import Island_${suffix} from '${island}';`);
          const bound = [
            ...element.attributes,
            ...attributes({ model: { code: `model_${suffix}` } }),
          ];

          if (element.name === 'Try') {
            const figure = attributes({ figure: attribute(element, 'figure') ? undefined : id });
            context.replaceNode(element, { ...element, attributes: [...bound, ...figure] });
          } else if (element.type === 'mdxJsxTextElement') {
            throw mistake(at, '<Figure> stands alone. Leave an empty line before and after it.');
          } else {
            const onSlide = opener !== undefined && isElement(opener);
            const slot = attributes({ slot: onSlide ? 'figure' : undefined });
            const opening = attribute(element, 'state');
            const waking = [
              element === first && !onSlide && 'atOnce: true',
              typeof opening === 'object' && `opening: ${opening.code}`,
            ];
            const live: Element = {
              type: 'mdxJsxFlowElement',
              name: `Island_${suffix}`,
              attributes: attributes({
                'client:wake': { code: `{ ${waking.filter(Boolean).join()} }` },
                opening,
                layout: onSlide ? 'slide' : undefined,
              }),
              children: [],
            };
            context.replaceNode(element, {
              ...element,
              attributes: [...bound, ...slot],
              children: [live],
            });
          }
        }
      }
      if (!imports.size) return;
      context.prependChild(root, { type: 'mdxjsEsm', value: [...imports].join('\n') });
    },
  });
}
