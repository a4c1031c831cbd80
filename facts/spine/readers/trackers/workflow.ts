import { refuse } from '../../../../engine/problems';
import { type Named, refuseWord, type Status } from './tracked-bug';
import { Words } from './words';

/** Where an issue stands in a workflow. A field is empty if unset, and absent where the export leaves it out. */
export interface Step extends Named {
  readonly status?: string;
  /** Whether the tracker counts the status as done. */
  readonly isDone?: boolean;
  readonly resolution?: string;
}

interface WorkflowOptions {
  readonly statuses?: Readonly<Record<string, Status | 'closed'>>;
  readonly resolutions?: Readonly<Record<string, Status>>;
}

/** These say how an issue ended, as a resolution, a status or a label. */
export const UNFIXED = Words.of<Status>(
  ['duplicate', 'DUPLICATE'],
  ['not-fixed', 'WONT_DO WONT_FIX WONTFIX NOT-FIXED NOT_FIXED NOT_PLANNED DECLINED REJECTED CANCELLED CANCELED'],
  ['not-fixed', 'INVALID INCOMPLETE OBSOLETE ABANDONED NOT_A_BUG NOT-A-BUG NOT_A_PROBLEM BY_DESIGN AS_DESIGNED'],
  ['not-fixed', 'WORKS_AS_DESIGNED WORKS_FOR_ME WORKSFORME CANNOT_REPRODUCE CANT_REPRODUCE NOT_REPRODUCIBLE'],
);

const STATUSES = UNFIXED.and<Status | 'closed' | 'done'>(
  ['open', 'OPEN NEW REOPENED RE-OPENED REOPEN TO_DO TODO BACKLOG SELECTED_FOR_DEVELOPMENT ASSIGNED ACTIVE CONFIRMED'],
  ['open', 'IN_PROGRESS IN-PROGRESS IN_REVIEW BLOCKED ON_HOLD DEFERRED RETEST'],
  ['fixed', 'FIXED VERIFIED'],
  ['done', 'DONE'],
  ['closed', 'CLOSED RESOLVED'],
);

const RESOLUTIONS = UNFIXED.and<Status>(
  ['fixed', 'FIXED DONE IMPLEMENTED DELIVERED COMPLETED RESOLVED'],
  ['not-fixed', 'LATER DEFERRED WORKAROUND KNOWN_ERROR INFORMATION_PROVIDED AUTO_CLOSED TIMED_OUT'],
);

const MEANINGS = 'fixed, not-fixed, duplicate or open';

/** Reads a status and a resolution together, in Jira's words, which spreadsheets borrow. */
export class Workflow {
  private readonly configured: Words<Status | 'closed'>;
  private readonly resolutions: Words<Status>;

  constructor({ statuses, resolutions }: WorkflowOptions) {
    this.configured = Words.of<never>().with(statuses);
    this.resolutions = RESOLUTIONS.with(resolutions);
  }

  statusOf(step: Step): Status {
    const { status = '', resolution } = step;
    const meaning = this.configured.get(status) ?? usualMeaning(step);
    // A workflow may leave an old resolution on a reopened issue, or set "Done" for every last column.
    if (meaning === 'open' || meaning === 'not-fixed' || meaning === 'duplicate') return meaning;
    if (resolution) {
      return this.resolutions.get(resolution) ?? refuseWord(step, 'resolution', resolution, 'resolutions', MEANINGS);
    }
    if (meaning === 'fixed' || (meaning === 'done' && resolution === '')) return 'fixed';
    const remedy = `${resolution === '' ? 'Give it a resolution' : 'Export the resolution too'}, or add the status to the source's "statuses", as fixed or not-fixed.`;
    const message = `${step.name} is ${JSON.stringify(status)} with no resolution, which is ambiguous: was it fixed?`;
    return refuse(message, remedy, step.location);
  }

  /** Whether it was given up. Unlike `statusOf`, this refuses no word. */
  isDropped({ status = '', isDone, resolution = '' }: Step): boolean {
    const meaning = this.configured.get(status) ?? (isDone === false ? 'open' : STATUSES.get(status));
    const endings = meaning === 'open' ? [] : [meaning, this.resolutions.get(resolution)];
    return endings.includes('not-fixed') || endings.includes('duplicate');
  }
}

function usualMeaning(step: Step): Status | 'closed' | 'done' {
  const { status = '', isDone } = step;
  if (isDone === false) return 'open';
  const usual = STATUSES.get(status);
  if (isDone) return usual === undefined || usual === 'open' ? 'closed' : usual;
  return usual ?? refuseWord(step, 'status', status, 'statuses', 'open, closed, fixed or not-fixed');
}
