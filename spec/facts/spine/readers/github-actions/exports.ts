/** Small exports in GitHub's shapes. A commit is written as one hex digit. */
export const sha = (digit: string) => digit.repeat(40);

export const run = (id: number, fields: object = {}) => ({
  id,
  run_attempt: 1,
  event: 'push',
  head_sha: sha('c'),
  status: 'completed',
  conclusion: 'success',
  run_started_at: '2026-09-10T10:00:00Z',
  html_url: `https://github.com/acme/shop/actions/runs/${id}`,
  ...fields,
});

export const job = (name: string, conclusion: string | null, fields: object = {}) => ({
  id: 70,
  run_id: 7,
  run_attempt: 1,
  head_sha: sha('c'),
  name,
  status: conclusion ? 'completed' : 'in_progress',
  conclusion,
  ...fields,
});

export const commit = (digit: string, parents: string, message = 'Change') => ({
  sha: sha(digit),
  commit: { message },
  parents: [...parents].map((parent) => ({ sha: sha(parent) })),
});

export const restPull = (mergedAs: string, head: string, fields: object = {}) => ({
  number: 57,
  merged_at: '2026-09-10T09:00:00Z',
  merge_commit_sha: sha(mergedAs),
  head: { sha: sha(head) },
  base: { sha: sha('a'), ref: 'main' },
  ...fields,
});

export const ghPull = (mergedAs: string, commits: string) => ({
  number: 57,
  state: 'MERGED',
  mergeCommit: { oid: sha(mergedAs) },
  commits: [...commits].map((digit) => ({ oid: sha(digit) })),
});
