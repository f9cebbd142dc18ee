import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const page = { title: z.string(), summary: z.string() };

export const collections = {
  home: defineCollection({
    loader: glob({ base: './content', pattern: 'home.mdx' }),
    schema: z.strictObject(page),
  }),
  chapters: defineCollection({
    loader: glob({ base: './content/chapters', pattern: '*.mdx' }),
    schema: z.strictObject({
      ...page,
      subtitle: z.string().optional(),
      minutes: z.number().int().positive().optional(),
      buildsOn: z.string(),
      cover: z.string(),
    }),
  }),
  reference: defineCollection({
    loader: glob({ base: './content/reference', pattern: '*.mdx' }),
    schema: z.strictObject(page),
  }),
  library: defineCollection({
    loader: glob({ base: './content/library', pattern: '*.mdx' }),
    schema: z.strictObject(page),
  }),
  projects: defineCollection({
    loader: glob({ base: './content/projects', pattern: '*/index.mdx' }),
    schema: z.strictObject({
      ...page,
      number: z.number().int().positive(),
      hours: z.number().positive(),
    }),
  }),
  stages: defineCollection({
    loader: glob({ base: './content/projects', pattern: ['*/*.mdx', '!*/index.mdx'] }),
  }),
  slides: defineCollection({
    loader: glob({ base: './content/slides', pattern: '*.mdx' }),
    schema: z.strictObject({ summary: z.string() }),
  }),
  lectures: defineCollection({
    loader: glob({ base: './content/lectures', pattern: '*.mdx' }),
    schema: z.strictObject({ ...page, credit: z.string() }),
  }),
};
