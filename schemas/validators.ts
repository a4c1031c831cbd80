import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Ajv2020, Options, ValidateFunction } from 'ajv/dist/2020';
import type { SchemaName } from './schemas';

export type { SchemaName };

/** Messages need `verbose`. The tests check the schemas themselves, so that no run pays for it. */
export const AJV_OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strict: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
};

let ajv: Ajv2020 | undefined;

/** Where the build puts a schema's validator. */
export const compiledFile = (name: SchemaName): string => join(__dirname, 'compiled', `${name}.js`);

const validators = new Map<SchemaName, ValidateFunction>();

/** The only way to a validator: the one that the build made or, when run from source, one compiled now. */
export function validatorFor(name: SchemaName): ValidateFunction {
  const validator: ValidateFunction =
    validators.get(name) ?? (existsSync(compiledFile(name)) ? require(`./compiled/${name}.js`) : compile(name));
  validators.set(name, validator);
  return validator;
}

function compile(name: SchemaName): ValidateFunction {
  const { SCHEMAS } = require('./schemas') as typeof import('./schemas');
  if (!ajv) {
    const library: typeof import('ajv/dist/2020') = require('ajv/dist/2020');
    ajv = new library.Ajv2020({ ...AJV_OPTIONS, schemas: Object.values(SCHEMAS) });
  }
  return ajv.compile(SCHEMAS[name]);
}
