import type { Pattern } from '../../../engine/language/syntax';
import { listSome } from '../../../facts/lists';
import type { Origin } from '../../../facts/origin';
import { playwrightCommands, type Selection } from '../../../facts/spine/readers/playwright/commands';
import { TestFinder } from '../../../facts/spine/readers/playwright/test-finder';
import { expectedCase, result, run } from '../../../facts/spine/relations';
import type { Evaluation } from '../../shared/pack';
import { rowsByFirst, rowsOf } from '../../shared/text-rows';
import { distinct, entryOf } from './collections';
import { lastCase } from './needs';
import type { PlannedCase } from './schedule';

const SYSTEM = 'playwright';

/** The commands that run scheduled tests, told from where their earlier results came from. */
export class RunCommands {
  private readonly finder;
  private readonly cases;
  private readonly playwrightRuns;
  private readonly onlyPlaywright;
  /** A source with a list of expected tests takes a filtered run as incomplete. */
  private readonly expectsAll;
  private readonly projects = new Map<string, string>();

  constructor(private readonly evaluation: Evaluation) {
    const { model, loaded } = evaluation;
    const runs = rowsOf(model, run).map(([id]) => id);
    this.finder = new TestFinder(loaded.root);
    this.cases = rowsByFirst(model, lastCase);
    this.playwrightRuns = new Set(runs.filter((id) => this.originOf({ relation: run, values: [id] })));
    this.onlyPlaywright = runs.length > 0 && this.playwrightRuns.size === runs.length;
    this.expectsAll = [...this.playwrightRuns].some((id) => model.has({ relation: expectedCase, values: [id] }));
  }

  /** `repeated` are the runs to be repeated whole. */
  of(cases: readonly PlannedCase[], repeated: readonly string[]): { commands: string[][]; notes: string[] } {
    const selected = cases.map((planned) => this.selectionsOf(planned));
    const selections = selected.flat();
    const isWhole = repeated.some((id) => this.playwrightRuns.has(id));
    if (selections.length === 0 && !isWhole) return { commands: [], notes: [] };
    const others = distinct(cases.filter((_planned, at) => selected[at].length === 0).map(({ test }) => test));
    const commands = playwrightCommands(isWhole || this.expectsAll ? [] : selections);
    return {
      commands,
      notes: [
        ...(commands.length > 1 ? ['Keep the report of each command.'] : []),
        ...(this.expectsAll ? ['The source expects every test, so a filtered run would be incomplete.'] : []),
        ...(others.length > 0 ? [`The command leaves out ${listSome(others)}, not known to Playwright.`] : []),
      ],
    };
  }

  private selectionsOf({ test, browser }: PlannedCase): Selection[] {
    const known = this.cases.get(test);
    if (!known) return this.onlyPlaywright ? [{ id: test, project: this.projectOf(browser) }] : [];
    const here = known.filter(([on]) => on === browser);
    return (here.length > 0 ? here : known).flatMap(([on, variant, id]) => {
      const origin = this.originOf({ relation: result, values: [id, test, undefined, on, variant] });
      if (!origin) return [];
      const found = this.finder.find(origin);
      return [{ ...found, id: test, project: found && on === browser ? found.project : this.projectOf(browser) }];
    });
  }

  private projectOf(browser: string): string {
    return entryOf(this.projects, browser, () => {
      const origin = this.originOf({ relation: result, values: [undefined, undefined, undefined, browser] });
      return (browser && origin && this.finder.find(origin)?.project) ?? browser;
    });
  }

  /** Of the first match, if Playwright is its source. */
  private originOf(pattern: Pattern): Origin | undefined {
    // A command is made from the report, which a bundle does not hold.
    if (this.evaluation.loaded.isSealed) return undefined;
    const { model, loaded } = this.evaluation;
    const values = model.rows(pattern, 1).at(0);
    const step = values && model.prove({ relation: pattern.relation, values });
    const origin = step?.kind === 'source' ? loaded.originOf(step.origin) : undefined;
    return origin?.system === SYSTEM ? origin : undefined;
  }
}
