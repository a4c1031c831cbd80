import { createHash } from 'node:crypto';
import { groupBy } from '../../../facts/lists';
import { detailsOf } from '../../../rules/runtime/assess/details';
import type { Finding } from '../../../rules/runtime/assessment';
import type { Details, Matrix, MatrixNode, Named, Thing } from '../../../rules/shared/overview';
import type { Evaluation } from '../../../rules/shared/pack';
import { shortened, theRest } from '../../text/layout';
import { markup, Markup } from './markup';

/** The one kind of thing that every pack has. */
export const OBLIGATION = 'Obligation';

const LONGEST_ANCHOR = 100;
const MOST_LINKS = 3;

/** It depends on the id alone, so that a saved link opens the same finding in a later report. */
export function anchorOf(id: string): string {
  const plain = id.replace(/[^\w.:/-]+/g, '-').slice(0, LONGEST_ANCHOR);
  return plain === id ? id : `${plain}~${digestOf(id)}`;
}

export function digestOf(id: string): string {
  return createHash('sha256').update(JSON.stringify(id)).digest('hex').slice(0, 12);
}

/** The anchor of its cell in the matrix or its row in the history. That of a finding has no `=`. */
export function placeOf({ kind, id }: Thing): string {
  return `${anchorOf(kind)}=${anchorOf(id)}`;
}

export function linkTo(anchor: string, label: Markup | string): Markup {
  return markup`<a href="#${anchor}">${label}</a>`;
}

/**
 * What fits the page is known only when it is whole. Then a link to what was left out becomes text, and what stands
 * in several places keeps its anchor in the first. Users' text holds no `<` or `"` by now, so it never matches.
 */
export function withSoundLinks({ source }: Markup): Markup {
  const anchors = new Set<string>();
  const sound = source
    .replace(/ id="([^"]*)"/g, (whole, id: string) => (anchors.size < anchors.add(id).size ? whole : ''))
    .replace(/<a href="#([^"]*)"/g, (whole, id: string) => (anchors.has(id) ? whole : '<a'));
  return new Markup(sound);
}

/** Ties findings to the things that the matrix and the history show, in both directions. */
export class CrossLinks {
  private readonly details: ReadonlyMap<Finding, Details>;
  private readonly about: ReadonlyMap<string, { finding: Finding }[]>;
  private readonly nodes = new Map<string, { thing: Named & Thing; level: number; parents: Set<string> }>();

  /** The findings are worst first. */
  constructor(evaluation: Evaluation, findings: readonly Finding[], { levels, roots }: Matrix) {
    this.details = new Map(findings.map((finding) => [finding, detailsOf(evaluation, finding)]));
    const ties = findings.flatMap((finding) => {
      const { subject, mentions } = this.detailsOf(finding);
      // A note is about its subject, and would crowd the cells of all else that it names.
      const things = finding.severity === 'note' ? [] : [...mentions, ...obligationsOf(finding)];
      return [...new Set([...(subject ? [subject] : []), ...things].map(keyOf))].map((key) => ({ key, finding }));
    });
    this.about = groupBy(ties, ({ key }) => key);

    const entered = new Set<MatrixNode>();
    const enter = (node: MatrixNode, parent?: string): void => {
      const thing = { kind: levels[node.level], id: node.id, title: node.title };
      const key = keyOf(thing);
      const known = this.nodes.get(key) ?? { thing, level: node.level, parents: new Set<string>() };
      this.nodes.set(key, known);
      if (parent !== undefined) known.parents.add(parent);
      if (entered.size < entered.add(node).size) for (const child of node.children) enter(child, key);
    };
    for (const root of roots) enter(root);
  }

  detailsOf(finding: Finding): Details {
    return this.details.get(finding) ?? { mentions: [], lines: [] };
  }

  /** The obligations that it bears on, or else its subject, and all above them in the matrix. By level, from the top. */
  affectedBy(finding: Finding): (Named & Thing)[][] {
    const { subject } = this.detailsOf(finding);
    const obligations = obligationsOf(finding);
    const keys = new Set((obligations.length === 0 && subject ? [subject] : obligations).map(keyOf));
    for (const key of keys) for (const parent of this.nodes.get(key)?.parents ?? []) keys.add(parent);
    const nodes = [...keys].flatMap((key) => this.nodes.get(key) ?? []).sort((a, b) => a.level - b.level);
    const things = [...nodes.map(({ thing }) => thing), ...obligations.filter((each) => !this.nodes.has(keyOf(each)))];
    return [...groupBy(things, ({ kind }) => kind).values()];
  }

  findingsAbout(thing: Thing): Finding[] {
    return (this.about.get(keyOf(thing)) ?? []).map(({ finding }) => finding);
  }

  /** Links to the worst findings about it. */
  linksFrom(thing: Thing): Markup | false {
    const findings = this.findingsAbout(thing);
    const links = findings
      .slice(0, MOST_LINKS)
      .map(({ finding_id: id, rule }) => linkTo(anchorOf(id), id === `${rule}:${thing.id}` ? rule : shortened(id, 60)));
    const rest = theRest(findings.length, links.length, (more) => linkTo('findings', more));
    return (
      links.length > 0 && markup`<span class="about">${[...links, ...rest].map((link) => markup`${link} `)}</span>`
    );
  }
}

function obligationsOf({ quality_obligation_ids: ids }: Finding): Thing[] {
  return ids.map((id) => ({ kind: OBLIGATION, id }));
}

function keyOf({ kind, id }: Thing): string {
  return `${kind} ${id}`;
}
