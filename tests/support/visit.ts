import { expect } from '@playwright/test';
import { dragAnyWay, expectSound, follow, look, pressAnyArrow, tool } from './browser';

/** A drag and a key change the drawing, and undo, reset and a link restore it. */
export async function expectResponsive(page, figure) {
  const handles = figure.locator('[data-handle]');
  const control = ((await handles.count()) ? handles : figure.locator('[type="range"]')).first();
  const scenes = await figure.locator('[data-scene]').count();
  expect(await figure.locator('[data-scene="webgl"]').count()).toBe(scenes);
  const drawn = scenes ? 'pixels' : 'marks';
  const opening = await look(figure);

  await dragAnyWay(page, figure, control, opening.link);
  const dragged = await look(figure);
  expect(dragged[drawn], 'a drag changes the drawing').not.toBe(opening[drawn]);

  await pressAnyArrow(figure, control, dragged.link);
  const keyed = await look(figure);
  expect(keyed[drawn], 'a key changes the drawing').not.toBe(dragged[drawn]);

  await tool(figure, 'Undo').dispatchEvent('click');
  expect(await look(figure), 'undo takes back one gesture').toEqual(dragged);
  await tool(figure, 'Reset').dispatchEvent('click');
  expect(await look(figure), 'reset returns to the opening').toEqual(opening);
  await follow(page, keyed.link);
  expect(await look(figure), 'the link restores the state').toEqual(keyed);
  await expectSound(figure, keyed.link);
}
