/** Writes schemas/types.ts from the schemas. With --check, it writes nothing and fails if that file is out of date. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMAS } from '../../schemas/schemas';

interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const TARGET = join(__dirname, '../../schemas/types.ts');
/** The rules own the types of what they write. */
const WRITTEN_BY_RULES = ['assessment', 'bundle'];
const declarations = new Map<string, string>();

/** The name of the type that a reference leads to, which is declared on first use. */
function nameOf(reference: string, from: string): string {
  const [file, pointer = ''] = reference.split('#');
  const document = file.replace('.json', '') || from;
  const path = pointer.split('/').slice(1);
  const words = [document.replace(/^source-(.*)/, '$1-options'), ...path.filter((key) => key !== '$defs')].join('-');
  const name = words.replace(/(?:^|[-_])(.)/g, (_, letter) => letter.toUpperCase());
  if (!declarations.has(name)) {
    declarations.set(name, '');
    const schema = [document, ...path].reduce<object>((part, key) => Reflect.get(part, key), SCHEMAS);
    declarations.set(name, `export type ${name} = ${typeOf(schema, document)};`);
  }
  return name;
}

/** Conditions and bounds have no type, and are left to the validator. */
function typeOf(schema: Schema, document: string): string {
  const of = (part: Schema) => typeOf(part, document);
  const either = (types: string[]) => (types.includes('unknown') ? 'unknown' : `(${types.join(' | ')})`);
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return either(values.map((value) => JSON.stringify(value)));
  const ofKind = (kind: string) => {
    if (kind === 'array') return `(readonly (${of(schema.items ?? {})})[])`;
    if (kind === 'object') return objectType(schema, of);
    return kind === 'integer' ? 'number' : kind;
  };
  const parts = [
    schema.$ref && nameOf(schema.$ref, document),
    schema.type && either([schema.type].flat().map(ofKind)),
    ...(schema.allOf ?? []).map(of),
    ...[schema.anyOf, schema.oneOf].map((choices) => choices && either(choices.map(of))),
  ];
  return parts.filter((part) => part && part !== 'unknown').join(' & ') || 'unknown';
}

function objectType({ properties, required = [], additionalProperties }: Schema, of: (part: Schema) => string): string {
  if (!properties) {
    return `Readonly<Record<string, ${typeof additionalProperties === 'object' ? of(additionalProperties) : 'unknown'}>>`;
  }
  const fields = Object.entries(properties).map(
    ([key, part]) => `readonly ${JSON.stringify(key)}${required.includes(key) ? '' : '?'}: ${of(part)}`,
  );
  return `{ ${fields.join('; ')} }`;
}

export function typesOf(names: readonly string[]): string[] {
  declarations.clear();
  for (const name of names) nameOf(`${name}.json`, name);
  return [...declarations.values()].sort();
}

async function main(): Promise<void> {
  // Loaded here, since Jest can't load Prettier and a test imports this file.
  const { format, resolveConfig } = await import('prettier');
  const heading = '// Made from the schemas by `npm run types`. Edit a schema, not this file.';
  const names = Object.keys(SCHEMAS).filter((name) => !WRITTEN_BY_RULES.includes(name));
  const source = [heading, ...typesOf(names)].join('\n\n');
  const text = await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET });
  if (!process.argv.includes('--check')) writeFileSync(TARGET, text);
  else if (readFileSync(TARGET, 'utf8').replaceAll('\r\n', '\n') !== text) {
    console.error('schemas/types.ts is out of date. Run `npm run types`.');
    process.exitCode = 1;
  }
}

if (require.main === module) void main();
