import type { ReadCoverage } from './coverage';

export const readCoverage: ReadCoverage = () => undefined;
