import { Ajv2020 } from 'ajv/dist/2020';
import standaloneCode from 'ajv/dist/standalone';
import { SCHEMAS, type SchemaName } from '../../schemas/schemas';
import { AJV_OPTIONS, compiledFile } from '../../schemas/validators';
import { replaceFile } from './replace-file';

/** A step of the build: each schema as code, so that no run loads Ajv's compiler. */
export function writeValidators(): void {
  const code = { ...AJV_OPTIONS.code, source: true };
  const ajv = new Ajv2020({ ...AJV_OPTIONS, code, schemas: Object.values(SCHEMAS) });
  for (const name of Object.keys(SCHEMAS) as SchemaName[]) {
    replaceFile(compiledFile(name), standaloneCode(ajv, ajv.compile(SCHEMAS[name])));
  }
}
