import type { CrossReference } from '../cross-reference';

export const recordCoverage: CrossReference = () => undefined;
