import { Browser, Test, Variant } from '../../facts/spine/types';

/** Results with the same test, browser and variant are repeats of one case. */
export const CASE = { test: Test, browser: Browser, variant: Variant };

export const THE_CASE = '{test}[ on {browser}][ ({variant})]';
