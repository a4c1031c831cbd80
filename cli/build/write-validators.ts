import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020';
import standaloneCode from 'ajv/dist/standalone';
import { SCHEMAS, type SchemaName } from '../../schemas/schemas';
import { AJV_OPTIONS, compiledFile } from '../../schemas/validators';

/** A step of the build: each schema as code, so that no run loads Ajv's compiler. */
export function writeValidators(): void {
  const code = { ...AJV_OPTIONS.code, source: true };
  const ajv = new Ajv2020({ ...AJV_OPTIONS, code, schemas: Object.values(SCHEMAS) });
  for (const name of Object.keys(SCHEMAS) as SchemaName[]) {
    mkdirSync(dirname(compiledFile(name)), { recursive: true });
    writeFileSync(compiledFile(name), standaloneCode(ajv, ajv.compile(SCHEMAS[name])));
  }
}
