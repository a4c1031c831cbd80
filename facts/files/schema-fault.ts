import { validatorFor, type SchemaName } from '../../schemas/validators';

/** The first way in which data departs from a schema. Unlike `conform`, it mends nothing. */
export function schemaFault(data: unknown, schema: SchemaName): string | undefined {
  const validate = validatorFor(schema);
  if (validate(data)) return undefined;
  const [{ instancePath, message }] = validate.errors ?? [];
  return `${instancePath || 'it'} ${message}`;
}
