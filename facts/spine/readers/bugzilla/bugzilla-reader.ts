import { readText } from '../../../files/read-text';
import { EntityBatch } from '../entity-batch';
import type { Reader } from '../reader';
import type { Bug } from './bug';
import { BugExport } from './bug-export';
import { Defects } from './defects';
import { extentOf } from './extent';
import type { BugzillaOptions, BugzillaSource } from './options';
import { readList } from './read-list';
import { readRest } from './read-rest';

const JSON_START = /^\s*(?:\{|\[\s*(?:[{\]]|$))/;

export const bugzillaReader: Reader<BugzillaOptions> = {
  // Test reports say which tests are annotated with a bug.
  late: true,
  read(source) {
    const exported = new BugExport();
    for (const file of source.files) {
      source.problems.attempt(() => (JSON_START.test(readText(file)) ? readRest : readList)(file, source, exported));
    }
    const bugs = exported.bugs(source.problems);
    checkNamedFields(bugs, source);

    const defects = new Defects(bugs, source);
    const batch = new EntityBatch('bugzilla');
    for (const bug of bugs) source.problems.attempt(() => batch.add('defects', defects.defectOf(bug), bug.location));
    batch.recordIn(source);
    return {
      read: { bugs: bugs.length, 'field changes': exported.count('history'), comments: exported.count('comments') },
      unmapped: bugs.length > 0 ? defects.notes.lines() : ['The export lists no bug.'],
      ...extentOf(exported, defects.gaps()),
    };
  },
};

function checkNamedFields(bugs: readonly Bug[], { options, problems, locate }: BugzillaSource): void {
  for (const field of ['fix', 'tests'] as const) {
    const option = `${field}_field` as const;
    if (!options[option] || bugs.length === 0 || bugs.some(({ fields }) => fields[field] !== undefined)) continue;
    problems.add(() => ({
      message: `No bug in the export has the field ${JSON.stringify(options[option])}.`,
      remedy: 'Check its spelling, and that include_fields or columnlist names it.',
      location: locate([option]),
    }));
  }
}
