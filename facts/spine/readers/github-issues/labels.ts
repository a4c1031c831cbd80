import type { GithubIssuesOptions } from '../../../../schemas/types';
import { highest, priorityRater, type Rate } from '../trackers/severities';
import type { Status } from '../trackers/tracked-bug';
import { plainWord, Words } from '../trackers/words';
import { UNFIXED } from '../trackers/workflow';
import type { Issue } from './records';

/** What may stand before a label's own word, as in "kind/bug", "type: bug" and "C-bug". */
const GROUP = /^(?:[^:/]+[:/]+\s*|[a-z]-|(?:type|kind|confirmed|release)[ _-]+)/i;
const SCALE = /^(?:sev(?:erity)?|prio(?:rity)?)(?![a-z])[\s:/_=-]*|[\s_-]+(?:severity|priority)$/i;
const BUG = /^(?:bugs?|defect|regression|crash|bug[ _-]report)$|^bug\s*[:/]/i;
const OTHER_WORK = /^(?:enhancement|feature|feature[ _-]request|question|documentation|docs|task|chore|epic)$/i;

/** What a repository's labels say of an issue. */
export class Labels {
  readonly rate: Rate;
  private readonly configured: Words<unknown>;
  private readonly bugLabels?: ReadonlySet<string>;

  constructor({ severities, bug_labels }: GithubIssuesOptions) {
    const rateWord = priorityRater(severities);
    this.configured = Words.of<never>().with(severities);
    this.bugLabels = bug_labels && new Set(bug_labels.map(plainWord));
    this.rate = (label) => {
      const text = bare(label);
      if (this.configured.get(label) || text === '') return rateWord(label);
      // In "area/high" or "effort: low", the word is no severity.
      return rateWord(text) ?? rateWord(text.replace(SCALE, '').replace(/^(?:[ps]-|release[ _-])/i, ''));
    };
  }

  /** A rating alone makes a bug, unless the issue is marked as other work. */
  isBug(issue: Issue): boolean {
    const { labels = [], type } = issue;
    const marks = type === undefined ? labels : [...labels, type];
    const { bugLabels } = this;
    if (bugLabels) return bugLabels.has('*') || marks.some((mark) => bugLabels.has(plainWord(mark)));
    if (marks.some((mark) => BUG.test(bare(mark)) || BUG.test(ownWord(mark)))) return true;
    return !!this.severityOf(issue) && !marks.some((mark) => OTHER_WORK.test(ownWord(mark)));
  }

  /** The label that decides: one of a scale that is not known, or else the highest. */
  severityOf({ labels }: Issue): string | undefined {
    if (!labels) return undefined;
    const level = highest(labels.map(this.rate));
    const unknown = labels.find(
      (label) => SCALE.test(bare(label)) && this.rate(label) === undefined && !isUntriaged(label),
    );
    return (level !== 'critical' && unknown) || (level && labels.find((label) => this.rate(label) === level)) || '';
  }

  /** Before GitHub kept a reason, every issue was closed as completed, and labels told the rest. */
  endingOf({ labels = [] }: Issue): Status | undefined {
    return labels.map((label) => UNFIXED.get(ownWord(label))).find(Boolean);
  }
}

/** Without the pictures that decorate it. */
function bare(label: string): string {
  return label.replace(/(?<!\w):\w+:(?!\w)/g, '').replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
}

function ownWord(label: string): string {
  return bare(bare(label).replace(GROUP, ''));
}

function isUntriaged(label: string): boolean {
  return /^(?:needs?|no|missing)\b/i.test(bare(label));
}
