import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isPackaged, relationIn } from '../../../engine/language/names';
import type { Fact, Program, Relation, RuleModule } from '../../../engine/language/syntax';
import { atomsOf } from '../../../engine/language/variables';
import type { Directive } from '../../../engine/parser/parse-program';
import { didYouMean, type Location, refuse } from '../../../engine/problems';
import type { DataSource } from '../../../facts/data/data-source';
import { factsFile, inputReader } from '../../../facts/datalog/load-inputs';
import { inputFile, type InputFile } from '../../../facts/files/find-files';
import { ruleFileNamer } from '../../../facts/files/rule-packages';
import { ProblemList } from '../../../facts/files/problem-list';
import type { LoadedFacts } from '../../../facts/loaded-facts';
import { OriginTable } from '../../../facts/origin-table';

/** Above the origins of any pack's reader, and below those of a baseline. */
const FIRST_ORIGIN = 2 ** 28;

const BARE = { io: 'file', headers: false } as const;

/** A module that was read from Datalog text. */
export interface ModuleWithInputs extends RuleModule {
  readonly inputs?: readonly Directive[];
}

export interface LinkedRules {
  readonly modules: readonly ModuleWithInputs[];
  readonly stock: Program;
  readonly program: Program;
}

/** What a data source or a facts file gave. */
export interface InputReading {
  readonly from: DataSource | InputFile;
  /** The number of rows, by relation. */
  readonly read: Record<string, number>;
  readonly notes: readonly string[];
}

/** Adds the tuples of the user's own inputs to `loaded.facts`, and refuses an input that nothing fills. */
export function withInputs(
  loaded: LoadedFacts,
  rules: LinkedRules,
  assume: readonly (string | Fact)[] = [],
): LoadedFacts {
  const inputs = new OwnInputs(loaded, rules);
  const files = inputs.read().flatMap(({ from }) => ('name' in from ? inputFile(loaded.root, from.path).name : []));
  inputs.refuseUnfilled(
    assume.map((fact) => (typeof fact === 'string' ? fact.split('(')[0].trim() : fact.relation.name)),
  );
  return {
    ...loaded,
    originOf: (origin) => (origin < FIRST_ORIGIN ? loaded.originOf(origin) : inputs.origins.originOf(origin)),
    files: [...new Set([...loaded.files, ...files])].sort(),
  };
}

/** The input relations that a user's modules declare, and what fills them. */
export class OwnInputs {
  readonly origins = new OriginTable(FIRST_ORIGIN);
  private readonly stockNames: ReadonlySet<string>;
  private readonly directives: readonly Directive[];
  private readonly filled = new Set<string>();

  constructor(
    private readonly loaded: LoadedFacts,
    private readonly rules: LinkedRules,
  ) {
    const { modules, stock, program } = rules;
    this.stockNames = new Set([...stock.relations.values()].map((each) => relationIn(program, each).name));
    const written = modules
      .flatMap(({ inputs = [] }) => inputs)
      .map((input) => ({ ...input, relation: relationIn(program, input.relation) }));
    // TypeScript's `input(…)` stands for a bare `.input`.
    const implied = [...program.relations.values()]
      .filter(({ name, input }) => input && !this.stockNames.has(name) && !loaded.filled?.includes(name))
      .filter(({ name }) => !written.some(({ relation }) => relation.name === name))
      .map((relation) => ({ ...BARE, relation, location: relation.location ?? { file: loaded.ruleFiles[0] } }));
    this.directives = [...written, ...implied];
  }

  read(): InputReading[] {
    const problems = new ProblemList();
    const readFile = inputReader(this.loaded.facts, this.origins);
    const readings = [
      ...this.directives.flatMap((input) => problems.attempt(() => this.readDirective(input, readFile)) ?? []),
      ...(this.loaded.dataSources ?? []).flatMap((source) => problems.attempt(() => this.readSource(source)) ?? []),
    ];
    problems.throwIfAny();
    return readings;
  }

  /** One that no rule reads decides nothing, and a rule that only extends a relation does not fill it. */
  refuseUnfilled(assumed: readonly string[]): void {
    const problems = new ProblemList();
    const empty = new Map(this.directives.map((input) => [input.relation.name, input]));
    for (const name of [...this.stockNames, ...this.filled, ...assumed]) empty.delete(name);
    if (empty.size === 0) return;
    const rules = this.rules.program.rules.map(({ head, body }) => ({
      head: head.relation.name,
      reads: atomsOf(body).map(({ relation }) => relation.name),
    }));
    for (const [name, input] of empty) {
      if (!rules.some(({ reads }) => reads.includes(name))) continue;
      if (rules.some(({ head, reads }) => head === name && !reads.includes(name))) continue;
      problems.add(() => ({
        message: `Nothing fills the input ${name}.`,
        remedy: `Map it in a source of the kind data, or ${this.otherWayToFill(input)}. An empty file says that it has none.`,
        location: input.location,
      }));
    }
    problems.throwIfAny();
  }

