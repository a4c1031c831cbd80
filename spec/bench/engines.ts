import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answers } from './answers';
import { bgstm, outputOf, type Command } from './measure';
import type { Workload } from './workloads';

/** One engine, set up for one workload in a folder. */
export interface Engine {
  /** Prints only the size of each answer. This is what is timed. */
  readonly sizes: Command;
  answers(): Answers;
}

const SATISFIABLE = [10, 30];

const lines = (items: readonly string[]) => items.map((item) => `${item}\n`).join('');
const clauses = ({ rules }: Workload) => rules.map(([head, ...body]) => `${head} :- ${body.join(', ')}.`);

function write(folder: string, name: string, content: readonly string[]): string {
  writeFileSync(join(folder, name), lines(content));
  return join(folder, name);
}

export function writeFacts({ facts }: Workload, folder: string): void {
  for (const [name, rows] of Object.entries(facts)) {
    write(
      folder,
      `${name}.facts`,
      rows.map((row) => row.join('\t')),
    );
  }
}

/** Reads the facts that `writeFacts` left in the folder. */
export function ourEngine(workload: Workload, folder: string, name = 'program'): Engine {
  const command = (directive: string) => {
    const program = write(folder, `${name}-${directive}.dl`, [
      ...Object.entries(workload.relations).map(([relation, columns]) => `.decl ${relation}(${columns})`),
      `.input ${Object.keys(workload.facts).join(', ')}`,
      `.${directive} ${workload.answers.join(', ')}`,
      ...clauses(workload),
    ]);
    return bgstm(['run', program, '-F', folder, '-D', folder]);
  };
  const tuplesOf = (relation: string) =>
    readFileSync(join(folder, `${relation}.csv`), 'utf8')
      .replaceAll('\t', ',')
      .split('\n')
      .filter(Boolean);
  return {
    sizes: command('printsize'),
    answers() {
      outputOf(command('output'), folder);
      return new Map(workload.answers.map((relation) => [relation, tuplesOf(relation)]));
    },
  };
}

export function clingoEngine(workload: Workload, folder: string, clingo: string): Engine {
  const atoms = Object.entries(workload.facts).flatMap(([name, rows]) => rows.map((row) => `${name}(${row.join()}).`));
  const facts = write(folder, 'facts.lp', atoms);
  const rules = clauses(workload).map((clause) => clause.replaceAll('!', 'not ').replaceAll('"', ''));
  const command = (name: string, show: (relation: string, variables: string[]) => string): Command => {
    const variablesOf = (relation: string) => workload.relations[relation].split(',').map((_, column) => `V${column}`);
    const shown = workload.answers.map((relation) => show(relation, variablesOf(relation)));
    const program = write(folder, `${name}.lp`, [...rules, '#show.', ...shown]);
    return { file: clingo, args: ['-V0', program, facts], exitCodes: SATISFIABLE };
  };
  return {
    sizes: command(
      'sizes',
      (name, all) => `#show size(${name},N) : N = #count{${all.join()} : ${name}(${all.join()})}.`,
    ),
    answers() {
      const model = outputOf(
        command('answers', (name, all) => `#show ${name}/${all.length}.`),
        folder,
      );
      const answers = new Map(workload.answers.map((relation): [string, string[]] => [relation, []]));
      for (const [, relation, tuple] of model.matchAll(/(\w+)\((.*?)\)/g)) answers.get(relation)?.push(tuple);
      return answers;
    },
  };
}
