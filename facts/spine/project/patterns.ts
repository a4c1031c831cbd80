import type { CrossReference } from '../cross-reference';

export const matchPatterns: CrossReference = () => undefined;