  private otherWayToFill(input: Directive): string {
    return isPackaged(input.relation)
      ? `write .input ${input.relation.name}(filename="FILE") in a module of your own`
      : `write its tuples in ${this.fileOf(input).name}`;
  }

  private fileOf(input: Directive): InputFile {
    const { root } = this.loaded;
    const relation = { ...input.relation, name: input.relation.name.replace(/^.*\./, '') };
    const { path } = factsFile({ ...input, relation }, root, dirname(input.location.file));
    return { path, name: ruleFileNamer(this.loaded)(path) };
  }

  private readDirective(input: Directive, readFile: ReturnType<typeof inputReader>): InputReading | undefined {
    const { relation, io, filename, location } = input;
    if (io === 'stdin') {
      refuse(
        "A module's .input can't read standard input.",
        'Save it to a file, and name that with filename=.',
        location,
      );
    }
    const file = this.fileOf(input);
    const exists = existsSync(file.path);
    if (!exists && filename === undefined) return undefined;
    this.refuseStock(relation, location);
    if (!exists) {
      const remedy = `The path starts at the module's folder. Correct it, or create the file. An empty one says that ${relation.name} has no facts.`;
      refuse(`The facts file ${file.name} does not exist.`, remedy, location);
    }
    const { facts } = this.loaded;
    const before = facts.size(relation.name);
    readFile(input, file);
    this.checkWords(relation);
    this.filled.add(relation.name);
    return { from: file, read: { [relation.name]: facts.size(relation.name) - before }, notes: [] };
  }

  /** A misspelt word would match no rule, and so pass. */
  private checkWords(relation: Relation): void {
    if (!relation.columns.some(({ type }) => type.vocabulary)) return;
    const problems = new ProblemList();
    for (const { values, origin } of this.loaded.facts.entries(relation.name)) {
      relation.columns.forEach(({ name, type: { vocabulary } }, at) => {
        const word = String(values[at]);
        if (!vocabulary || vocabulary.includes(word)) return;
        problems.add(() => {
          const { file, line } = this.origins.originOf(origin);
          return {
            message: `The column ${name} of ${relation.name} can't hold ${JSON.stringify(word)}.`,
            remedy: didYouMean(word, vocabulary, `Use one of ${vocabulary.join(', ')}.`),
            location: { file, line },
          };
        });
      });
    }
    problems.throwIfAny();
  }

  private readSource(source: DataSource): InputReading {
    const { mappingOf } = require('../../../facts/data/mapping') as typeof import('../../../facts/data/mapping');
    const { readDataSource } =
      require('../../../facts/data/read-data-source') as typeof import('../../../facts/data/read-data-source');
    const problems = new ProblemList();
    const mappings = Object.keys(source.options.relations).flatMap(
      (name) => problems.attempt(() => mappingOf(source, name, this.target(name, source))) ?? [],
    );
    problems.throwIfAny();
    const tallies = readDataSource(source, mappings, this.loaded.facts, this.origins);
    for (const { relation } of mappings) this.filled.add(relation.name);
    const notes = mappings.flatMap(({ relation }, at) => {
      const { rows, defaults } = tallies[at];
      return relation.columns.flatMap(({ name }, column) =>
        defaults[column] > 0 ? `${relation.name} takes the default ${name} in ${defaults[column]} of ${rows} rows` : [],
      );
    });
    const read = Object.fromEntries(mappings.map(({ relation }, at) => [relation.name, tallies[at].rows]));
    return { from: source, read, notes };
  }

  private target(name: string, source: DataSource): Relation {
    const location = source.locate(['relations', name]);
    const relation = this.rules.program.relations.get(name);
    const inputs = this.directives.map((input) => input.relation.name).filter((each) => !this.stockNames.has(each));
    if (relation && inputs.includes(name)) return relation;
    if (!relation) {
      const remedy = `Write .decl ${name}(…) and .input ${name} in a module that "rules" lists, or use input(…) in a TypeScript rule.`;
      refuse(`No rule module declares the input ${name}.`, didYouMean(name, inputs, remedy), location);
    }
    this.refuseStock(relation, location);
    return refuse(
      `${name} is not an input.`,
      `Add .input ${name} to its module, or declare it with input(…).`,
      location,
    );
  }

  /** Such tuples would pass none of the checks that the pack's readers make. */
  private refuseStock({ name }: Relation, location: Location): void {
    if (!this.stockNames.has(name)) return;
    const remedy = 'Declare an input of your own, and read that. Evidence goes in a source of the kind facts or csv.';
    refuse(`${name} is a stock relation, which your own data can't fill.`, remedy, location);
  }
}
