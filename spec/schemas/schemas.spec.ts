import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020';
import { SOURCE_KINDS } from '../../facts/spine/readers/registry';
import { SECTION_NAMES } from '../../facts/spine/sections';
import { assess } from '../../rules/runtime/assess/assess';
import { SCHEMAS } from '../../schemas/schemas';
import { validatorFor } from '../../schemas/validators';
import { EXAMPLE, ROOT } from '../support/scratch';

test.each(Object.keys(SCHEMAS))('%s is a valid draft 2020-12 schema with no unknown keyword', (name) => {
  const ajv = new Ajv2020({ strictTypes: false, schemas: Object.values(SCHEMAS) });
  expect(ajv.getSchema(`${name}.json`)?.(null)).toBe(false);
});

test('every schema file has a validator', () => {
  const files = readdirSync(join(ROOT, 'schemas')).filter((file) => file.endsWith('.json'));
  expect(files.sort()).toEqual(
    Object.keys(SCHEMAS)
      .map((name) => `${name}.json`)
      .sort(),
  );
});

test('the schemas and the loader know the same kinds and sections', () => {
  const kinds = SOURCE_KINDS.toSorted();
  expect(SCHEMAS.source.properties.kind.enum.toSorted()).toEqual(kinds);
  const schemasOf = (kind) =>
    SCHEMAS.source.allOf.filter((each) => Object.values(each.if.properties.kind).flat().includes(kind));
  expect(kinds.map((kind) => schemasOf(kind).map(({ then }) => then.$ref))).toEqual(
    kinds.map((kind) => [`source-${`source-${kind}` in SCHEMAS ? kind : 'report'}.json`]),
  );
  expect(Object.keys(SCHEMAS.facts.$defs)).toEqual(['version', ...SECTION_NAMES]);
});

test("the example's assessment meets its schema, which allows added fields but no missing ones", () => {
  const validate = validatorFor('assessment');
  const assessment = JSON.parse(JSON.stringify(assess({ project: EXAMPLE })));
  validate({ ...assessment, added: true });
  expect(validate.errors).toBeNull();
  delete assessment.findings[0].derivation;
  expect(validate(assessment)).toBe(false);
});
