import { PACK_NAMES, packNamed } from '../../rules/packs';

const SHORT_WORDS = ['At', 'By', 'Id', 'To'];

function variablesIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  return node.kind === 'variable' ? [node.name] : Object.values(node).flatMap(variablesIn);
}

test.each(PACK_NAMES)('the rules of the %s pack have words for variables', (pack) => {
  const variables = packNamed(pack).modules.flatMap(({ name, rules }) =>
    variablesIn(rules).map((variable) => ({ module: name, variable })),
  );
  const letters = variables.filter(({ variable }) => variable.length < 3 && !SHORT_WORDS.includes(variable));

  expect(variables.length).toBeGreaterThan(0);
  expect([...new Set(letters.map(({ module, variable }) => `${module}: ${variable}`))]).toEqual([]);
});
