import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import ts from 'typescript';
import { typesOf } from './write-types';

it('has the types that the schemas give', () => {
  const script = ['-r', 'ts-node/register/transpile-only', join(__dirname, 'write-types.ts'), '--check'];
  const { status, stderr } = spawnSync(process.execPath, script, { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

/** The paths of the fields that A has and B lacks. An object whose fields B leaves open lacks none. */
const LACKING = `
  type Lacking<A, B> = A extends readonly (infer Item)[]
    ? B extends readonly (infer Other)[] ? Lacking<Item, Other> : never
    : A extends object ? B extends object ? string extends keyof A | keyof B ? never
    : { [K in keyof A & string]: K extends keyof B ? \`\${K}.\${Lacking<A[K], B[K]>}\` : K }[keyof A & string]
    : never : never;`;

it('gives an assessment and a bundle the same fields in their types as in their schemas', () => {
  const file = join(__dirname, 'in-memory.ts').replaceAll('\\', '/');
  const text = `${typesOf(['assessment', 'bundle']).join('\n')} ${LACKING}
    type Written = {
      assessment: import('../../rules/runtime/assessment').Assessment;
      bundle: import('../../rules/runtime/seal/bundle').Bundle;
    };
    type Described = { assessment: Assessment; bundle: Bundle };
    let notInSchema: Lacking<Written, Described>, notInType: Lacking<Described, Written>;`;
  const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Node16, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? text : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const [notInSchema, notInType] = program
    .getSourceFile(file)
    .statements.at(-1)
    .declarationList.declarations.map((each) =>
      checker
        .typeToString(checker.getTypeAtLocation(each), undefined, ts.TypeFormatFlags.NoTruncation)
        .match(/[\w.]+/g)
        .sort(),
    );
  // A bundle's schema describes only what a replay reads of its assessment.
  expect(notInSchema.filter((path) => !path.startsWith('bundle.predicate.assessment.'))).toEqual([]);
  // `check --baseline` adds this to the assessment that it prints.
  expect(notInType).toEqual(['assessment.baseline']);
});
