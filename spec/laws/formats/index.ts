import { csv } from './csv';
import { facts } from './facts';
import type { Format } from './format';
import { jestJson, vitestJson } from './jest';
import { JSON_RUNNERS } from './json-runners';
import { JUNIT_DIALECTS } from './junit';
import { playwright } from './playwright';
import { XML_FORMATS } from './xml';

/** A format that is listed here is held to every law. */
export const FORMATS: readonly Format[] = [
  facts,
  playwright,
  jestJson,
  vitestJson,
  csv,
  ...JUNIT_DIALECTS,
  ...XML_FORMATS,
  ...JSON_RUNNERS,
];
