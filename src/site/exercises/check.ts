import { variantOf } from '../../coursework/exercise';
import type { AnyModel, State } from '../../model/figure';
import { stateProblem } from '../../model/stateProblem';
import type { Task } from '../../model/task';
import { givenText, isWordy } from '../../apps/practice/givens';
import { didYouMean, mistake } from '../mistakes';
import type { ExerciseFile } from './findExercises';

/** An exercise's task, once its name and its parameters are known to be right. */
export function checkedTask(
  { file, task: id, parameters }: ExerciseFile,
  tasks: Record<string, Task>,
): Task {
  const name = id.split('/')[1];
  if (!Object.hasOwn(tasks, name)) {
    const names = Object.keys(tasks);
    throw mistake(
      file,
      `there is no task "${name}".${didYouMean(name, names)} That figure has ${names.join(', ')}.`,
    );
  }
  const problem = stateProblem(tasks[name].parameters ?? {}, parameters);
  if (problem) throw mistake(file, `in its parameters, ${problem}.`);
  return tasks[name];
}

/** An exercise's prose with the numbers of the first variant in its slots. */
export function withGivens(
  html: string,
  { file, parameters }: ExerciseFile,
  task: Task,
  model: AnyModel,
): string {
  for (const part of ['hint', 'solution']) {
    if (html.includes(`<template data-${part}`)) continue;
    throw mistake(
      file,
      'an exercise needs a <Solution> and at least one <Hint>. Add them after the prompt.',
    );
  }
  try {
    const variant = variantOf({ task, model, parameters: parameters as State }, 1);
    return html.replace(
      /(?:style="min-width:[^"]*" )?(data-slot="(\w+)"(?: data-pattern="([^"]+)")?>)/g,
      (_, tag: string, name: string, pattern?: string) => {
        const text = givenText(variant, name, pattern);
        return (isWordy(text) ? 'data-words ' : '') + tag + text.replaceAll('<', '&lt;');
      },
    );
  } catch (error) {
    throw mistake(file, (error as Error).message);
  }
}
