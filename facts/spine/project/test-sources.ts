import type { CrossReference } from '../cross-reference';

export const placeTests: CrossReference = () => undefined;
