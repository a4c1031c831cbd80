import type { ParityEvent as Event } from '../../schemas/types';

// schemas/parity-event.json describes each of these.
export type {
  ParityEventApproval as Approval,
  ParityEventBasis as Basis,
  ParityEventBoot as Boot,
  ParityEventDelivery as Delivery,
  ParityEventDestruction as Destruction,
  ParityEventDifferenceKind as DifferenceKind,
  ParityEventExclusion as Exclusion,
  ParityEventJudged as Judged,
  ParityEventRecording as Recording,
  ParityEventRefusal as Refusal,
  ParityEventReversal as Reversal,
  ParityEventRun as Run,
  ParityEventTriage as Triage,
  ParityEventVerdict as Verdict,
} from '../../schemas/types';
export type { Event };

/** An event in the hash-chained log. `at` is ISO 8601. */
export type Logged<Each extends Event = Event> = Each & { readonly number: number; readonly at: string };
